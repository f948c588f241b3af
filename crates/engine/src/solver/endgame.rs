//! What the mover can still gain from every board with few seeds, by value iteration.

use std::cmp::Reverse;
use std::ops::Range;

use ayo_rules::{Capture, Position, Rules};

use super::numbering::{MAX_SEEDS, advance, boards_of, index};
use super::{Goal, PackedBoard};

/// Boards dealt with in one step of building.
const STEP: usize = 256;

/// The moves of a board of the size being built.
struct EndgameMoves {
    /// Its place among the boards that were listed in the same step.
    place: u8,
    /// The most that a capture gains, or the ending if there is no move.
    settled: i8,
    /// How many capture nothing, and so lead to other boards of this size.
    quiet_moves: u8,
}

/// How far a chase has come: the chaser's gain, and how early a sweep found it. A gain is found
/// from those of the boards that follow, so the chaser can always keep this from falling.
pub(super) type Progress = (i8, Reverse<u8>);

/// Built one size of board at a time, in steps. Every gain starts at nothing, which is what
/// circling for ever is worth, and sweeps move it away from there until none changes.
#[derive(Default)]
pub struct Endgame {
    gains: Vec<i8>,
    /// For each board, the last sweep that changed its gain.
    found_in: Vec<u8>,
    /// A bit for each size of board that is finished.
    finished: u16,
    /// The size being built.
    building: Option<u8>,
    next_houses: [u8; 12],
    /// Those of each step are in order of their quiet moves, so that a sweep's loops are foreseeable.
    options: Vec<EndgameMoves>,
    /// Where the quiet moves of each board lead, run together.
    quiet: Vec<u32>,
    /// How far this sweep has come through `options` and `quiet`.
    swept: (usize, usize),
    sweep: u8,
    changed: bool,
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
        Some((gain, Reverse(self.found_in[place])))
    }

    /// Does a little of the building, and returns its cost in nodes. A size that has been begun is
    /// finished before the one that is `wanted`.
    pub(super) fn build_some(&mut self, rules: Rules, wanted: u8) -> u64 {
        let size = *self.building.get_or_insert(wanted);
        let Range { start, end } = boards_of(size);
        if self.options.is_empty() {
            // Growing by doubling would leave holes in WebAssembly's memory, which never shrinks.
            let more = end.saturating_sub(self.gains.len());
            self.gains.reserve_exact(more);
            self.gains.resize(self.gains.len() + more, 0);
            self.found_in.reserve_exact(more);
            self.found_in.resize(self.gains.len(), 0);
            self.options.reserve_exact(end - start);
            let quarters_each = if rules.capture() == Capture::Fours { 12 } else { 9 };
            self.quiet.reserve_exact((end - start) * quarters_each / 4);
            self.next_houses = [0; 12];
            self.next_houses[11] = size;
        }
        match end - start - self.options.len() {
            0 => self.sweep_some(size),
            unlisted => self.list_some(rules, unlisted.min(STEP)),
        }
        STEP as u64 / 2
    }

    fn list_some(&mut self, rules: Rules, boards: usize) {
        let (mut settled, mut quiet) = ([i8::MIN; STEP], [[0; 6]; STEP]);
        let (mut places, mut counts) = ([[0; STEP]; 7], [0; 7]);
        for place in 0..boards {
            let (board, mut quiet_moves) = (PackedBoard::from_houses(self.next_houses), 0);
            for column in 0..6 {
                let Some(played) = board.play_under(rules, column) else { continue };
                let after = index(played.after);
                if played.is_quiet() {
                    quiet[place][quiet_moves] = after as u32;
                    quiet_moves += 1;
                } else {
                    settled[place] = settled[place].max(played.gain() - self.gains[after]);
                }
            }
            if settled[place] == i8::MIN && quiet_moves == 0 {
                settled[place] = board.row_lead();
            }
            places[quiet_moves][counts[quiet_moves]] = place as u8;
            counts[quiet_moves] += 1;
            advance(&mut self.next_houses);
        }
        for (quiet_moves, (places, count)) in (0..).zip(places.iter().zip(counts)) {
            for &place in &places[..count] {
                let settled = settled[usize::from(place)];
                self.options.push(EndgameMoves { place, settled, quiet_moves });
                self.quiet.extend(quiet[usize::from(place)].iter().take(quiet_moves.into()));
            }
        }
    }

    fn sweep_some(&mut self, size: u8) {
        let (mut listed, mut first_quiet) = self.swept;
        for step in self.options[listed..].chunks(STEP).take(16) {
            let first_board = boards_of(size).start + listed;
            for options in step {
                let quiet = &self.quiet[first_quiet..][..options.quiet_moves.into()];
                let mut gain = options.settled;
                for &after in quiet {
                    gain = gain.max(-self.gains[after as usize]);
                }
                let board = first_board + usize::from(options.place);
                if std::mem::replace(&mut self.gains[board], gain) != gain {
                    (self.found_in[board], self.changed) = (self.sweep, true);
                }
                first_quiet += quiet.len();
            }
            listed += step.len();
        }
        self.swept = (listed, first_quiet);
        if listed == self.options.len() {
            (self.swept, self.sweep) = ((0, 0), self.sweep.saturating_add(1));
            if !std::mem::take(&mut self.changed) {
                self.finished |= 1 << size;
                (self.building, self.sweep) = (None, 0);
                (self.options, self.quiet) = (Vec::new(), Vec::new());
            }
        }
    }
}
