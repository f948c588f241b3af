//! The board as the solver sees it: from the mover's side, without the stores, and packed so that
//! a whole lap is two additions. A property test ties it to [`Rules::sow`].

mod fours;

use std::hint::select_unpredictable;

use ayo_rules::{Capture, MAX_LAPS, Position, Rules, SEEDS};

/// A row has one house in each of its six low bytes.
const ONES: u64 = 0x0101_0101_0101;

/// The mover's row and the opponent's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PackedBoard(pub(super) [u64; 2]);

/// A playable move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedMove {
    pub column: usize,
    pub captured: u8,
    /// The seeds that go to the opponent's store.
    pub conceded: u8,
    /// From the next mover's side.
    pub after: PackedBoard,
}

impl PackedMove {
    /// How much it adds to the mover's lead.
    pub fn gain(self) -> i8 {
        self.captured as i8 - self.conceded as i8
    }

    /// Whether every seed stays on the board.
    pub fn is_quiet(self) -> bool {
        self.captured | self.conceded == 0
    }
}

/// What one lap adds to each row, its scoop included, and the house where it ends.
#[derive(Clone, Copy)]
struct Lap {
    change: [u64; 2],
    last: u8,
}

/// By the house scooped and its seeds.
type Laps = [[Lap; SEEDS as usize + 1]; 12];

static LAPS: Laps = laps(false);
static SKIPPING_LAPS: Laps = laps(true);

const fn laps(skips: bool) -> Laps {
    let mut laps = [[Lap { change: [0; 2], last: 0 }; SEEDS as usize + 1]; 12];
    let mut origin = 0;
    while origin < 12 {
        let (mut change, mut last, mut seeds) = ([0u64; 2], origin, 1);
        while seeds <= SEEDS as usize {
            last = (last + 1) % 12;
            if skips && last == origin {
                last = (last + 1) % 12;
            }
            change[origin / 6] = change[origin / 6].wrapping_sub(1 << (origin % 6 * 8));
            change[last / 6] = change[last / 6].wrapping_add(1 << (last % 6 * 8));
            laps[origin][seeds] = Lap { change, last: last as u8 };
            seeds += 1;
        }
        origin += 1;
    }
    laps
}

fn seeds_in(row: u64, column: usize) -> u8 {
    (row >> (8 * column)) as u8
}

fn total(row: u64) -> u8 {
    seeds_in(row.wrapping_mul(ONES), 5)
}

impl PackedBoard {
    pub fn of(position: &Position) -> PackedBoard {
        let mut houses = position.houses();
        houses.rotate_left(6 * position.to_move().index());
        PackedBoard::from_houses(houses)
    }

    pub(crate) fn from_houses(houses: [u8; 12]) -> PackedBoard {
        let pack = |row: &[u8]| row.iter().rev().fold(0, |all, &seeds| all << 8 | u64::from(seeds));
        PackedBoard([pack(&houses[..6]), pack(&houses[6..])])
    }

    pub(crate) fn seeds(self) -> u8 {
        total(self.0[0] + self.0[1])
    }

    /// The mover's houses, then the opponent's.
    #[inline(always)]
    pub(crate) fn houses(self) -> [u8; 12] {
        std::array::from_fn(|house| seeds_in(self.0[house / 6], house % 6))
    }

    /// Its high bits are the best mixed.
    pub(crate) fn hash_with(self, salt: u8) -> u64 {
        let own = (self.0[0] | u64::from(salt) << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (own ^ own >> 32 ^ self.0[1]).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }

    /// For each house, its seeds and those of all the houses before it.
    pub(super) fn running_totals(self) -> [u8; 12] {
        let [own, other] = self.0;
        let rows = [own, other + u64::from(total(own))].map(|row| row.wrapping_mul(ONES));
        std::array::from_fn(|house| seeds_in(rows[house / 6], house % 6))
    }

    /// What the mover gains if the game ends here for want of a move.
    pub(crate) fn row_lead(self) -> i8 {
        total(self.0[0]) as i8 - total(self.0[1]) as i8
    }

    /// How many more of the mover's houses hold seeds than of the opponent's.
    pub(super) fn choice_lead(self) -> i8 {
        let [own, other] = self.0.map(|row| total((row + 0x7f * ONES) >> 7 & ONES) as i8);
        own - other
    }

    /// A move of a relay game.
    #[inline(always)]
    pub(super) fn play(self, rules: Rules, column: usize) -> Option<PackedMove> {
        if rules.capture() == Capture::Fours {
            return self.play_fours(column);
        }
        let table = if rules.skips() { &SKIPPING_LAPS } else { &LAPS };
        let [mut own, mut other] = self.0;
        let (mut last, mut seeds, mut laps) = (column, seeds_in(own, column), 0);
        if seeds == 0 {
            return None;
        }
        loop {
            let lap = &table[last][usize::from(seeds)];
            own = own.wrapping_add(lap.change[0]);
            other = other.wrapping_add(lap.change[1]);
            last = lap.last.into();
            let (row, column) =
                select_unpredictable(last < 6, (own, last), (other, last.wrapping_sub(6)));
            seeds = seeds_in(row, column);
            laps += 1;
            if seeds == 1 {
                break;
            }
            if laps == MAX_LAPS {
                return None;
            }
        }

        let mut captured = 0;
        if last < 6 && seeds_in(other, 5 - last) > 0 {
            captured = seeds_in(other, 5 - last) + 1;
            own -= 1 << (8 * last);
            other &= !(0xff << (8 * (5 - last)));
        }
        let starves = rules.feeds() && self.0[1] == 0 && other == 0;
        let after = PackedBoard([other, own]);
        (!starves).then_some(PackedMove { column, captured, conceded: 0, after })
    }

    #[inline(always)]
    pub(crate) fn play_oware(self, column: usize) -> Option<PackedMove> {
        let seeds = seeds_in(self.0[0], column);
        let lap = &SKIPPING_LAPS[column][usize::from(seeds)];
        let [own, other] = [0, 1].map(|row| self.0[row].wrapping_add(lap.change[row]));
        if seeds == 0 || other == 0 {
            return None;
        }
        let up_to_last = (1 << (8 * lap.last.saturating_sub(5))) - 1;
        let not_two_or_three =
            (((other & (0xfe * ONES)) ^ (2 * ONES)) + 0x7f * ONES) & (0x80 * ONES);
        let up_to_break =
            (u64::MAX >> 1) >> ((not_two_or_three & up_to_last) << 1 | 1).leading_zeros();
        let run = other & up_to_last & !up_to_break;
        let taken = select_unpredictable(run == other, 0, run);
        Some(PackedMove {
            column,
            captured: total(taken),
            conceded: 0,
            after: PackedBoard([other - taken, own]),
        })
    }

    /// A move under any rules.
    #[inline(always)]
    pub(super) fn play_under(self, rules: Rules, column: usize) -> Option<PackedMove> {
        if rules.relays() { self.play(rules, column) } else { self.play_oware(column) }
    }

    pub fn moves(self, rules: Rules) -> impl Iterator<Item = PackedMove> {
        (0..6).filter_map(move |column| self.play_under(rules, column))
    }

    /// As [`Self::moves`], for the solver's inner loop, which need not ask which game this is.
    pub(super) fn relay_moves(self, rules: Rules) -> impl Iterator<Item = PackedMove> {
        (0..6).filter_map(move |column| self.play(rules, column))
    }
}
