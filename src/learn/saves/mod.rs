//! What more than one of these pages stores.

mod blunders;
mod drill;
mod puzzles;
mod strategy;

pub use blunders::{Blunder, Blunders};
pub use drill::{DrillProgress, DrillStanding};
pub use puzzles::{DailyResult, PuzzleProgress, puzzle_key};
pub use strategy::StrategyProgress;
