//! Who sits where, and who waits.

use super::Wall;
use crate::event::{Id, Pair, Sitting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    pub pair: Pair,
    pub sitting: Sitting,
    /// The sitting at which their game began, which an undo keeps.
    pub first_sitting: Sitting,
    /// The event that seated them, by its place in the log.
    pub cause: usize,
}

impl Wall {
    pub fn queue(&self) -> &[Id] {
        self.queue.waiting()
    }

    pub fn pair(&self, board: usize) -> Option<Pair> {
        Some(self.seats.get(&board)?.pair)
    }

    pub fn sitting(&self, board: usize) -> Option<Sitting> {
        Some(self.seats.get(&board)?.sitting)
    }

    /// Every board with a game on, phones included, in order of number.
    pub fn occupied(&self) -> impl Iterator<Item = (usize, Pair)> {
        self.seats.iter().map(|(&board, seating)| (board, seating.pair))
    }

    pub fn board_of(&self, person: Id) -> Option<usize> {
        self.occupied().find(|(_, pair)| pair.contains(&person)).map(|(board, _)| board)
    }

    pub fn sitting_of(&self, person: Id) -> Option<Sitting> {
        self.sitting(self.board_of(person)?)
    }

    /// `None` once that sitting is over.
    pub fn board_of_sitting(&self, sitting: Sitting) -> Option<usize> {
        self.seats.iter().find(|(_, seating)| seating.sitting == sitting).map(|(&board, _)| board)
    }
}
