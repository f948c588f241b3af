//! A table in use: its referee, who is at it, and its clock.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use ayo_live::{
    FinishedGame, FixedPhrase, InviteCode, LiveRefusal, Milliseconds, NewTable, Presence, Referee,
    ServerMessage, TableEvent, TablePhase, TableRequest, TableSetup, TableUpdate,
};
use ayo_rules::{Outcome, Rules, Side};
use tokio::sync::{Mutex, broadcast, watch};
use tokio::time::{Instant, timeout};

use super::line::{Line, Lines};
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
/// So many watchers may greet at the same moment.
const GREETINGS_AT_ONCE: Milliseconds = 3;
/// How often a timed game looks at its players' connections.
const CLOCK_CHECK: Duration = Duration::from_millis(250);

pub struct OpenTable {
    id: i64,
    rules: Rules,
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
    /// Who last said that a seat is theirs.
    claimant: Option<SecretHash>,
    attendance: Attendance,
    lines: Lines,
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
    let first = StoredEvent { event, secret_hash: Some(host), time: now() };
    store_table(store, visitor, code, setup, vec![first]).await
}

pub async fn store_table(
    store: &DatabaseHandle,
    visitor: &Visitor<'_>,
    code: InviteCode,
    setup: TableSetup,
    events: Vec<StoredEvent>,
) -> Result<StoredTable, LiveRefusal> {
    visitor.count_row(0);
    events.iter().for_each(|stored| visitor.count_row(name_bytes(&stored.event)));
    let id = store.write(DatabaseWrite::Create { code, setup, events: events.clone() }).await?;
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
            claimant: None,
            attendance: Attendance::default(),
            lines: Lines::default(),
            bytes: TABLE_BYTES,
            lease: Lease::for_growing(payer, TABLE_BYTES + bytes)?,
            next_phrase: [0; 3],
        };
        events.into_iter().for_each(|event| state.record(event));
        Ok(OpenTable {
            id,
            rules: setup.rules,
            has_clock: setup.clock.is_some(),
            store: store.clone(),
            state: Mutex::new(state),
            changed: watch::Sender::new(()),
            phrases: broadcast::Sender::new(8),
            timekeeper: Mutex::new(()),
        })
    }
}

impl OpenTable {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn has_clock(&self) -> bool {
        self.has_clock
    }

    pub async fn is_seated(&self, who: SecretHash) -> bool {
        self.state.lock().await.seat(who).is_some()
    }

    pub async fn is_seated_or_claimant(&self, who: SecretHash) -> bool {
        let state = self.state.lock().await;
        state.seat(who).is_some() || state.claimant == Some(who)
    }

    /// Counts a socket as present until it calls `leave`.
    pub async fn enter(
        &self,
        line: &Arc<Line>,
        address: IpAddr,
        max_watchers: usize,
    ) -> Result<TableFeed, LiveRefusal> {
        let (mut state, who) = (self.state.lock().await, line.who);
        let is_new_watcher = !state.attendance.has(who) && state.seat(who).is_none();
        if is_new_watcher && state.presence().watchers >= max_watchers {
            return Err(LiveRefusal::TooManyWatchers);
        }
        state.attendance.enter(who, address)?;
        self.connect(&mut state, line);
        _ = self.do_what_is_due(&mut state).await;
        self.changed.send_replace(());
        Ok(TableFeed { changed: self.changed.subscribe(), phrases: self.phrases.subscribe() })
    }

    /// The socket is a connection to its player, though not at the table, until it calls `leave`.
    pub async fn follow(&self, line: &Arc<Line>) -> Result<watch::Receiver<()>, LiveRefusal> {
        let mut state = self.state.lock().await;
        state.lines.may_follow(line.who)?;
        state.lines.add(line);
        _ = self.do_what_is_due(&mut state).await;
        Ok(self.changed.subscribe())
    }

    pub async fn leave(&self, line: &Arc<Line>) {
        let mut state = self.state.lock().await;
        self.observe(&mut state);
        state.lines.remove(line);
        self.observe(&mut state);
        if !line.is_following() {
            state.attendance.leave(line.who);
            self.changed.send_replace(());
        }
    }

    pub async fn set_hidden(&self, line: &Line, is_hidden: bool) {
        if line.set_hidden(is_hidden) && self.is_seated(line.who).await {
            self.changed.send_replace(());
        }
    }

    pub async fn shared_events(&self, seen: usize, checksum: u32) -> usize {
        self.state.lock().await.referee.shared_events(seen, checksum)
    }

    pub async fn update(&self, line: &Arc<Line>, after: usize) -> TableUpdate {
        let mut state = self.state.lock().await;
        // Its page may have sat down since it came, or another tab with its secret.
        self.connect(&mut state, line);
        state.referee.update(after, state.seat(line.who), state.presence(), now())
    }

