//! What the mover can still gain from every board with few seeds, by value iteration.

use std::ops::Range;

use ayo_rules::{Position, Rules};

use super::PackedBoard;
use super::numbering::{MAX_SEEDS, advance, boards_of, index};

/// Boards dealt with in one step of building.
const STEP: usize = 256;

/// The moves of a board of the size being built.
struct EndgameMoves {
    /// The most that a capture gains, or the ending if there is no move.
    settled: i8,
    /// How many capture nothing, and so lead to other boards of this size.
    quiet_moves: u8,
}

/// Built one size of board at a time, in steps. Every gain starts at nothing, which is what
/// circling for ever is worth, and sweeps move it away from there until none changes.
#[derive(Default)]
pub struct Endgame {
    gains: Vec<i8>,
    /// The size being built. Smaller boards are finished.
    building: u8,
    next_houses: [u8; 12],
    options: Vec<EndgameMoves>,
    /// Where the quiet moves of each board lead, run together.
    quiet: Vec<u32>,
    /// How far this sweep has come through `options` and `quiet`.
    swept: (usize, usize),
    changed: bool,
}

impl Endgame {
    /// The whole table, built at one go.
    pub fn complete(rules: Rules) -> Endgame {
        let mut endgame = Endgame::default();
        while !endgame.covers(MAX_SEEDS) {
            endgame.build_some(rules);
        }
        endgame
    }

    pub fn gain_at(&self, position: &Position) -> Option<i8> {
        self.gain(PackedBoard::of(position))
    }

    pub(crate) fn covers(&self, seeds: u8) -> bool {
        seeds < self.building
    }

    pub(crate) fn gain(&self, board: PackedBoard) -> Option<i8> {
        self.covers(board.seeds()).then(|| self.gains[index(board)])
    }

    /// Does a little of the building, and returns its cost in nodes.
    pub(super) fn build_some(&mut self, rules: Rules) -> u64 {
        let Range { start, end } = boards_of(self.building);
        if self.options.is_empty() {
            // Growing by doubling would leave holes in WebAssembly's memory, which never shrinks.
            self.gains.reserve_exact(end - start);
            self.options.reserve_exact(end - start);
            self.quiet.reserve_exact((end - start) * 9 / 4);
        }
        match end - self.gains.len() {
            0 => self.sweep_some(start),
            unlisted => (0..unlisted.min(STEP)).for_each(|_| self.list_next(rules)),
        }
        STEP as u64 / 2
    }

    fn list_next(&mut self, rules: Rules) {
        let board = PackedBoard::from_houses(self.next_houses);
        let mut options = EndgameMoves { settled: i8::MIN, quiet_moves: 0 };
        for column in 0..6 {
            let Some(played) = board.play_under(rules, column) else { continue };
            let after = index(played.after);
            if played.is_quiet() {
                self.quiet.push(after as u32);
                options.quiet_moves += 1;
            } else {
                options.settled = options.settled.max(played.gain() - self.gains[after]);
            }
        }
        if options.settled == i8::MIN && options.quiet_moves == 0 {
            options.settled = board.row_lead();
        }
        self.options.push(options);
        self.gains.push(0);
        advance(&mut self.next_houses);
    }

    fn sweep_some(&mut self, start: usize) {
        let (mut board, mut first_quiet) = self.swept;
        for options in self.options[board..].iter().take(16 * STEP) {
            let quiet = &self.quiet[first_quiet..][..options.quiet_moves.into()];
            let gains = quiet.iter().map(|&after| -self.gains[after as usize]);
            let gain = gains.fold(options.settled, i8::max);
            self.changed |= std::mem::replace(&mut self.gains[start + board], gain) != gain;
            (board, first_quiet) = (board + 1, first_quiet + quiet.len());
        }
        self.swept = (board, first_quiet);
        if board == self.options.len() {
            self.swept = (0, 0);
            if !std::mem::take(&mut self.changed) {
                self.building += 1;
                (self.options, self.quiet) = (Vec::new(), Vec::new());
            }
        }
    }
}
