//! What a visitor chooses once and keeps.

use super::players::Players;
use crate::engine::Level;
use crate::rules::{Rules, Side};

/// A value that links and saves spell as one word.
pub trait Named: Copy + 'static {
    const CHOICES: &'static [Self];

    fn word(self) -> &'static str;

    /// Matches in any letter case, and with spaces round it.
    fn from_word(text: &str) -> Option<Self> {
        Self::CHOICES.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(text.trim()))
    }
}

impl Named for bool {
    const CHOICES: &'static [bool] = &[true, false];

    fn word(self) -> &'static str {
        if self { "1" } else { "0" }
    }
}

impl Named for Rules {
    const CHOICES: &'static [Rules] = &Rules::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}

/// Who plays the far side: the computer at a level, or a friend.
pub type Opponent = Option<Level>;

impl Named for Opponent {
    const CHOICES: &'static [Opponent] = &[
        None,
        Some(Level::Beginner),
        Some(Level::Casual),
        Some(Level::Strong),
        Some(Level::Expert),
        Some(Level::Perfect),
    ];

    fn word(self) -> &'static str {
        self.map_or("friend", Level::name)
    }
}

impl Named for Side {
    const CHOICES: &'static [Side] = &Side::BOTH;

    fn word(self) -> &'static str {
        self.name()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Named for Speed {
    const CHOICES: &'static [Speed] = &[Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    fn word(self) -> &'static str {
        match self {
            Speed::Slow => "slow",
            Speed::Normal => "normal",
            Speed::Fast => "fast",
            Speed::Instant => "instant",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Day,
    Night,
}

impl Named for Theme {
    const CHOICES: &'static [Theme] = &[Theme::System, Theme::Day, Theme::Night];

    fn word(self) -> &'static str {
        match self {
            Theme::System => "system",
            Theme::Day => "day",
            Theme::Night => "night",
        }
    }
}

/// What a new game is played with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub players: Players,
}

impl Default for Setup {
    /// A new visitor meets the gentlest computer.
    fn default() -> Setup {
        Setup {
            rules: Rules::Ayo,
            players: Players { computer: Some(Level::Beginner), ..Players::default() },
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub speed: Speed,
    pub theme: Theme,
    pub muted: bool,
    /// The last game's, offered again for the next.
    pub setup: Setup,
}
