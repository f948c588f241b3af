//! Someone at a night, and their record.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Empty once they are removed.
    pub name: String,
    pub present: bool,
    pub newcomer: bool,
    pub record: Tally,
}

impl Person {
    pub fn is_removed(&self) -> bool {
        self.name.is_empty()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub crowns: u32,
    pub wins: u32,
    pub draws: u32,
    pub games: u32,
    /// Wins towards a crown: those since their last loss, draw or crown.
    pub streak: u32,
    /// Wins since their last loss or draw.
    pub run: u32,
    pub longest_run: u32,
}

impl Tally {
    pub fn losses(self) -> u32 {
        self.games - self.wins - self.draws
    }
}
