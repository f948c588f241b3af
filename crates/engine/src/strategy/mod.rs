//! How to win: ideas that a person can use, the positions that teach them, and how much they help.

mod example;
mod finder;
mod idea;
mod measure;
mod sight;

pub use example::{EXAMPLES_A_LESSON, Example, VERSION_LINE, read};
pub use finder::find;
pub use idea::{Idea, follow_ideas, missed_idea};
pub use measure::{Tally, match_against, measure};
pub use sight::{Threat, best_capture, exact_moves_in_hand, moves_in_hand};
