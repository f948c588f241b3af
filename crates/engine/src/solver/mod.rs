//! The solver of the relay games.
//!
//! With no earlier moves, what the mover can still gain depends on the board alone, and seeds that
//! circle for ever are a gain of nothing. `Solver` answers one question about that, a `Goal`,
//! and `Inquiry` adds the stores and the earlier positions of a real game.

mod board;
mod chase;
mod effort;
mod endgame;
mod goal;
mod inquiry;
pub(crate) mod numbering;
mod proof;
mod transposition;

use std::cell::RefCell;

use ayo_rules::Rules;

pub use board::{PackedBoard, PackedMove};
pub use endgame::Endgame;
pub(crate) use inquiry::{Inquiry, since_capture};

use super::meter::Meter;
use goal::Goal;
use transposition::TranspositionTable;

/// The tables that outlive a question. No borrow of them lasts across a pause.
pub(crate) struct Solver {
    pub rules: Rules,
    pub uses_book: bool,
    endgame: RefCell<Endgame>,
    table: RefCell<TranspositionTable>,
}

impl Solver {
    pub(crate) fn new(rules: Rules, uses_book: bool) -> Solver {
        Solver {
            rules,
            uses_book,
            endgame: RefCell::default(),
            table: TranspositionTable::new().into(),
        }
    }

    /// Builds the endgame table as far as boards of `seeds` need it.
    pub(crate) async fn prepare(&self, seeds: u8, meter: &Meter) {
        let lacking = || self.endgame.borrow().lacks(self.rules, seeds);
        while let Some(size) = lacking() {
            let nodes = self.endgame.borrow_mut().build_some(self.rules, size);
            meter.spend(nodes).await;
        }
    }

    /// Whether the mover can reach `goal`, with no earlier moves.
    async fn reaches(&self, goal: Goal, meter: &Meter) -> bool {
        self.prepare(goal.board.seeds(), meter).await;
        proof::prove(self, goal, meter).await
    }
}
