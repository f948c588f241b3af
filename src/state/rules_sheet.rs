//! The page of rules for a table with a wooden board.

use super::how_to_play::{Topic, topics};
use crate::rules::Rules;

pub const SET_UP: &str = "Put four seeds in each house. One player hides a seed in a fist. If the \
    other guesses the hand, they move first; if not, the hider does.";

pub const NO_MOVE: &str =
    "If a player cannot move, each keeps the seeds in their own row. The larger store wins.";

pub const GREETING: &str =
    "Say “{greeting}”: “{greeting's meaning}” Only the player ahead may answer.";

/// The illustrated rules without their last topic, the end, which a table settles more simply.
pub fn play(rules: Rules) -> &'static [Topic] {
    topics(rules).split_last().map_or(&[], |(_, play)| play)
}

/// What stands in for counting laps and remembering positions.
pub fn table_rules(rules: Rules) -> &'static [&'static str] {
    if rules.relays() {
        &[
            "If a relay will not stop, take it back and choose another house.",
            "When the last seeds only go round in circles, stop and count the stores.",
        ]
    } else {
        &[
            "When the last seeds only go round in circles, each keeps their own row. Count the stores.",
        ]
    }
}
