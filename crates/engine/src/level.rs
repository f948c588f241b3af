use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use ayo_rules::excerpt;
use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Hash, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Gentle,
    #[default]
    Beginner,
    Casual,
    Strong,
    Expert,
    /// The solver in the relay games, and a search with a learned evaluation in Oware.
    Perfect,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a level: choose gentle, beginner, casual, strong, expert or perfect")]
pub struct UnknownLevel(String);

impl Level {
    /// Weakest first.
    pub const ALL: [Level; 6] = [
        Level::Gentle,
        Level::Beginner,
        Level::Casual,
        Level::Strong,
        Level::Expert,
        Level::Perfect,
    ];

    /// The word used in links and by the command.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Gentle => "gentle",
            Level::Beginner => "beginner",
            Level::Casual => "casual",
            Level::Strong => "strong",
            Level::Expert => "expert",
            Level::Perfect => "perfect",
        }
    }
}

impl Display for Level {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let word = text.trim();
        let found = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(word));
        found.ok_or_else(|| UnknownLevel(excerpt(word)))
    }
}
