//! The server's copy of a table: the only one with the hidden seed and the true clock.

use ayo_rules::Side;

use crate::clock::GameClock;
use crate::json::to_json;
use crate::{
    ClockReading, Contact, LiveTable, Milliseconds, OfferKind, Presence, TableEvent, TablePhase,
    TableSetup, TableUpdate,
};

/// Added to a turn, for showing the sowing or the opening of the fists that came before it.
const SOWING_ALLOWANCE_MS: Milliseconds = 10_000;

const FNV_BASIS: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

pub struct Referee {
    table: LiveTable,
    /// Of the public log up to each event, starting with none.
    checksums: Vec<u32>,
    clock: Option<GameClock>,
    /// When the game last changed, if that is known.
    changed_at: Option<Milliseconds>,
}

impl Referee {
    pub fn new(setup: TableSetup) -> Referee {
        Referee {
            table: LiveTable::new(setup, []),
            checksums: vec![FNV_BASIS],
            clock: setup.clock.map(|seconds| GameClock::new(1000 * u64::from(seconds.get()))),
            changed_at: None,
        }
    }

    pub fn table(&self) -> &LiveTable {
        &self.table
    }

    /// Adds an event that has been judged and saved. A stored one whose time is not known has 0.
    pub fn record(&mut self, event: TableEvent, now: Milliseconds) {
        let mix = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
        self.checksums.push(to_json(&event.public()).bytes().fold(self.checksum(), mix));
        self.table.record(event.clone());
        if !matches!(event, TableEvent::Renamed { .. }) {
            self.changed_at = Some(now).filter(|&time| time > 0);
        }
        let mover = self.mover();
        let Some(clock) = &mut self.clock else { return };
        if event.starts_turn() || mover.is_none() {
            let is_shown = matches!(event, TableEvent::Moved { .. } | TableEvent::Guessed { .. });
            clock.begin_turn(mover, if is_shown { SOWING_ALLOWANCE_MS } else { 0 }, now);
        }
        if let TableEvent::Accepted { offer: OfferKind::Rematch, .. }
        | TableEvent::Continued { .. } = event
        {
            clock.reset();
        }
    }

    /// Tells the clock of the players' sockets, before and after they change, and often between.
    /// Returns whether pages should hear of the result.
    pub fn observe(&mut self, contacts: &[Contact], now: Milliseconds) -> bool {
        self.clock.as_mut().is_some_and(|clock| clock.observe(contacts, now))
    }

    /// Gives the mover their whole time again.
    pub fn restart_clock(&mut self, now: Milliseconds) {
        let mover = self.mover();
        self.clock.iter_mut().for_each(|clock| clock.begin_turn(mover, 0, now));
    }

    /// `None` while it stands, as it does at a table that is too full to take a move.
    pub fn clock(&self, now: Milliseconds) -> Option<ClockReading> {
        self.clock.as_ref()?.reading(now).filter(|_| !self.table.is_full())
    }

    /// The event that nobody need ask for: a loss on time, or the seed that was hidden early.
    pub fn due_event(&self, now: Milliseconds) -> Option<TableEvent> {
        if let TablePhase::Hiding { hider } = self.table.phase() {
            return Some(TableEvent::Hid { by: hider, seed: Some(self.table.hidden_seed()?) });
        }
        let by = self.clock.as_ref()?.loser(now).filter(|_| !self.table.is_full())?;
        Some(TableEvent::TimedOut { by })
    }

    /// How many events a page need not be sent: those it has seen, if they are this log's.
    pub fn shared_events(&self, seen: usize, checksum: u32) -> usize {
        if self.checksums.get(seen) == Some(&checksum) { seen } else { 0 }
    }

    /// What to tell a page that has the events up to `after`.
    pub fn update(
        &self,
        after: usize,
        seat: Option<Side>,
        presence: Presence,
        now: Milliseconds,
    ) -> TableUpdate {
        let (after, clock) = (after.min(self.table.events().len()), self.clock(now));
        TableUpdate {
            setup: (after == 0).then(|| self.table.setup()),
            after,
            events: self.table.events()[after..].iter().map(TableEvent::public).collect(),
            checksum: self.checksum(),
            seat,
            presence,
            clock_ms: clock.map(|clock| clock.time),
            grace_ms: clock.map(|clock| clock.grace),
            cut_off: clock.is_some_and(|clock| clock.is_cut_off),
            idle_ms: self.changed_at.map(|time| now.saturating_sub(time)),
        }
    }

    fn mover(&self) -> Option<Side> {
        self.table.to_act().filter(|_| self.table.phase() == TablePhase::Playing)
    }

    fn checksum(&self) -> u32 {
        self.checksums[self.table.events().len()]
    }
}
