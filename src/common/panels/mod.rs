//! The parts of any page that has a game on it.

mod coach;
mod commentary;
mod outcome;
mod sowing_controls;

pub use coach::{advice_panel, advised_board, study_bar};
pub use commentary::{Commentary, for_this_screen, refusal};
pub use outcome::outcome;
pub use sowing_controls::sowing_controls;
