//! What more than one of these pages stores.

mod blunders;
mod drill;
mod puzzles;

pub use blunders::{Blunder, Blunders};
pub use drill::DrillProgress;
pub use puzzles::{DailyResult, PuzzleProgress};
