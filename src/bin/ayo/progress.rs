use std::fmt::Arguments;
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_secs(2);

/// A line on standard error every few seconds, so a quick run prints none.
pub struct ProgressLog {
    started: Instant,
    shown: Instant,
}

impl ProgressLog {
    pub fn start() -> ProgressLog {
        ProgressLog { started: Instant::now(), shown: Instant::now() }
    }

    pub fn show(&mut self, message: Arguments<'_>) {
        if self.shown.elapsed() >= INTERVAL {
            self.shown = Instant::now();
            eprintln!("{} s: {message}", self.started.elapsed().as_secs());
        }
    }
}
