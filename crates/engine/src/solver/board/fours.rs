//! J'erin's move on the packed board. A lap drops at most four seeds in a house, so it makes a four
//! there just if it takes the house from fewer than four to four or more.

use std::hint::select_unpredictable;

use ayo_rules::{House, MAX_LAPS, Position, Rules, SEEDS, Side};

use super::{LAPS, ONES, PackedBoard, PackedMove, seeds_in, total};

/// Has a four in each house that held fewer than four `before`, and holds four or more `after`.
fn fours_made(before: u64, after: u64) -> u64 {
    const TO_TOP_BIT: u64 = (0x80 - 4) * ONES;
    (!(before + TO_TOP_BIT) & (after + TO_TOP_BIT) & (0x80 * ONES)) >> 5
}

impl PackedBoard {
    pub(super) fn play_fours(self, column: usize) -> Option<PackedMove> {
        let [mut own, mut other] = self.0;
        let (mut last, mut seeds, mut laps) = (column, seeds_in(own, column), 0);
        if seeds == 0 {
            return None;
        }
        let (mut captured, mut conceded) = (0, 0);
        loop {
            let (lap, before) = (&LAPS[last][usize::from(seeds)], [own, other]);
            own = own.wrapping_add(lap.change[0]);
            other = other.wrapping_add(lap.change[1]);
            last = lap.last.into();
            let fours = [fours_made(before[0], own), fours_made(before[1], other)];
            (own, other) = (own - fours[0], other - fours[1]);
            let (row, place) =
                select_unpredictable(last < 6, (own, last), (other, last.wrapping_sub(6)));
            seeds = seeds_in(row, place);
            (captured, conceded) = (captured + fours[0], conceded + fours[1]);
            laps += 1;
            if seeds <= 1 {
                break;
            }
            if laps == MAX_LAPS {
                // The last four would have stopped it.
                return (total(own + other) <= 4).then(|| self.play_seed_by_seed(column))?;
            }
        }

        let (mut captured, mut conceded) = (total(captured), total(conceded));
        if captured + conceded > 0 && total(own + other) <= 4 {
            return self.play_seed_by_seed(column);
        }
        if seeds == 0 && last >= 6 {
            (captured, conceded) = (captured + 4, conceded - 4);
        }
        let (starves, after) = (self.0[1] == 0 && other == 0, PackedBoard([other, own]));
        (!starves).then_some(PackedMove { column, captured, conceded, after })
    }

    /// Who takes the last four depends on the order of a lap's captures, which only the rules know.
    #[cold]
    fn play_seed_by_seed(self, column: usize) -> Option<PackedMove> {
        let position = Position::new(self.houses(), [SEEDS - self.seeds(), 0], Side::South).ok()?;
        let sown = Rules::Jerin.sow(&position, House::ALL[column]).ok()?;
        let (captured, conceded) = (sown.captured, sown.conceded);
        Some(PackedMove { column, captured, conceded, after: PackedBoard::of(&sown.after) })
    }
}
