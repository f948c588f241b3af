//! A timed game's clock. Nobody loses on it in a game that they could not see.

use ayo_rules::Side;

use crate::Milliseconds;

/// Each player's, for a whole game.
pub const GRACE_MS: Milliseconds = 60_000;
/// A dead connection often looks open. One that is silent for this long was lost when last heard.
pub const SILENCE_MS: Milliseconds = 3000;

/// One of a player's open sockets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub side: Side,
    pub heard_at: Milliseconds,
    /// Its page has the table in sight.
    pub is_at_table: bool,
}

/// What the mover has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    /// With what remains of the allowance for sowing.
    pub time: Milliseconds,
    pub grace: Milliseconds,
    /// There is no connection to the mover, so any grace runs in place of their time.
    pub is_cut_off: bool,
}

impl ClockReading {
    pub fn after(self, passed: Milliseconds) -> ClockReading {
        let spared = if self.is_cut_off { passed.min(self.grace) } else { 0 };
        let (time, grace) = (self.time.saturating_sub(passed - spared), self.grace - spared);
        ClockReading { time, grace, ..self }
    }

    pub fn is_on_grace(self) -> bool {
        self.is_cut_off && self.grace > 0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct GameClock {
    per_move: Milliseconds,
    has_started: bool,
    mover: Option<Side>,
    /// The time and the grace are as they stood then.
    counted_to: Milliseconds,
    time: Milliseconds,
    grace: [Milliseconds; 2],
    heard_at: [Milliseconds; 2],
    is_connected: [bool; 2],
}

impl GameClock {
    pub fn new(per_move: Milliseconds) -> GameClock {
        GameClock {
            per_move,
            has_started: false,
            mover: None,
            counted_to: 0,
            time: per_move,
            grace: [GRACE_MS; 2],
            heard_at: [0; 2],
            is_connected: [false; 2],
        }
    }

    /// It stands until both players are at the table, and their grace is whole again.
    pub fn reset(&mut self) {
        (self.has_started, self.grace) = (false, [GRACE_MS; 2]);
    }

    /// With no mover, the game is not being played.
    pub fn begin_turn(&mut self, mover: Option<Side>, allowance: Milliseconds, now: Milliseconds) {
        self.count_to(now);
        (self.mover, self.time) = (mover, self.per_move + allowance);
    }

    /// Returns whether the clock now runs in another way.
    pub fn observe(&mut self, contacts: &[Contact], now: Milliseconds) -> bool {
        let way = |clock: &GameClock| clock.counted().map(|reading| reading.is_cut_off);
        let before = way(self);
        let is_alive = |it: &&Contact| now.saturating_sub(it.heard_at) <= SILENCE_MS;
        let of = |side| contacts.iter().filter(move |it| it.side == side);
        for side in Side::BOTH {
            let heard_at =
                of(side).map(|it| it.heard_at).fold(self.heard_at[side.index()], Ord::max);
            let is_connected = of(side).any(|it| is_alive(&it));
            if is_connected != self.is_connected[side.index()] && self.mover == Some(side) {
                self.count_to(if is_connected { now } else { heard_at });
            }
            self.heard_at[side.index()] = heard_at;
            self.is_connected[side.index()] = is_connected;
        }
        let is_at_table = |side| of(side).filter(is_alive).any(|it| it.is_at_table);
        if !self.has_started && self.mover.is_some() && Side::BOTH.into_iter().all(is_at_table) {
            (self.has_started, self.counted_to) = (true, now);
        }
        way(self) != before
    }

    /// `None` while it stands.
    pub fn reading(&self, now: Milliseconds) -> Option<ClockReading> {
        Some(self.counted()?.after(now.saturating_sub(self.counted_to)))
    }

    /// The player whose time has run out. One who seems connected must have been heard since it
    /// did, or their connection may have died before, and their grace be due.
    pub fn loser(&self, now: Milliseconds) -> Option<Side> {
        let mover = self.mover?;
        let heard_at = self.heard_at[mover.index()];
        let known_until = if self.is_connected[mover.index()] { heard_at.min(now) } else { now };
        (self.reading(known_until)?.time == 0).then_some(mover)
    }

    fn counted(&self) -> Option<ClockReading> {
        let mover = self.mover.filter(|_| self.has_started)?.index();
        let is_cut_off = !self.is_connected[mover];
        Some(ClockReading { time: self.time, grace: self.grace[mover], is_cut_off })
    }

    fn count_to(&mut self, time: Milliseconds) {
        if let (Some(reading), Some(mover)) = (self.reading(time), self.mover) {
            (self.time, self.grace[mover.index()]) = (reading.time, reading.grace);
        }
        self.counted_to = self.counted_to.max(time);
    }
}
