//! What the rule sets, the levels and the puzzles' grades are called.

use super::message::Message;
use crate::engine::Level;
use crate::engine::puzzles::Grade;
use crate::msg;
use crate::rules::Rules;

pub fn rules_title(rules: Rules) -> Message {
    msg!("rules-title", rules = rules.name())
}

pub fn level_title(level: Level, rules: Rules) -> Message {
    msg!("level-title", level = level_selector(level, rules))
}

pub fn level_summary(level: Level, rules: Rules) -> Message {
    msg!("level-summary", level = level_selector(level, rules))
}

pub fn grade_title(grade: Grade) -> Message {
    msg!("puzzle-grade", grade = grade as u8 + 1)
}

/// Where the game is not solved, the top level makes no claim to be perfect.
fn level_selector(level: Level, rules: Rules) -> &'static str {
    if level == Level::Perfect && !rules.is_solved() { "master" } else { level.name() }
}
