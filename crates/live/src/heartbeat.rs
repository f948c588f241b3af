//! Decides when a page pings, gives up on a socket and opens another.

use crate::Milliseconds;

/// The silence after which a page pings.
const HEARTBEAT_MS: Milliseconds = 4000;
const ANSWER_MS: Milliseconds = 3000;
/// A socket that has slept is probably dead, so it gets less time.
const ANSWER_AFTER_WAKING_MS: Milliseconds = 1500;
/// For each attempt in a row: the pause before it, and how long it may take on a slow network.
const ATTEMPTS: [(Milliseconds, Milliseconds); 5] =
    [(100, 3000), (300, 5000), (1000, 8000), (2000, 12_000), (3000, 15_000)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SocketPhase {
    #[default]
    Closed,
    /// Opening, or waiting for the answer to its hello.
    Opening,
    Quiet,
    /// Waiting for the answer to a ping or a request.
    Asking,
    /// Waiting for an answer, with reason to think that none will come.
    Doubted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heartbeat {
    phase: SocketPhase,
    since: Milliseconds,
    wait: Milliseconds,
    failures: usize,
}

impl Heartbeat {
    pub fn phase(&self) -> SocketPhase {
        self.phase
    }

    /// Whether the server has answered this socket's hello.
    pub fn is_joined(&self) -> bool {
        !matches!(self.phase, SocketPhase::Closed | SocketPhase::Opening)
    }

    /// The time until this phase is over. A clock that was put back ends it.
    pub fn remaining(&self, now: Milliseconds) -> Milliseconds {
        now.checked_sub(self.since).map_or(0, |passed| self.wait.saturating_sub(passed))
    }

    /// Whether far more time has passed than was asked for, as when a phone has slept.
    pub fn overslept(&self, now: Milliseconds) -> bool {
        now.abs_diff(self.since) > self.wait + ANSWER_MS
    }

    pub fn open(&mut self, now: Milliseconds) {
        self.enter(SocketPhase::Opening, now, self.attempt().1);
        self.failures += 1;
    }

    /// `spread` keeps the pages of a restarted server from all coming back at once.
    pub fn close(&mut self, now: Milliseconds, spread: u32) {
        let pause = self.attempt().0;
        self.enter(SocketPhase::Closed, now, pause - u64::from(spread) % (pause / 2));
    }

    pub fn hear(&mut self, now: Milliseconds) {
        self.failures = 0;
        self.enter(SocketPhase::Quiet, now, HEARTBEAT_MS);
    }

    pub fn ask(&mut self, now: Milliseconds) {
        if self.phase == SocketPhase::Quiet {
            self.enter(SocketPhase::Asking, now, ANSWER_MS);
        }
    }

    pub fn doubt(&mut self, now: Milliseconds) {
        if self.phase != SocketPhase::Doubted {
            self.enter(SocketPhase::Doubted, now, ANSWER_AFTER_WAKING_MS);
        }
    }

    fn attempt(&self) -> (Milliseconds, Milliseconds) {
        ATTEMPTS[self.failures.min(ATTEMPTS.len() - 1)]
    }

    fn enter(&mut self, phase: SocketPhase, since: Milliseconds, wait: Milliseconds) {
        *self = Heartbeat { phase, since, wait, failures: self.failures };
    }
}
