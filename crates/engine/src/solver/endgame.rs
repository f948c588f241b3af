//! What the mover can still gain from every board with few seeds.

mod retrograde;

use std::cmp::Reverse;

use ayo_rules::{Capture, Position, Rules};

use super::numbering::{MAX_SEEDS, boards_of, index};
use super::{Goal, PackedBoard};
use retrograde::Retrograde;

/// What one step of building costs.
const STEP_NODES: u64 = 128;

/// How far a chase has come: the chaser's gain, and the moves until the capture or ending that
/// brings it. The chaser can always keep this from falling.
pub(super) type Progress = (i8, Reverse<u8>);

/// Built one size of board at a time, in steps.
#[derive(Default)]
pub struct Endgame {
    gains: Vec<i8>,
    /// For each board, the moves that its gain may take, up to 255.
    distances: Vec<u8>,
    /// A bit for each size of board that is finished.
    finished: u16,
    building: Option<Retrograde>,
}

impl Endgame {
    /// The whole table, built at one go.
    pub fn complete(rules: Rules) -> Endgame {
        let mut endgame = Endgame::default();
        while let Some(size) = endgame.lacks(rules, MAX_SEEDS) {
            endgame.build_some(rules, size);
        }
        endgame
    }

    pub fn gain_at(&self, position: &Position) -> Option<i8> {
        self.gain(PackedBoard::of(position))
    }

    pub(crate) fn covers(&self, seeds: u8) -> bool {
        seeds <= MAX_SEEDS && self.finished >> seeds & 1 == 1
    }

    /// The smallest size that is not finished, of those that a board of `seeds` can come down to.
    pub(super) fn lacks(&self, rules: Rules, seeds: u8) -> Option<u8> {
        // Fours leave the board four at a time, until the last four empty it.
        let sizes = if rules.capture() == Capture::Fours { 0x1111 << (seeds % 4) | 1 } else { !0 };
        let lacking: u16 = sizes & !self.finished & ((2 << seeds.min(MAX_SEEDS)) - 1);
        (lacking != 0).then_some(lacking.trailing_zeros() as u8)
    }

    pub(crate) fn gain(&self, board: PackedBoard) -> Option<i8> {
        self.covers(board.seeds()).then(|| self.gains[index(board)])
    }

    pub(super) fn progress(&self, goal: Goal) -> Option<Progress> {
        let place = self.covers(goal.board.seeds()).then(|| index(goal.board))?;
        let gain = if goal.is_chasing() { self.gains[place] } else { -self.gains[place] };
        Some((gain, Reverse(self.distances[place])))
    }

    /// Does a little of the building, and returns its cost in nodes. A size that has been begun is
    /// finished before the one that is `wanted`.
    pub(super) fn build_some(&mut self, rules: Rules, wanted: u8) -> u64 {
        let building = self.building.get_or_insert_with(|| {
            // Growing by doubling would leave holes in WebAssembly's memory, which never shrinks.
            let more = boards_of(wanted).end.saturating_sub(self.gains.len());
            self.gains.reserve_exact(more);
            self.gains.resize(self.gains.len() + more, 0);
            self.distances.reserve_exact(more);
            self.distances.resize(self.gains.len(), 0);
            Retrograde::new(wanted)
        });
        if building.step(rules, &mut self.gains, &mut self.distances) {
            self.finished |= 1 << building.size;
            self.building = None;
        }
        STEP_NODES
    }
}
