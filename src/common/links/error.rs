//! What can be wrong with a link, or with a game that is pasted.

use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, IllegalMove, NotationError, ReplayError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    Repeated(&'static str),
    UnknownWord {
        name: &'static str,
        value: String,
        choices: String,
    },
    NotANumber {
        name: &'static str,
        value: String,
    },
    OutOfRange {
        name: &'static str,
        value: usize,
        least: usize,
        most: usize,
    },
    Notation(NotationError),
    Colour(String),
    ShopLink(String),
    TextTooLong {
        name: &'static str,
        limit: usize,
    },
    NoGame,
    InviteCode(String),
    SeatSecret,
    Illegal {
        error: ReplayError,
        legal_part: Box<Game>,
    },
    /// Moves all in one letter case, which are no game even when read by turns.
    OneCase(ReplayError),
}

impl From<NotationError> for LinkError {
    fn from(error: NotationError) -> LinkError {
        LinkError::Notation(error)
    }
}

impl LinkError {
    pub fn message(&self) -> Message {
        match self.clone() {
            LinkError::TooLong => msg!("link-too-long"),
            LinkError::Repeated(name) => msg!("link-repeated", name = name.to_owned()),
            LinkError::UnknownWord { name, value, choices } => {
                msg!("link-unknown-word", name = name.to_owned(), value = value, choices = choices)
            }
            LinkError::NotANumber { name, value } => {
                msg!("link-not-a-number", name = name.to_owned(), value = value)
            }
            LinkError::OutOfRange { name, value, least, most } => {
                let name = name.to_owned();
                msg!("link-out-of-range", name = name, value = value, least = least, most = most)
            }
            LinkError::Notation(error) => notation(error),
            LinkError::Colour(text) => msg!("link-colour", text = text),
            LinkError::ShopLink(text) => msg!("link-host-link", text = text),
            LinkError::TextTooLong { name, limit } => {
                msg!("link-text-too-long", name = name, limit = limit)
            }
            LinkError::InviteCode(text) => msg!("link-room-code", text = text),
            LinkError::SeatSecret => msg!("link-seat-secret"),
            LinkError::NoGame => msg!("link-no-game"),
            LinkError::Illegal { error: ReplayError { number, house, cause }, .. } => {
                let cause = match cause {
                    IllegalMove::NotYours => "not-yours",
                    IllegalMove::Empty => "empty",
                    IllegalMove::Endless => "endless",
                    IllegalMove::MustFeed => "must-feed",
                    _ => "game-over",
                };
                msg!("link-illegal", number = number, house = house, cause = cause)
            }
            LinkError::OneCase(error) => msg!("link-one-case", number = error.number),
        }
    }
}

fn notation(error: NotationError) -> Message {
    match error {
        NotationError::UnknownHouse(text) => msg!("notation-house", text = text),
        NotationError::TooManyMoves => msg!("notation-too-many"),
        NotationError::PositionAsMoves => msg!("notation-position-as-moves"),
        NotationError::PartCount(parts) => msg!("notation-parts", parts = parts),
        NotationError::SeedCount(text) => msg!("notation-seeds", text = text),
        NotationError::UnknownMover(text) => msg!("notation-mover", text = text),
        NotationError::SeedTotal(total) => msg!("notation-total", total = total),
        // Rule sets and sides are read as words, with messages of their own.
        _ => msg!("link-no-game"),
    }
}
