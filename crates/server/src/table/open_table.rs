//! A table in use: its referee, who is at it, and its clock.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use ayo_live::{
    FinishedGame, FixedPhrase, InviteCode, LiveRefusal, Milliseconds, NewTable, Presence, Referee,
    ServerMessage, TableEvent, TablePhase, TableRequest, TableUpdate,
};
use ayo_rules::{Outcome, Side};
use tokio::sync::{Mutex, broadcast, watch};
use tokio::time::{Instant, timeout};

use crate::limits::{Account, Attendance, Lease, Visitor};
use crate::registry::Kept;
use crate::storage::{
    Database, DatabaseHandle, DatabaseWrite, RecordKind, SecretHash, StoredEvent, StoredTable,
};

/// A table in memory with no events, and the task that keeps its clock.
const TABLE_BYTES: usize = 3 << 10;
/// An event in memory with its checksum and its position, apart from any name.
const EVENT_BYTES: usize = 160;
/// Between the phrases of one player, or of all the watchers.
const PHRASE_GAP_MS: Milliseconds = 1000;

pub struct OpenTable {
    id: i64,
    has_clock: bool,
    store: DatabaseHandle,
    /// Held from judging a request until its event is saved, so nobody hears of it sooner.
    state: Mutex<OpenTableState>,
    /// Each socket reads what its page lacks when it is ready, so nothing queues for a slow one.
    changed: watch::Sender<()>,
    phrases: broadcast::Sender<(Option<Side>, FixedPhrase)>,
    /// Held by the one task that watches the clock.
    timekeeper: Mutex<()>,
}

struct OpenTableState {
    referee: Referee,
    seats: [Option<SecretHash>; 2],
    attendance: Attendance,
    bytes: usize,
    lease: Lease,
    /// When South, North and the watchers may next speak.
    next_phrase: [Milliseconds; 3],
}

/// What one socket listens to.
pub struct TableFeed {
    pub changed: watch::Receiver<()>,
    phrases: broadcast::Receiver<(Option<Side>, FixedPhrase)>,
}

/// Puts a table on the disk, with whoever opened it seated.
pub async fn store_new_table(
    store: &DatabaseHandle,
    visitor: &Visitor<'_>,
    code: InviteCode,
    NewTable { setup, name }: NewTable,
    host: SecretHash,
) -> Result<StoredTable, LiveRefusal> {
    let event = TableEvent::Sat { by: setup.host, name };
    [0, name_bytes(&event)].into_iter().for_each(|text| visitor.count_row(text));
    let first = StoredEvent { event, secret_hash: Some(host) };
    let events = vec![first.clone()];
    let id = store.write(DatabaseWrite::Create { code, setup, first }).await?;
    Ok(StoredTable { id, setup, events })
}

impl Kept for OpenTable {
    const KIND: RecordKind = RecordKind::Table;
    type Stored = StoredTable;

    fn read(
        from: &Database,
        code: InviteCode,
        keep: Duration,
    ) -> anyhow::Result<Option<StoredTable>> {
        from.load_table(code, keep)
    }

    fn open(
        StoredTable { id, setup, events }: StoredTable,
        store: &DatabaseHandle,
        payer: &Arc<Account>,
    ) -> Result<OpenTable, LiveRefusal> {
        let bytes: usize = events.iter().map(|stored| event_bytes(&stored.event)).sum();
        let mut state = OpenTableState {
            referee: Referee::new(setup),
            seats: [None; 2],
            attendance: Attendance::default(),
            bytes: TABLE_BYTES,
            lease: Lease::for_growing(payer, TABLE_BYTES + bytes)?,
            next_phrase: [0; 3],
        };
        events.into_iter().for_each(|event| state.record(event));
        Ok(OpenTable {
            id,
            has_clock: setup.clock.is_some(),
            store: store.clone(),
            state: Mutex::new(state),
            changed: watch::Sender::new(()),
            phrases: broadcast::Sender::new(4),
            timekeeper: Mutex::new(()),
        })
    }
}

impl OpenTable {
    pub fn has_clock(&self) -> bool {
        self.has_clock
    }

    pub async fn is_seated(&self, who: SecretHash) -> bool {
        self.state.lock().await.seat(who).is_some()
    }

    /// Counts a socket as present until it calls `leave`.
    pub async fn enter(
        &self,
        who: SecretHash,
        address: IpAddr,
        max_watchers: usize,
    ) -> Result<TableFeed, LiveRefusal> {
        let mut state = self.state.lock().await;
        let is_new_watcher = !state.attendance.has(who) && state.seat(who).is_none();
        if is_new_watcher && state.presence().watchers >= max_watchers {
            return Err(LiveRefusal::TooManyWatchers);
        }
        state.attendance.enter(who, address)?;
        self.changed.send_replace(());
        Ok(TableFeed { changed: self.changed.subscribe(), phrases: self.phrases.subscribe() })
    }

    pub async fn leave(&self, who: SecretHash) {
        self.state.lock().await.attendance.leave(who);
        self.changed.send_replace(());
    }

    pub async fn shared_events(&self, seen: usize, checksum: u32) -> usize {
        self.state.lock().await.referee.shared_events(seen, checksum)
    }

    pub async fn update(&self, who: SecretHash, after: usize) -> TableUpdate {
        let state = self.state.lock().await;
        state.referee.update(after, state.seat(who), state.presence(), now())
    }

