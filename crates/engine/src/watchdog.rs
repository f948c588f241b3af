//! When the page gives its worker up, and when it starts another.
//!
//! Silence is counted in heartbeats and not by a clock. A hidden tab or a sleeping device has
//! fewer heartbeats, so neither can make a sound worker look dead.

pub const HEARTBEAT_MILLIS: u32 = 500;
const SILENT_HEARTBEATS: u32 = 8;
/// A download that has neither ended nor failed after this many milliseconds is begun again.
const STALLED: f64 = 30_000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorkerStatus {
    #[default]
    Stopped,
    Loading,
    /// Still loading, but nobody waits for it any longer.
    Overdue,
    Running,
    /// It ran, and no longer answers.
    Silent,
}

/// Times are in milliseconds.
#[derive(Default)]
pub struct Watchdog {
    status: WorkerStatus,
    silent_heartbeats: u32,
    /// Since a worker last finished something.
    failures: u32,
    next_start: f64,
}

impl Watchdog {
    pub fn status(&self) -> WorkerStatus {
        self.status
    }

    /// A worker is wanted. Returns whether one is to be started now, in place of any other.
    pub fn start(&mut self, now: f64) -> bool {
        let absent = matches!(self.status, WorkerStatus::Stopped | WorkerStatus::Overdue);
        if !absent || now < self.next_start {
            return false;
        }
        self.failures += u32::from(self.status == WorkerStatus::Overdue);
        (self.status, self.silent_heartbeats) = (WorkerStatus::Loading, 0);
        self.next_start = now + STALLED + self.back_off();
        true
    }

    pub fn heartbeat(&mut self) {
        self.silent_heartbeats += 1;
        if self.silent_heartbeats >= SILENT_HEARTBEATS {
            self.status = match self.status {
                WorkerStatus::Loading => WorkerStatus::Overdue,
                WorkerStatus::Running => WorkerStatus::Silent,
                status => status,
            };
        }
    }

    /// The worker has said something.
    pub fn heard(&mut self) {
        (self.status, self.silent_heartbeats) = (WorkerStatus::Running, 0);
    }

    /// The worker has finished a request, so earlier failures are forgotten.
    pub fn succeeded(&mut self) {
        self.failures = 0;
    }

    pub fn failed(&mut self, now: f64) {
        self.status = WorkerStatus::Stopped;
        self.next_start = now + self.back_off();
        self.failures += 1;
    }

    /// No wait at first, then a second, doubling up to about a minute.
    fn back_off(&self) -> f64 {
        f64::from((1u32 << self.failures.min(7)) / 2) * 1000.0
    }
}
