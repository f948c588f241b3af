//! What the page and its worker say to each other, as JSON text.

use serde::{Deserialize, Serialize};

use crate::coach::{Answer, Query};
use crate::{Level, Value, WrittenGame};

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