    pub async fn request(
        &self,
        visitor: &Visitor<'_>,
        who: SecretHash,
        request: &TableRequest,
    ) -> Result<(), LiveRefusal> {
        let mut state = self.state.lock().await;
        self.end_if_out_of_time(&mut state).await?;
        let Some(event) = state.referee.table().judge(state.seat(who), request)? else {
            return Ok(());
        };
        let bytes = state.bytes + event_bytes(&event);
        if let Err(reason) = state.lease.resize(&visitor.account, bytes) {
            if matches!(event, TableEvent::Moved { .. }) {
                self.restart_clock(&mut state);
            }
            return Err(reason);
        }
        visitor.count_row(name_bytes(&event));
        let secret_hash = matches!(event, TableEvent::Sat { .. }).then_some(who);
        self.commit(&mut state, StoredEvent { event, secret_hash }).await
    }

    pub async fn say(&self, who: SecretHash, phrase: FixedPhrase) -> Result<(), LiveRefusal> {
        let mut state = self.state.lock().await;
        let seat = state.seat(who);
        state.referee.table().may_say(seat, phrase)?;
        let next = &mut state.next_phrase[seat.map_or(2, Side::index)];
        if now() < *next {
            return Err(LiveRefusal::TooFast);
        }
        *next = now() + PHRASE_GAP_MS;
        _ = self.phrases.send((seat, phrase));
        Ok(())
    }

    /// Waits for the table's first game to end. A rematch does not change it.
    pub async fn first_outcome(&self) -> Outcome {
        let mut changed = self.changed.subscribe();
        loop {
            let state = self.state.lock().await;
            let table = state.referee.table();
            match (table.earlier_games().first(), table.phase()) {
                (Some(&FinishedGame { outcome, .. }), _)
                | (_, TablePhase::Over { outcome, .. }) => {
                    return outcome;
                }
                _ => drop(state),
            }
            _ = changed.changed().await;
        }
    }

    /// Where the first game stands, if it has begun and is not over.
    pub async fn position_in_play(&self) -> Option<ayo_rules::Position> {
        let state = self.state.lock().await;
        let table = state.referee.table();
        (table.earlier_games().is_empty() && table.phase() == TablePhase::Playing)
            .then(|| table.game().position())
    }

    /// Ends games on time. It returns when the clock is stopped and nobody is here to start it.
    pub async fn run_clock(&self) {
        let mut changed = self.changed.subscribe();
        let mut state = self.state.lock().await;
        // Taken and let go under the table's lock, so a newcomer never counts on one who is leaving.
        let Ok(timekeeper) = self.timekeeper.try_lock() else { return };
        loop {
            _ = self.end_if_out_of_time(&mut state).await;
            let wait = match state.referee.deadline() {
                Some(deadline) => Duration::from_millis(deadline.saturating_sub(now())),
                None if state.attendance.people().len() == 0 => return drop(timekeeper),
                None => Duration::MAX,
            };
            drop(state);
            _ = timeout(wait, changed.changed()).await;
            state = self.state.lock().await;
        }
    }

    async fn end_if_out_of_time(&self, state: &mut OpenTableState) -> Result<(), LiveRefusal> {
        match state.referee.timeout(now()) {
            Some(event) => self.commit(state, StoredEvent { event, secret_hash: None }).await,
            None => Ok(()),
        }
    }

    async fn commit(
        &self,
        state: &mut OpenTableState,
        event: StoredEvent,
    ) -> Result<(), LiveRefusal> {
        let number = state.referee.table().events().len() + 1;
        let write = DatabaseWrite::Append { table: self.id, number, event: event.clone() };
        self.store.write(write).await.inspect_err(|_| self.restart_clock(state))?;
        state.record(event);
        self.changed.send_replace(());
        Ok(())
    }

    /// Nobody loses on time because the server could not take their move.
    fn restart_clock(&self, state: &mut OpenTableState) {
        state.referee.restart_clock(now());
        self.changed.send_replace(());
    }
}

impl OpenTableState {
    fn record(&mut self, StoredEvent { event, secret_hash }: StoredEvent) {
        if let TableEvent::Sat { by, .. } = event {
            self.seats[by.index()] = secret_hash;
        }
        self.bytes += event_bytes(&event);
        self.referee.record(event, now());
    }

    fn seat(&self, who: SecretHash) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.seats[side.index()] == Some(who))
    }

    fn presence(&self) -> Presence {
        let [south, north] =
            self.seats.map(|seat| seat.is_some_and(|who| self.attendance.has(who)));
        let watchers = self.attendance.people().len() - usize::from(south) - usize::from(north);
        Presence { south, north, watchers }
    }
}

impl TableFeed {
    /// Waits for a phrase, or gives `None` when the table has changed.
    pub async fn next(&mut self) -> Option<ServerMessage> {
        tokio::select! {
            Ok((by, phrase)) = self.phrases.recv() => Some(ServerMessage::Said { by, phrase }),
            _ = self.changed.changed() => None,
        }
    }
}

fn name_bytes(event: &TableEvent) -> usize {
    match event {
        TableEvent::Sat { name, .. } | TableEvent::Renamed { name, .. } => name.as_str().len(),
        _ => 0,
    }
}

fn event_bytes(event: &TableEvent) -> usize {
    EVENT_BYTES + name_bytes(event)
}

fn now() -> Milliseconds {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as Milliseconds
}
