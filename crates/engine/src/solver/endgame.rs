//! What the mover can still gain from every board with few seeds, by value iteration.

use ayo_rules::{Position, Rules};

use super::PackedBoard;

pub(super) const MAX_SEEDS: u8 = 12;

/// Boards dealt with in one step of building.
const STEP: usize = 256;

/// `BELOW[houses][seeds]` counts the ways to put fewer than `seeds` seeds into `houses` houses.
const BELOW: [[u32; MAX_SEEDS as usize + 2]; 13] = {
    let mut below = [[1; MAX_SEEDS as usize + 2]; 13];
    let mut houses = 0;
    while houses <= 12 {
        below[houses][0] = 0;
        let mut seeds = 1;
        while houses > 0 && seeds < below[0].len() {
            below[houses][seeds] = below[houses][seeds - 1] + below[houses - 1][seeds];
            seeds += 1;
        }
        houses += 1;
    }
    below
};

/// Numbers the boards without gaps, those with fewer seeds first.
#[inline(always)]
fn index(board: PackedBoard) -> usize {
    let totals = board.running_totals();
    (0..12).map(|house| BELOW[house + 1][usize::from(totals[house])] as usize).sum()
}

/// Moves on to the board whose index is one more.
fn advance(houses: &mut [u8; 12]) {
    let gathered = std::mem::take(&mut houses[0]) + 1;
    match houses.iter().position(|&seeds| seeds > 0) {
        Some(house) => {
            houses[house] -= 1;
            houses[house - 1] = gathered;
        }
        None => houses[11] = gathered,
    }
}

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

    pub(super) fn covers(&self, seeds: u8) -> bool {
        seeds < self.building
    }

    pub(super) fn gain(&self, board: PackedBoard) -> Option<i8> {
        self.covers(board.seeds()).then(|| self.gains[index(board)])
    }

    /// Does a little of the building, and returns its cost in nodes.
    pub(super) fn build_some(&mut self, rules: Rules) -> u64 {
        let [start, end] = [0, 1].map(|more| BELOW[12][usize::from(self.building) + more] as usize);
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
            let Some(played) = board.play(rules, column) else { continue };
            let after = index(played.after);
            if played.captured == 0 {
                self.quiet.push(after as u32);
                options.quiet_moves += 1;
            } else {
                options.settled = options.settled.max(played.captured as i8 - self.gains[after]);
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
