//! What the search has learnt about goals that it has met.

use super::Goal;

const SLOTS: usize = 1 << 22;

#[derive(Clone, Copy)]
pub struct Entry {
    /// Bounds on the score when looking `depth` moves ahead.
    pub lower: i8,
    pub upper: i8,
    pub depth: u8,
    /// The best move found.
    pub column: u8,
}

/// Each slot has a whole key, so one goal is never taken for another.
pub struct Table(Vec<(u64, i8, [i8; 2], [u8; 2])>);

/// Each house as a one bit followed by a zero bit for each seed: at most 60 bits.
fn key(goal: Goal) -> u64 {
    goal.board.0.iter().fold(0, |key, &seeds| (key << 1 | 1) << seeds)
}

fn slot(key: u64, need: i8) -> usize {
    let mixed = (key ^ key >> 29 ^ (need as u64) << 40).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> (64 - SLOTS.ilog2())) as usize
}

impl Table {
    pub fn new() -> Table {
        Table(vec![(0, 0, [0; 2], [0; 2]); SLOTS])
    }

    pub fn get(&self, goal: Goal) -> Option<Entry> {
        let key = key(goal);
        let (found, need, [lower, upper], [depth, column]) = self.0[slot(key, goal.need)];
        (found == key && need == goal.need).then_some(Entry { lower, upper, depth, column })
    }

    pub fn put(&mut self, goal: Goal, Entry { lower, upper, depth, column }: Entry) {
        let key = key(goal);
        self.0[slot(key, goal.need)] = (key, goal.need, [lower, upper], [depth, column]);
    }
}
