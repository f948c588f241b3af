//! The board as the solver sees it: from the mover's side, and without the stores.

use crate::rules::{House, Position, Rules, SEEDS, Side};

/// The mover's six houses, then the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub [u8; 12]);

/// A playable move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub column: usize,
    pub captured: u8,
    /// From the next mover's side.
    pub after: Board,
}

impl Board {
    pub fn of(position: &Position) -> Board {
        let mut houses = position.houses();
        houses.rotate_left(6 * position.to_move().index());
        Board(houses)
    }

    pub fn seeds(self) -> u8 {
        self.0.iter().sum()
    }

    /// What the mover gains if the game ends here for want of a move.
    pub fn row_lead(self) -> i8 {
        2 * self.0[..6].iter().sum::<u8>() as i8 - self.seeds() as i8
    }

    pub fn play(self, rules: Rules, column: usize) -> Option<Move> {
        let position = Position::new(self.0, [0, SEEDS - self.seeds()], Side::South).ok()?;
        let sown = rules.sow(&position, House::ALL[column]).ok()?;
        Some(Move { column, captured: sown.captured, after: Board::of(&sown.after) })
    }

    pub fn moves(self, rules: Rules) -> impl Iterator<Item = Move> {
        (0..6).filter_map(move |column| self.play(rules, column))
    }
}

/// The solver's question: from this board on, can the mover gain `need` seeds more than the
/// opponent does?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub board: Board,
    pub need: i8,
}

impl Goal {
    /// The opponent's goal after a move: to stop this one.
    pub fn after(self, played: Move) -> Goal {
        Goal { board: played.after, need: 1 - (self.need - played.captured as i8) }
    }

    /// Whether the mover must make something happen. If not, a repetition suits them.
    pub fn is_chasing(self) -> bool {
        self.need > 0
    }
}
