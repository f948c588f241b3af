//! Small pieces of English, and the project's Yoruba.

use crate::engine::Level;
use crate::rules::Rules;

/// Every Yoruba string that the app shows, here so that a speaker can correct them together.
pub mod yoruba {
    pub const AYO: &str = "Ayò";
    pub const FULL_NAME: &str = "Ayò Ọlọ́pọ́n";
    pub const SEEDS: &str = "ayò";
    pub const HOLDER: &str = "ọpọ́n";
    pub const PLAYING: &str = "Ayò Títa";
    pub const CHAMPION: &str = "ọ̀ta";
    pub const NOVICE: &str = "òpè";
    pub const GREETING: &str = "Mo kí ọ̀ta, mo kí òpè o";
    pub const UNMARKED_GREETING: &str = "Mo ki ota, mo ki ope e";
    pub const ANSWER: &str = "Ọ̀ta ń jẹ́, òpè ni kò gbọdọ̀ fọhùn";
}

/// "1 seed" or "4 seeds".
pub fn count(number: impl Into<u32>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// Gives a capital to a sentence that opens with a player, but leaves people's names as typed.
pub fn sentence(mut text: String) -> String {
    if ["you ", "your ", "the computer"].iter().any(|opening| text.starts_with(opening)) {
        text[..1].make_ascii_uppercase();
    }
    text
}

pub fn rules_title(rules: Rules) -> &'static str {
    match rules {
        Rules::Ayo => "Ayo",
        Rules::Ayoayo => "Ayo with skipping and feeding",
        Rules::Oware => "Oware",
    }
}

pub fn rules_summary(rules: Rules) -> &'static str {
    match rules {
        Rules::Ayo => "Keep sowing until a last seed finds an empty house. Start here.",
        Rules::Ayoayo => "A big handful skips its own house, and an empty row must be given seeds.",
        Rules::Oware => "One handful a turn. Capture by making twos and threes.",
    }
}

/// Oware is not solved, so its top level makes no claim to be perfect.
pub fn level_title(level: Level, rules: Rules) -> &'static str {
    match level {
        Level::Beginner => "Beginner",
        Level::Casual => "Casual",
        Level::Strong => "Strong",
        Level::Expert => "Expert",
        Level::Perfect if rules.relays() => "Perfect",
        Level::Perfect => "Master",
    }
}

pub fn opponent_summary(computer: Option<Level>, rules: Rules) -> &'static str {
    match computer {
        None => "Two people take turns.",
        Some(Level::Beginner) => "The computer is learning too, and misses a lot.",
        Some(Level::Casual) => "The computer sees what you could capture next.",
        Some(Level::Strong) => "The computer plans a few moves ahead.",
        Some(Level::Expert) => "The computer plans far ahead, and seldom slips.",
        Some(Level::Perfect) if rules.relays() => {
            "The computer solves the game, and never lets a proved win go."
        }
        Some(Level::Perfect) => "The computer searches as deeply as it can.",
    }
}
