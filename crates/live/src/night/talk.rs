//! The board that a room is taught on, and its questions.

use ayo_rules::{Game, Moves, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::text;

/// The board on the wall, while the room is taught or plays the computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TalkScene {
    #[serde(with = "text")]
    pub rules: Rules,
    #[serde(with = "text")]
    pub start: Position,
    #[serde(with = "text")]
    pub moves: Moves,
    /// As in a link, so that each phone finds the words in its own language.
    pub lesson: Option<(String, usize)>,
    /// The question, and the houses that may be chosen.
    pub poll: Option<Poll>,
    #[serde(default)]
    pub is_closed: bool,
    /// The question before, and its right answers.
    pub answer: Option<Poll>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poll {
    pub id: String,
    #[serde(with = "text")]
    pub houses: Moves,
}

impl TalkScene {
    /// With no question yet.
    pub fn of(game: &Game) -> TalkScene {
        let (rules, start, moves) = (game.rules(), game.start(), game.notation());
        TalkScene { rules, start, moves, lesson: None, poll: None, is_closed: false, answer: None }
    }
}