    pub async fn request(
        &self,
        visitor: &Visitor<'_>,
        who: SecretHash,
        request: &TableRequest,
    ) -> Result<(), LiveRefusal> {
        let mut state = self.state.lock().await;
        self.do_what_is_due(&mut state).await?;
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
        let is_named = matches!(event, TableEvent::Sat { .. } | TableEvent::Claimed { .. });
        self.commit(&mut state, event, is_named.then_some(who)).await?;
        _ = self.do_what_is_due(&mut state).await;
        Ok(())
    }

    /// The new table that agreeing to a claim would make, unless that has been done.
    pub async fn sequel(
        &self,
        who: SecretHash,
        request: &TableRequest,
    ) -> Result<Option<(TableSetup, Vec<StoredEvent>)>, LiveRefusal> {
        let state = self.state.lock().await;
        let (table, seat) = (state.referee.table(), state.seat(who));
        let stored = |event| {
            let secret_hash = match event {
                TableEvent::Sat { by, .. } if Some(by) == seat => Some(who),
                TableEvent::Sat { .. } => state.claimant,
                _ => None,
            };
            StoredEvent { event, secret_hash, time: now() }
        };
        let events = || table.log_of_sequel().into_iter().map(stored).collect();
        Ok(table.judge(seat, request)?.map(|_| (table.setup(), events())))
    }

    pub async fn say(&self, who: SecretHash, phrase: FixedPhrase) -> Result<(), LiveRefusal> {
        let mut state = self.state.lock().await;
        let seat = state.seat(who);
        state.referee.table().may_say(seat, phrase)?;
        let next = &mut state.next_phrase[seat.map_or(2, Side::index)];
        let early = if seat.is_none() { (GREETINGS_AT_ONCE - 1) * PHRASE_GAP_MS } else { 0 };
        if now() + early < *next {
            return Err(LiveRefusal::TooFast);
        }
        *next = now().max(*next) + PHRASE_GAP_MS;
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
            _ = self.do_what_is_due(&mut state).await;
            let Presence { south, north, .. } = state.presence();
            let may_start = south && north && state.referee.table().phase() == TablePhase::Playing;
            let wait = match state.referee.clock(now()) {
                None if state.attendance.people().len() == 0 => return drop(timekeeper),
                None if !may_start => Duration::MAX,
                _ => CLOCK_CHECK,
            };
            drop(state);
            _ = timeout(wait, changed.changed()).await;
            state = self.state.lock().await;
        }
    }

    /// Only players' lines are kept, so that a crowd costs the clock nothing.
    fn connect(&self, state: &mut OpenTableState, line: &Arc<Line>) {
        if state.seat(line.who).is_some() && state.lines.add(line) {
            self.observe(state);
        }
    }

    fn observe(&self, state: &mut OpenTableState) {
        let now = now();
        if self.has_clock && state.referee.observe(&state.lines.contacts(state.seats, now), now) {
            self.changed.send_replace(());
        }
    }

    async fn do_what_is_due(&self, state: &mut OpenTableState) -> Result<(), LiveRefusal> {
        self.observe(state);
        match state.referee.due_event(now()) {
            Some(event) => self.commit(state, event, None).await,
            None => Ok(()),
        }
    }

    async fn commit(
        &self,
        state: &mut OpenTableState,
        event: TableEvent,
        secret_hash: Option<SecretHash>,
    ) -> Result<(), LiveRefusal> {
        let event = StoredEvent { event, secret_hash, time: now() };
        let number = state.referee.table().events().len() + 1;
        let write = DatabaseWrite::Append { table: self.id, number, event: event.clone() };
        self.store.write(write).await.inspect_err(|_| self.restart_clock(state))?;
        // The wait for the disk is on nobody's clock.
        state.record(StoredEvent { time: now(), ..event });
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
    fn record(&mut self, StoredEvent { event, secret_hash, time }: StoredEvent) {
        match event {
            TableEvent::Sat { by, .. } => self.seats[by.index()] = secret_hash,
            TableEvent::Claimed { .. } => self.claimant = secret_hash,
            _ => {}
        }
        self.bytes += event_bytes(&event);
        self.referee.record(event, time);
    }

    fn seat(&self, who: SecretHash) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.seats[side.index()] == Some(who))
    }

    fn presence(&self) -> Presence {
        let connected = self.seats.map(|seat| seat.filter(|&who| self.attendance.has(who)));
        let watchers = self.attendance.people().len() - connected.iter().flatten().count();
        let [south, north] =
            connected.map(|it| it.is_some_and(|who| !self.lines.is_looking_away(who)));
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

/// Since 1970. It does not jump when the machine's clock is set.
fn now() -> Milliseconds {
    static START: LazyLock<(Duration, Instant)> =
        LazyLock::new(|| (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now()));
    (START.0 + START.1.elapsed()).as_millis() as Milliseconds
}
