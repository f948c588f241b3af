//! What has just happened, and who has been called.

use serde::{Deserialize, Serialize};

use super::Wall;
use crate::event::{Id, Pair, Sitting, Winner};

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub board: usize,
    pub pair: Pair,
    pub sitting: Sitting,
    pub winner: Winner,
    /// It was its winner's third in a row.
    pub crowned: bool,
    /// It was part of the knockout, where there are no crowns.
    pub knockout: bool,
}

impl GameResult {
    pub fn won_by(&self) -> Option<Id> {
        self.winner.order(self.pair).map(|[winner, _]| winner)
    }
}

/// The last thing that the room should hear of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Happening {
    #[default]
    PhaseBegan,
    Result,
    Undone(GameResult),
    Left {
        board: usize,
        person: Id,
    },
    Skipped {
        board: usize,
        person: Id,
    },
}

impl Wall {
    pub fn latest(&self) -> Happening {
        self.latest
    }

    /// Each board that someone has been called to since the headline, with who.
    pub fn called(&self) -> Vec<(usize, Vec<Id>)> {
        let called = |(board, pair): (usize, [Id; 2])| {
            (board, Vec::from_iter(pair.into_iter().filter(|it| self.called.contains(it))))
        };
        self.occupied().map(called).filter(|(_, people)| !people.is_empty()).collect()
    }

    pub fn headline_board(&self) -> Option<usize> {
        match self.latest {
            Happening::PhaseBegan => None,
            Happening::Result => Some(self.last_game?.board),
            Happening::Undone(GameResult { board, .. })
            | Happening::Left { board, .. }
            | Happening::Skipped { board, .. } => Some(board),
        }
    }

    /// Whoever the last result crowned, while that is the news.
    pub fn newly_crowned(&self) -> Option<Id> {
        let game = self.last_game.filter(|_| self.latest == Happening::Result)?;
        game.won_by().filter(|&person| game.crowned && !self.people()[person].is_removed())
    }
}
