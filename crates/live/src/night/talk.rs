//! The board that a room is taught on, and its questions.

use std::fmt;
use std::str::FromStr;

use ayo_rules::{Game, House, Moves, Position, Rules};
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
    /// The question, and the answers that may be chosen.
    pub poll: Option<Poll>,
    #[serde(default)]
    pub is_closed: bool,
    /// The question before, and its right answers.
    pub answer: Option<Poll>,
    /// The house that the room chose wrongly, once it has been played out.
    pub mistake: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poll {
    pub id: String,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    House(House),
    Number(u8),
    Yes,
    No,
}

impl Answer {
    pub fn house(self) -> Option<House> {
        match self {
            Answer::House(house) => Some(house),
            _ => None,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::House(house) => house.fmt(f),
            Answer::Number(number) => number.fmt(f),
            Answer::Yes => f.write_str("yes"),
            Answer::No => f.write_str("no"),
        }
    }
}

impl FromStr for Answer {
    type Err = <House as FromStr>::Err;

    fn from_str(text: &str) -> Result<Answer, Self::Err> {
        match (text, text.parse()) {
            ("yes", _) => Ok(Answer::Yes),
            ("no", _) => Ok(Answer::No),
            (_, Ok(number)) => Ok(Answer::Number(number)),
            _ => text.parse().map(Answer::House),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        text::serialize(self, out)
    }
}

impl<'de> Deserialize<'de> for Answer {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Answer, D::Error> {
        text::deserialize(input)
    }
}

impl Poll {
    pub fn of_houses(id: String, houses: impl IntoIterator<Item = House>) -> Poll {
        Poll { id, answers: houses.into_iter().map(Answer::House).collect() }
    }

    pub fn houses(&self) -> Vec<House> {
        self.answers.iter().filter_map(|answer| answer.house()).collect()
    }
}

impl TalkScene {
    /// With no question yet.
    pub fn of(game: &Game) -> TalkScene {
        let (rules, start, moves) = (game.rules(), game.start(), game.notation());
        let (lesson, poll, answer, mistake) = Default::default();
        TalkScene { rules, start, moves, lesson, poll, is_closed: false, answer, mistake }
    }
}
