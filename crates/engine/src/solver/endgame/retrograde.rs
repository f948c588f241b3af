//! The gains of all boards of one size, worked backwards from their captures and endings.
//!
//! The largest gains and losses are settled first, and spread to the boards that lead to them.
//! What is never settled stays at nothing, which is what circling for ever is worth.

use std::ops::Range;

use ayo_rules::Rules;

use crate::solver::PackedBoard;
use crate::solver::numbering::{advance, boards_of, index};

/// The boards that each stage deals with in a step, which make the steps about equally long.
const LISTED: usize = 256;
const REVERSED: usize = 2048;
const SEEDED: usize = 32_768;
const SPREAD: usize = 1024;

/// Each counts how far it has come.
enum Stage {
    Listing { houses: [u8; 12] },
    Reversing { boards: usize, moves: usize },
    Seeding { gain: i8, boards: usize },
    Spreading { gain: i8, boards: usize },
}

/// Boards are numbered here from the first of their size. A *quiet* move captures nothing, and so
/// leads to another of them.
pub(super) struct Retrograde {
    pub size: u8,
    stage: Stage,
    /// The most that each board gains by a capture, or by the ending if it has no move.
    at_once: Vec<i8>,
    /// How many of each board's quiet moves are not yet known to lose.
    hopes: Vec<u8>,
    /// Where the quiet moves lead, run together. Once they are reversed, it is the queue of boards
    /// whose gains are to be spread.
    boards: Vec<u32>,
    /// Where the quiet moves to each board come from, run together.
    sources: Vec<u32>,
    /// Where each board's part of `sources` starts. Until they are reversed, it counts them.
    starts: Vec<u32>,
}

impl Retrograde {
    pub(super) fn new(size: u8) -> Retrograde {
        let (count, mut houses) = (boards_of(size).len(), [0; 12]);
        houses[11] = size;
        // Each seed is as likely in one house as another, which bounds the moves.
        let moves = count * 6 * usize::from(size) / (usize::from(size) + 11);
        Retrograde {
            size,
            stage: Stage::Listing { houses },
            at_once: Vec::with_capacity(count),
            hopes: Vec::with_capacity(count),
            boards: Vec::with_capacity(moves),
            sources: Vec::new(),
            starts: vec![0; count + 1],
        }
    }

    /// Does a little, given the table of smaller boards, and returns whether the size is finished.
    pub(super) fn step(&mut self, rules: Rules, gains: &mut [i8], distances: &mut [u8]) -> bool {
        let own = boards_of(self.size);
        self.stage = match self.stage {
            Stage::Listing { houses } => self.list(rules, houses, gains),
            Stage::Reversing { boards, moves } => self.reverse(boards, moves),
            Stage::Seeding { gain: 0, .. } => return true,
            Stage::Seeding { gain, boards } => self.seed(gain, boards, &mut gains[own]),
            Stage::Spreading { gain, boards } => {
                self.spread(gain, boards, &mut gains[own.clone()], &mut distances[own])
            }
        };
        false
    }

    fn list(&mut self, rules: Rules, mut houses: [u8; 12], gains: &[i8]) -> Stage {
        let Range { start, end } = boards_of(self.size);
        let listed = self.boards.len();
        for _ in 0..LISTED.min(end - start - self.hopes.len()) {
            let (board, mut at_once, mut hopes) = (PackedBoard::from_houses(houses), i8::MIN, 0);
            for column in 0..6 {
                let Some(played) = board.play_under(rules, column) else { continue };
                let after = index(played.after);
                if played.is_quiet() {
                    self.boards.push((after - start) as u32);
                    hopes += 1;
                } else {
                    at_once = at_once.max(played.gain() - gains[after]);
                }
            }
            let is_stuck = at_once == i8::MIN && hopes == 0;
            self.at_once.push(if is_stuck { board.row_lead() } else { at_once });
            self.hopes.push(hopes);
            advance(&mut houses);
        }
        self.boards[listed..].iter().for_each(|&after| self.starts[after as usize] += 1);
        if self.hopes.len() < end - start {
            return Stage::Listing { houses };
        }
        let mut total = 0;
        for count in &mut self.starts {
            total += *count;
            *count = total;
        }
        self.sources = vec![0; self.boards.len()];
        Stage::Reversing { boards: 0, moves: 0 }
    }

    /// Fills each board's sources from their end, which leaves `starts` at their start.
    fn reverse(&mut self, from: usize, mut moves: usize) -> Stage {
        let boards = self.hopes.len().min(from + REVERSED);
        for board in from..boards {
            for &after in &self.boards[moves..][..self.hopes[board].into()] {
                let start = &mut self.starts[after as usize];
                *start -= 1;
                self.sources[*start as usize] = board as u32;
            }
            moves += usize::from(self.hopes[board]);
        }
        if boards < self.hopes.len() {
            return Stage::Reversing { boards, moves };
        }
        self.boards.clear();
        Stage::Seeding { gain: self.size as i8, boards: 0 }
    }

    /// Settles the boards that win or lose `gain` at once, and have nothing better.
    fn seed(&mut self, gain: i8, from: usize, gains: &mut [i8]) -> Stage {
        let boards = gains.len().min(from + SEEDED);
        for (board, &at_once) in (from..).zip(&self.at_once[from..boards]) {
            if (at_once == gain || (at_once == -gain && self.hopes[board] == 0))
                && gains[board] == 0
            {
                gains[board] = at_once;
                self.boards.push(board as u32);
            }
        }
        if boards < gains.len() {
            Stage::Seeding { gain, boards }
        } else {
            Stage::Spreading { gain, boards: 0 }
        }
    }

    /// A board wins if one move leaves a loss, and loses if every move leaves a win.
    fn spread(&mut self, gain: i8, from: usize, gains: &mut [i8], distances: &mut [u8]) -> Stage {
        for queued in from..from + SPREAD {
            let Some(board) = self.boards.get(queued).map(|&board| board as usize) else {
                self.boards.clear();
                return Stage::Seeding { gain: gain - 1, boards: 0 };
            };
            let (found, distance) = (-gains[board], distances[board].saturating_add(1));
            let sources = self.starts[board] as usize..self.starts[board + 1] as usize;
            for source in self.sources[sources].iter().map(|&source| source as usize) {
                self.hopes[source] -= u8::from(found < 0);
                if gains[source] == 0
                    && (found > 0 || (self.hopes[source] == 0 && self.at_once[source] <= found))
                {
                    (gains[source], distances[source]) = (found, distance);
                    self.boards.push(source as u32);
                }
            }
        }
        Stage::Spreading { gain, boards: from + SPREAD }
    }
}
