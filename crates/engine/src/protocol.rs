//! What the page and its worker say to each other.

use ayo_rules::{Game, House};
use serde::{Deserialize, Serialize};

use super::coach::{Answer, Query};
use super::{Choice, Level, Value};

/// `Rest` and `Move` replace the question before. The coach's queries wait behind that question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Drops the question and keeps the tables.
    Rest,
    Move {
        id: u32,
        game: WrittenGame,
        level: Level,
        seed: u32,
    },
    Consult {
        id: u32,
        query: Query,
    },
    Dismiss {
        id: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    Ready,
    Advice { id: u32, answer: Answer },
    Move { id: u32, house: char, proved: Option<Value> },
}

impl Response {
    pub fn of_choice(id: u32, Choice { house, proved }: Choice) -> Response {
        Response::Move { id, house: house.letter(), proved }
    }
}

/// A game in its notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenGame {
    rules: String,
    start: String,
    moves: String,
}

impl WrittenGame {
    pub fn of(game: &Game) -> WrittenGame {
        WrittenGame {
            rules: game.rules().to_string(),
            start: game.start().to_string(),
            moves: game.notation().to_string(),
        }
    }

    pub fn read(&self) -> Option<Game> {
        let moves: Vec<House> =
            self.moves.chars().map(House::from_letter).collect::<Option<_>>()?;
        Game::replay(self.rules.parse().ok()?, Some(self.start.parse().ok()?), &moves).ok()
    }
}
