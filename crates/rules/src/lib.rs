//! The rules of Ayo, Ayoayo, Oware and J'erin, and their notation.
//!
//! ```
//! use ayo_rules::{Game, Position, Rules};
//!
//! let mut game = Game::new(Rules::Ayo, Position::default());
//! let sown = game.play("C".parse()?)?;
//! assert_eq!((sown.laps, sown.drops, sown.captured), (5, 26, 7));
//! assert_eq!(game.position().to_string(), "6-6-2-7-0-6-1-0-6-6-0-1-7-0-N");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod capture;
mod ending;
mod game;
mod house;
mod notation;
mod perft;
mod position;
mod rule_set;
mod side;
mod sowing;

pub use capture::Capture;
pub use ending::{Ending, Finish, MAJORITY, Outcome};
pub use game::{Game, ReplayError};
pub use house::House;
#[doc(hidden)]
pub use notation::excerpt;
pub use notation::{MAX_MOVES, Moves, NotationError};
pub use perft::perft;
pub use position::{Position, SEEDS};
pub use rule_set::Rules;
pub use side::Side;
pub use sowing::{IllegalMove, Landing, MAX_LAPS, Sown, Step};
