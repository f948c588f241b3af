//! The computer players, the solver and analysis. Pure: it has no clock, and counts its work in
//! nodes. `docs/engine.md` gives the method.
//!
//! ```
//! use ayo_engine::{Engine, Level, SLICE};
//! use ayo_rules::{Game, Position, Rules};
//!
//! let game = Game::new(Rules::Ayo, Position::default());
//! let mut engine = Engine::default();
//! engine.begin(&game, Level::Casual, 7)?;
//! let choice = loop {
//!     if let Some(choice) = engine.work(SLICE) {
//!         break choice;
//!     }
//! };
//! assert!(game.playable().contains(&choice.house));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(unreachable_pub)]

mod analysis;
mod answer;
pub mod book;
pub mod coach;
pub mod contest;
mod engine;
mod gentle;
mod level;
mod lookahead;
mod margin;
mod meter;
mod opponent;
pub mod oware;
mod perfect;
mod plausible;
mod proofs;
pub mod protocol;
pub mod puzzles;
pub mod scheduler;
pub mod solver;
pub mod strategy;
mod valuation;
pub mod watchdog;
mod written_game;

pub use answer::{Appraisal, Choice, Value};
pub use engine::{Engine, SLICE};
pub use level::{Level, UnknownLevel};
pub use opponent::{QUICK_LEVEL, quick_move};
pub use written_game::WrittenGame;
