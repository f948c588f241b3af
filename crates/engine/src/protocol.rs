//! What the page and its worker say to each other, as JSON text.

use ayo_rules::{Game, House};
use serde::{Deserialize, Serialize};

use crate::coach::{Answer, Query};
use crate::{Level, Value};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorkerRequest {
    Ping,
    Move { id: u32, game: WrittenGame, level: Level, seed: u32 },
    Analyse { id: u32, query: Query },
    Cancel { id: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorkerResponse {
    /// The worker's first message, and its answer to a ping.
    Alive,
    Move {
        id: u32,
        house: char,
        proved: Option<Value>,
    },
    /// It replaces the one before.
    Analysis {
        id: u32,
        answer: Answer,
    },
    /// The end of an analysis, or of a request for a move where there is none.
    Finished {
        id: u32,
    },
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
