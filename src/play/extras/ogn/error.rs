//! What can be wrong with a record.

use super::{MAX_BYTES, MAX_GAMES};
use crate::common::links::LinkError;
use crate::common::text::Message;
use crate::msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    TooLarge,
    NoMoves,
    /// The variant that it names.
    OtherRules(String),
    /// A tag, a comment or a variation that never ends, by its first words.
    Unclosed(String),
    /// A word, or the first position.
    Notation(LinkError),
    /// With the number that the record gives that pair of moves.
    Illegal(LinkError, usize),
    /// In one of several games, counted from 1.
    InGame(usize, Box<RecordError>),
}

impl RecordError {
    pub fn sentences(&self) -> Vec<Message> {
        let (first, error) = match self {
            RecordError::InGame(game, error) => (msg!("ogn-refused.game", game = *game), &**error),
            error => (msg!("ogn-refused"), error),
        };
        [vec![first], error.cause()].concat()
    }

    fn cause(&self) -> Vec<Message> {
        vec![match self {
            RecordError::TooLarge => {
                msg!("ogn-too-large", limit = MAX_BYTES / 1_000_000, games = MAX_GAMES)
            }
            RecordError::NoMoves => msg!("ogn-no-moves"),
            RecordError::OtherRules(variant) => msg!("ogn-other-rules", variant = variant.clone()),
            RecordError::Unclosed(text) => msg!("ogn-unclosed", text = text.clone()),
            RecordError::Notation(error) => error.message(),
            RecordError::Illegal(error, number) => {
                return vec![error.message(), msg!("ogn-illegal-at", number = *number)];
            }
            RecordError::InGame(_, error) => return error.cause(),
        }]
    }
}
