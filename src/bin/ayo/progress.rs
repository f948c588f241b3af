use std::fmt::Arguments;
use std::io::{Write, stderr};
use std::time::{Duration, Instant};

use crate::is_closed_pipe;

const INTERVAL: Duration = Duration::from_secs(2);
/// What a shell reports for a command that a closed pipe has ended.
const CLOSED_PIPE_EXIT: i32 = 141;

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
            let written = writeln!(stderr(), "{} s: {message}", self.started.elapsed().as_secs());
            // The results are unfinished, and may be going to a file, so this is no success.
            if written.is_err_and(|error| is_closed_pipe(&error)) {
                std::process::exit(CLOSED_PIPE_EXIT);
            }
        }
    }
}
