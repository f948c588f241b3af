//! Choosing how seeds are captured, and whom to play. A first game needs neither, so the core
//! must not call on these.

#[cfg(feature = "app")]
mod capture;
mod demonstration;
#[cfg(feature = "app")]
mod little_board;
#[cfg(feature = "app")]
mod opponent;

#[cfg(feature = "app")]
pub use capture::capture_choice;
pub use demonstration::{Demonstration, Frame};
#[cfg(feature = "app")]
pub use opponent::opponent_choice;

use crate::rules::Rules;

/// The first rule set with each way of capturing.
pub fn ways_to_capture() -> impl Iterator<Item = Rules> {
    let is_first = |rules: &Rules| {
        Rules::ALL.into_iter().find(|other| other.capture() == rules.capture()) == Some(*rules)
    };
    Rules::ALL.into_iter().filter(is_first)
}

/// The rule set that captures alike, with skipping and feeding switched the other way.
pub fn switched(rules: Rules) -> Option<Rules> {
    Rules::ALL.into_iter().find(|it| it.capture() == rules.capture() && it.skips() != rules.skips())
}
