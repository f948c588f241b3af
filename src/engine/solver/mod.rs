//! The solver of the relay games.
//!
//! With no earlier moves, what the mover can still gain depends on the board alone, and seeds that
//! circle for ever are a gain of nothing. [`Solver`] answers one question about that, a [`Goal`],
//! and [`Inquiry`] adds the stores and the earlier positions of a real game.

mod board;
mod endgame;
mod inquiry;
mod proof;
mod transposition;

use std::cell::RefCell;

pub use board::{Board, Goal};
pub(super) use inquiry::{Inquiry, since_capture};

use super::meter::Meter;
use crate::rules::Rules;
use endgame::Endgame;
use transposition::Table;

/// The tables that outlive a question. No borrow of them lasts across a pause.
pub(super) struct Solver {
    rules: Rules,
    endgame: RefCell<Endgame>,
    table: RefCell<Table>,
}

impl Solver {
    pub fn new(rules: Rules) -> Solver {
        Solver { rules, endgame: Endgame::new(rules).into(), table: Table::new().into() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the mover can reach `goal`, with no earlier moves.
    async fn reaches(&self, goal: Goal, meter: &Meter) -> bool {
        while !self.endgame.borrow().covers(goal.board.seeds().min(endgame::MAX_SEEDS)) {
            let nodes = self.endgame.borrow_mut().build_some();
            meter.spend(nodes).await;
        }
        proof::prove(self, goal, meter).await
    }

    /// The column that proved `goal`, or that looks likeliest to.
    fn favourite(&self, goal: Goal) -> Option<usize> {
        self.table.borrow().get(goal).map(|entry| entry.column.into())
    }
}
