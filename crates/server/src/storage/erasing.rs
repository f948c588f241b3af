//! Takes what has been deleted out of the database's files.
//!
//! SQLite writes zeros over a deleted row, but the log still has the page as it was, and a row that
//! once moved between pages can leave a copy in the gap. So the log is emptied, and the file is
//! written afresh whenever that keeps nobody waiting for long.

use std::time::{Duration, Instant};

use super::Database;

/// A file of this size is rewritten between two moves.
const SMALL_BYTES: u64 = 8 << 20;
/// A file of this size is rewritten before the server starts.
const QUICK_BYTES: u64 = 128 << 20;
/// A larger one is rewritten while nobody is connected, and then comes a pause this many times as long.
const PAUSE_FACTOR: u32 = 1000;

pub struct Eraser {
    /// Each starts true, as the last server may have stopped before it had erased.
    is_in_log: bool,
    is_in_file: bool,
    not_before: Instant,
}

impl Eraser {
    pub fn start(database: &Database) -> Eraser {
        let mut eraser = Eraser { is_in_log: true, is_in_file: true, not_before: Instant::now() };
        let is_quick = database.used_bytes() <= QUICK_BYTES;
        eraser.erase(database, is_quick);
        // Nobody should meet a long rewrite as they come back from a restart.
        let pause = Duration::from_secs(if is_quick { 0 } else { 600 });
        Eraser { not_before: Instant::now() + pause, ..eraser }
    }

    pub fn note_deletion(&mut self) {
        (self.is_in_log, self.is_in_file) = (true, true);
    }

    pub fn erase(&mut self, database: &Database, is_idle: bool) {
        let start = Instant::now();
        let is_due = database.used_bytes() <= SMALL_BYTES || (is_idle && self.not_before <= start);
        if self.is_in_file && is_due {
            (self.is_in_file, self.is_in_log) = (!succeeds(database.rewrite()), true);
            self.not_before = Instant::now() + start.elapsed() * PAUSE_FACTOR;
        }
        if self.is_in_log {
            self.is_in_log = !succeeds(database.empty_log());
        }
    }
}

fn succeeds(step: anyhow::Result<()>) -> bool {
    let warn = |error: &_| tracing::warn!("will try again to erase what was deleted: {error:#}");
    step.inspect_err(warn).is_ok()
}
