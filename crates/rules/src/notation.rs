//! Writing and reading rule sets, sides, houses, games and positions.
//!
//! Reading forgives what people add when they type or paste: spaces, line breaks, commas, other
//! dashes and move numbers. Letter case matters in moves and positions, where it carries meaning.

use std::fmt::{self, Display, Formatter, Write};
use std::ops::Deref;
use std::str::FromStr;

use super::{House, Position, Rules, SEEDS, Side};

/// The longest written game that is read.
pub const MAX_MOVES: usize = 5000;

/// Why some text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    #[error("“{0}” is not a rule set: choose ayo, ayoayo, oware or jerin")]
    UnknownRules(String),
    #[error("“{0}” is not a side: choose south or north")]
    UnknownSide(String),
    #[error("“{0}” is not a house: the houses are A to F and a to f")]
    UnknownHouse(String),
    #[error("the game has more than 5,000 moves, which is the limit")]
    TooManyMoves,
    #[error("this looks like a position, not a list of moves")]
    PositionAsMoves,
    #[error("a position has 15 parts (twelve houses, two stores, then S or N), but this has {0}")]
    PartCount(usize),
    #[error("“{0}” in the position is not a number of seeds from 0 to 48")]
    SeedCount(String),
    #[error("a position ends in a capital S or N for the player to move, not “{0}”")]
    UnknownMover(String),
    #[error("the position has {0} seeds, but there must be 48")]
    SeedTotal(u32),
}

/// The start of some bad input, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

fn is_separator(character: char) -> bool {
    // Word processors and chat apps swap hyphens for dashes, and add quotes and invisible marks.
    character.is_whitespace()
        || matches!(character, ',' | ';' | '/' | '|' | '.' | '-' | '‐'..='―' | '−')
        || matches!(character, '"' | '\'' | '‘'..='”' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

impl Display for Rules {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Rules, NotationError> {
        let spells = |name: &str| text.chars().filter_map(bare_letter).eq(name.chars());
        let found = Rules::ALL.into_iter().find(|rules| spells(rules.name()));
        found
            .or(spells("jerinjerin").then_some(Rules::Jerin))
            .ok_or_else(|| NotationError::UnknownRules(excerpt(text.trim())))
    }
}

/// A letter of a name, in lower case and without its marks. Punctuation is no part of a name.
fn bare_letter(character: char) -> Option<char> {
    match character {
        '`' | '´' | 'ʼ' | '′' | '_' | '\u{300}'..='\u{36f}' => None,
        'à' | 'á' | 'À' | 'Á' => Some('a'),
        'è' | 'é' | 'ẹ' | 'È' | 'É' | 'Ẹ' => Some('e'),
        'ì' | 'í' | 'Ì' | 'Í' => Some('i'),
        'ò' | 'ó' | 'ọ' | 'Ò' | 'Ó' | 'Ọ' => Some('o'),
        _ => (!is_separator(character)).then(|| character.to_ascii_lowercase()),
    }
}

impl Display for Side {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Side {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Side, NotationError> {
        let word = text.trim();
        let found = Side::BOTH.into_iter().find(|side| side.name().eq_ignore_ascii_case(word));
        found.ok_or_else(|| NotationError::UnknownSide(excerpt(word)))
    }
}

impl Display for House {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_char(self.letter())
    }
}

impl FromStr for House {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<House, NotationError> {
        let word = text.trim();
        let found = word.parse().ok().and_then(House::from_letter);
        found.ok_or_else(|| NotationError::UnknownHouse(excerpt(word)))
    }
}

/// A written game: its moves run together.
///
/// ```
/// let moves: ayo_rules::Moves = "1. C b  2. F, a".parse()?;
/// assert_eq!(moves.to_string(), "CbFa");
/// # Ok::<(), ayo_rules::NotationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub Vec<House>);

impl Deref for Moves {
    type Target = [House];

    fn deref(&self) -> &[House] {
        &self.0
    }
}

impl Display for Moves {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|house| house.fmt(out))
    }
}

impl FromStr for Moves {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Moves, NotationError> {
        let is_numbering = |character: char| matches!(character, '0'..='9' | ')' | ':' | '…');
        let mut houses = Vec::new();
        for letter in text.chars().filter(|&c| !is_separator(c) && !is_numbering(c)) {
            if houses.len() == MAX_MOVES {
                return Err(NotationError::TooManyMoves);
            }
            houses.push(House::from_letter(letter).ok_or_else(
                || match text.parse::<Position>() {
                    Ok(_) => NotationError::PositionAsMoves,
                    Err(_) => NotationError::UnknownHouse(letter.to_string()),
                },
            )?);
        }
        // Numbers with no move beside them are not numbering.
        if houses.is_empty() && text.contains(is_numbering) {
            return Err(NotationError::UnknownHouse(excerpt(text.trim())));
        }
        Ok(Moves(houses))
    }
}

impl Display for Position {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for seeds in self.houses.iter().chain(&self.stores) {
            write!(out, "{seeds}-")?;
        }
        out.write_char(match self.to_move {
            Side::South => 'S',
            Side::North => 'N',
        })
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        let parts: Vec<&str> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        if parts.len() != 15 {
            return Err(NotationError::PartCount(parts.len()));
        }
        let (mut houses, mut stores) = ([0; 12], [0; 2]);
        for (seeds, part) in houses.iter_mut().chain(&mut stores).zip(&parts) {
            let count = part.parse().ok().filter(|&count| count <= SEEDS);
            *seeds = count.ok_or_else(|| NotationError::SeedCount(excerpt(part)))?;
        }
        let to_move = match parts[14] {
            "S" => Side::South,
            "N" => Side::North,
            other => return Err(NotationError::UnknownMover(excerpt(other))),
        };
        Position::new(houses, stores, to_move)
    }
}
