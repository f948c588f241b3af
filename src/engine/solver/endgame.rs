//! What the mover can still gain from every board with few seeds, by value iteration.

use super::Board;
use crate::rules::Rules;

pub const MAX_SEEDS: u8 = 12;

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
fn index(board: Board) -> usize {
    let (mut seeds, mut index) = (0, 0);
    for (house, &count) in board.0.iter().enumerate() {
        seeds += usize::from(count);
        index += BELOW[house + 1][seeds];
    }
    index as usize
}

/// The board whose index is one more.
fn successor(Board(mut houses): Board) -> Board {
    match (1..12).find(|&house| houses[house] > 0) {
        Some(house) => {
            let gathered = std::mem::take(&mut houses[0]) + 1;
            houses[house] -= 1;
            houses[house - 1] = gathered;
        }
        None => houses[11] = std::mem::take(&mut houses[0]) + 1,
    }
    Board(houses)
}

/// A board with moves that capture nothing, whose gain therefore depends on others of its size.
struct Open {
    index: u32,
    /// The most that a capture gains.
    by_capture: i8,
    quiet_moves: u8,
}

/// Built one size of board at a time, in steps. Every gain starts at nothing, which is what
/// circling for ever is worth, and sweeps move it away from there until none changes.
pub struct Endgame {
    rules: Rules,
    gains: Vec<i8>,
    /// The size being built. Smaller boards are finished.
    building: u8,
    next_board: Board,
    open: Vec<Open>,
    /// Where the quiet moves of each open board lead, run together.
    quiet: Vec<u32>,
    /// How far this sweep has come through `open` and `quiet`.
    swept: (usize, usize),
    changed: bool,
}

impl Endgame {
    pub fn new(rules: Rules) -> Endgame {
        Endgame {
            rules,
            gains: Vec::new(),
            building: 0,
            next_board: Board([0; 12]),
            open: Vec::new(),
            quiet: Vec::new(),
            swept: (0, 0),
            changed: false,
        }
    }

    pub fn covers(&self, seeds: u8) -> bool {
        seeds < self.building
    }

    pub fn gain(&self, board: Board) -> Option<i8> {
        self.covers(board.seeds()).then(|| self.gains[index(board)])
    }

    /// Does a little of the building, and returns its cost in nodes.
    pub fn build_some(&mut self) -> u64 {
        if self.next_board.seeds() == self.building {
            self.list_some();
        } else {
            self.sweep_some();
        }
        STEP as u64
    }

    fn list_some(&mut self) {
        for _ in 0..STEP {
            let board = self.next_board;
            if board.seeds() > self.building {
                break;
            }
            let mut open =
                Open { index: self.gains.len() as u32, by_capture: i8::MIN, quiet_moves: 0 };
            for played in board.moves(self.rules) {
                let after = index(played.after);
                if played.captured == 0 {
                    self.quiet.push(after as u32);
                    open.quiet_moves += 1;
                } else {
                    open.by_capture =
                        open.by_capture.max(played.captured as i8 - self.gains[after]);
                }
            }
            self.gains.push(match open {
                Open { quiet_moves: 0, by_capture: i8::MIN, .. } => board.row_lead(),
                Open { quiet_moves: 0, by_capture, .. } => by_capture,
                _ => {
                    self.open.push(open);
                    0
                }
            });
            self.next_board = successor(board);
        }
    }

    fn sweep_some(&mut self) {
        for open in self.open[self.swept.0..].iter().take(16 * STEP) {
            let quiet = &self.quiet[self.swept.1..][..open.quiet_moves.into()];
            let gains = quiet.iter().map(|&after| -self.gains[after as usize]);
            let gain = gains.fold(open.by_capture, i8::max);
            self.changed |= std::mem::replace(&mut self.gains[open.index as usize], gain) != gain;
            self.swept = (self.swept.0 + 1, self.swept.1 + quiet.len());
        }
        if self.swept.0 == self.open.len() {
            self.swept = (0, 0);
            if !std::mem::take(&mut self.changed) {
                self.building += 1;
                (self.open, self.quiet) = (Vec::new(), Vec::new());
            }
        }
    }
}
