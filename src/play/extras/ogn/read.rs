//! Reads the games of a record.

use super::tokens::{Token, Tokens};
use super::write::{DRAWN, NORTH_WON, OUT_OF_TIME, SOUTH_WON};
use super::{Date, RULES, Record, RecordError, UNKNOWN};
use crate::common::links::{LinkError, first_tag};
use crate::common::table::EarlyEnd;
use crate::rules::{Game, House, MAX_MOVES, NotationError, Position, ReplayError, Side, excerpt};

pub const MAX_BYTES: usize = 1_000_000;
pub const MAX_GAMES: usize = 500;

/// Aualé writes "Oware Abapa". The others are what people call the same rules.
const VARIANTS: [&str; 6] = ["oware abapa", "abapa", "oware", "awale", "awalé", "aualé"];

/// Aualé keeps one game in a file, but files get joined together.
pub fn read(text: &str) -> Result<Vec<Record>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let (mut records, mut rest) = (Vec::new(), Some(&text[first_tag(text).unwrap_or(0)..]));
    while let Some(text) = rest {
        if records.len() == MAX_GAMES {
            return Err(RecordError::TooLarge);
        }
        let mut written = Written::default();
        rest = None;
        let record = written.read(text).and_then(|after| {
            rest = first_tag(after).map(|start| &after[start..]);
            written.replay()
        });
        records.push(record.map_err(|error| match (records.len(), rest) {
            (0, None) => error,
            (before, _) => RecordError::InGame(before + 1, Box::new(error)),
        })?);
    }
    Ok(records)
}

/// One game as it is written, before the rules have seen it.
#[derive(Default)]
struct Written<'a> {
    tags: Vec<(&'a str, String)>,
    /// Each with the number that was last written before it.
    moves: Vec<(House, Option<usize>)>,
    number: Option<usize>,
    result: Option<&'a str>,
}

impl<'a> Written<'a> {
    /// Reads as far as the result or the next game's tags, and returns what is left.
    fn read(&mut self, text: &'a str) -> Result<&'a str, RecordError> {
        let mut tokens = Tokens(text);
        loop {
            let rest = tokens.0;
            match tokens.next_token()? {
                Some(Token::Tag(name, value)) if self.moves.is_empty() => {
                    self.tags.push((name, value));
                }
                Some(Token::Tag(..)) | None => return Ok(rest),
                Some(Token::Word(word)) if is_result(word) => {
                    self.result = Some(word);
                    return Ok(tokens.0);
                }
                Some(Token::Word(word)) => self.read_word(word)?,
            }
        }
    }

    /// Such as `12.`, `E+2`, `c?!` or `12.E`. What a move captured is worked out afresh.
    fn read_word(&mut self, word: &str) -> Result<(), RecordError> {
        let mistake = |error: NotationError| RecordError::Notation(error.into());
        let digits = word.find(|it: char| !it.is_ascii_digit()).unwrap_or(word.len());
        self.number = word[..digits].parse().ok().or(self.number);
        for letter in word.chars().filter(|&it| !it.is_ascii_digit() && !".…+-!?#$:".contains(it))
        {
            let house = House::from_letter(letter)
                .ok_or_else(|| mistake(NotationError::UnknownHouse(excerpt(word))))?;
            if self.moves.len() == MAX_MOVES {
                return Err(mistake(NotationError::TooManyMoves));
            }
            self.moves.push((house, self.number));
        }
        Ok(())
    }

    fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().rfind(|it| it.0.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|&value| !value.is_empty() && value != UNKNOWN)
    }

    fn replay(&self) -> Result<Record, RecordError> {
        if let Some(variant) = self.tag("Variant").filter(|it| !is_our_variant(it)) {
            return Err(RecordError::OtherRules(excerpt(variant)));
        }
        // Moves that have lost their letter case are taken by turns.
        let first = self.moves.first().map(|it| it.0.owner());
        let by_turns =
            self.moves.len() > 1 && self.moves.iter().all(|it| Some(it.0.owner()) == first);
        let start = match (self.tag("FEN"), first) {
            (Some(position), _) => position
                .to_ascii_uppercase()
                .parse()
                .map_err(|error: NotationError| RecordError::Notation(error.into()))?,
            (None, None) => return Err(RecordError::NoMoves),
            (None, Some(starter)) => Position::start(if by_turns { Side::South } else { starter }),
        };
        let mut game = Game::new(RULES, start);
        for (index, &(mut house, written)) in self.moves.iter().enumerate() {
            if game.finish().is_some() {
                break;
            }
            if by_turns {
                house = House::ALL[game.position().to_move().index() * 6 + house.column()];
            }
            if let Err(cause) = game.play(house) {
                let error = ReplayError { number: index + 1, house, cause };
                let error = LinkError::Illegal { error, legal_part: Box::new(game) };
                return Err(RecordError::Illegal(error, written.unwrap_or(index / 2 + 1)));
            }
        }
        Ok(Record {
            names: ["South", "North"].map(|side| self.tag(side).unwrap_or_default().to_owned()),
            date: self.tag("Date").and_then(Date::read),
            early_end: self.early_end().filter(|_| game.finish().is_none()),
            plays_on: game.moves().len() < self.moves.len(),
            game,
        })
    }

    fn early_end(&self) -> Option<EarlyEnd> {
        let winner = match self.tag("Result").filter(|&it| it != "*").or(self.result)? {
            SOUTH_WON => Side::South,
            NORTH_WON => Side::North,
            DRAWN => return Some(EarlyEnd::AgreedDraw),
            _ => return None,
        };
        Some(match self.tag("Termination") {
            Some(how) if how.eq_ignore_ascii_case(OUT_OF_TIME) => EarlyEnd::OutOfTime { winner },
            _ => EarlyEnd::Resignation { winner },
        })
    }
}

fn is_our_variant(name: &str) -> bool {
    let name = Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase();
    VARIANTS.contains(&name.as_str())
}

/// The two stores, such as `25-12`, or `*` for a game that is not over.
fn is_result(word: &str) -> bool {
    let is_score = |it: &str| it.parse::<u8>().is_ok();
    let scores = word.split_once(['-', '–', '—', '−']);
    ["*", DRAWN].contains(&word) || scores.is_some_and(|it| is_score(it.0) && is_score(it.1))
}
