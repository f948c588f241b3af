//! The server's copy of a table: the only one with the hidden seed and the true clock.

use ayo_rules::Side;

use crate::message::to_json;
use crate::{LiveTable, Milliseconds, Presence, TableEvent, TablePhase, TableSetup, TableUpdate};

/// Added to a turn, for showing the sowing or the opening of the fists that came before it.
const SOWING_ALLOWANCE_MS: Milliseconds = 10_000;

const FNV_BASIS: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

pub struct Referee {
    table: LiveTable,
    /// Of the public log up to each event, starting with none.
    checksums: Vec<u32>,
    deadline: Option<Milliseconds>,
}

impl Referee {
    pub fn new(setup: TableSetup) -> Referee {
        Referee { table: LiveTable::new(setup, []), checksums: vec![FNV_BASIS], deadline: None }
    }

    pub fn table(&self) -> &LiveTable {
        &self.table
    }

    /// Adds an event that has been judged and saved.
    pub fn record(&mut self, event: TableEvent, now: Milliseconds) {
        let mix = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
        self.checksums.push(to_json(&event.public()).bytes().fold(self.checksum(), mix));
        if event.starts_turn() {
            let is_shown = matches!(event, TableEvent::Moved { .. } | TableEvent::Guessed { .. });
            self.restart_clock(now + if is_shown { SOWING_ALLOWANCE_MS } else { 0 });
        }
        self.table.record(event);
    }

    /// Gives the mover their whole time, counted from `start`.
    pub fn restart_clock(&mut self, start: Milliseconds) {
        let clock = self.table.setup().clock;
        self.deadline = clock.map(|seconds| start + 1000 * u64::from(seconds.get()));
    }

    /// When the mover's time runs out. It never does at a table that is too full to take their move.
    pub fn deadline(&self) -> Option<Milliseconds> {
        self.deadline.filter(|_| self.table.phase() == TablePhase::Playing && !self.table.is_full())
    }

    /// The event that ends the game, if the mover's time has run out.
    pub fn timeout(&self, now: Milliseconds) -> Option<TableEvent> {
        let by = self.table.to_act()?;
        (self.deadline()? <= now).then_some(TableEvent::TimedOut { by })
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
        let after = after.min(self.table.events().len());
        TableUpdate {
            setup: (after == 0).then(|| self.table.setup()),
            after,
            events: self.table.events()[after..].iter().map(TableEvent::public).collect(),
            checksum: self.checksum(),
            seat,
            presence,
            clock_ms: self.deadline().map(|deadline| deadline.saturating_sub(now)),
        }
    }

    fn checksum(&self) -> u32 {
        self.checksums[self.table.events().len()]
    }
}
