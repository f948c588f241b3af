//! What the coach keeps between visits.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Coach;
use crate::state::saves::Stored;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedCoach {
    elbow: bool,
    /// The positions of the solved puzzles.
    solved: Vec<String>,
}

impl Stored for SavedCoach {
    const KEY: &'static str = "ayo.coach";
    const DESCRIPTION: &'static str = "puzzle progress";
    const VERSION: u32 = 1;
    type Opened = SavedCoach;

    fn open(self) -> Option<SavedCoach> {
        Some(self)
    }
}

impl Coach {
    /// `day` counts the days since 1970 in UTC.
    pub fn new(saved: SavedCoach, day: usize) -> Coach {
        let mut coach = Coach::default();
        coach.puzzles.day = day;
        coach.merge(saved);
        coach
    }

    pub fn saved(&self) -> SavedCoach {
        SavedCoach { elbow: self.elbow.on, solved: self.puzzles.solved.to_vec() }
    }

    /// Takes the save's order, so that two tabs come to write the same thing and stop.
    pub(super) fn merge(&mut self, SavedCoach { elbow, mut solved }: SavedCoach) {
        for key in self.puzzles.solved.iter() {
            if !solved.contains(key) {
                solved.push(key.clone());
            }
        }
        (self.elbow.on, self.puzzles.solved) = (elbow, Rc::new(solved));
    }
}
