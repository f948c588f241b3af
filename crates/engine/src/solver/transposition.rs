//! What the search has learnt about the goals that it has met.
//!
//! An entry holds the effort of all six replies, so a visit to a goal costs one look-up, not six.

use super::Goal;
use super::effort::Effort;

/// 16 MB. A larger table is no faster on positions from real games.
const SLOTS: usize = 1 << 18;

/// The work is kept above the mover's row, and the need above the opponent's.
const ROW_BITS: u32 = 48;

/// The whole goal, so that one is never taken for another, and its replies. Plain numbers let the
/// allocator hand over zeroed pages without touching them.
type TableSlot = ([u64; 2], [[f32; 2]; 6]);

#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    /// By column, the effort of the goal that the move leaves to the opponent.
    pub replies: [Effort; 6],
    /// The nodes spent on it. Of two entries, the cheaper is forgotten first.
    pub work: u16,
}

pub(super) struct TranspositionTable(Vec<[TableSlot; 2]>);

fn key(Goal { board, need }: Goal) -> [u64; 2] {
    [board.0[0], board.0[1] | u64::from(need as u8) << ROW_BITS]
}

fn holds(([own, other], _): &TableSlot, key: [u64; 2]) -> bool {
    [own & ((1 << ROW_BITS) - 1), *other] == key
}

fn work(([own, _], _): &TableSlot) -> u16 {
    (own >> ROW_BITS) as u16
}

fn bucket([own, other]: [u64; 2]) -> usize {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (own.wrapping_mul(ODD).rotate_left(29) ^ other).wrapping_mul(ODD);
    (mixed >> (64 - (SLOTS / 2).ilog2())) as usize
}

impl TranspositionTable {
    pub(super) fn new() -> TranspositionTable {
        TranspositionTable(vec![Default::default(); SLOTS / 2])
    }

    pub(super) fn get(&self, goal: Goal) -> Option<TableEntry> {
        let key = key(goal);
        let slot = self.0[bucket(key)].iter().find(|slot| holds(slot, key))?;
        let replies = slot.1.map(|[prove, refute]| Effort { prove, refute });
        Some(TableEntry { replies, work: work(slot) })
    }

    pub(super) fn put(&mut self, goal: Goal, entry: TableEntry) {
        let key = key(goal);
        let [first, second] = &mut self.0[bucket(key)];
        let take_first = holds(first, key) || (!holds(second, key) && work(first) <= work(second));
        let (taken, kept) = if take_first { (first, second) } else { (second, first) };
        // What survives ages, so that an old game's entries give way in the end.
        kept.0[0] -= u64::from(work(kept).div_ceil(16)) << ROW_BITS;
        *taken = (
            [key[0] | u64::from(entry.work) << ROW_BITS, key[1]],
            entry.replies.map(|reply| [reply.prove, reply.refute]),
        );
    }
}
