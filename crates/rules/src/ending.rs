use std::cmp::Ordering;

use super::{Position, Rules, SEEDS, Side};

/// A store this large cannot be caught.
pub const MAJORITY: u8 = SEEDS / 2 + 1;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A player has 25 seeds or more, or both have 24.
    Majority,
    /// The position has come round again.
    Repetition,
    /// The player to move has no playable house.
    NoMove,
}

impl Ending {
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Majority => "majority",
            Ending::Repetition => "repetition",
            Ending::NoMove => "no-move",
        }
    }
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}

impl Outcome {
    /// `south`, `north` or `draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Outcome::Win(side) => side.name(),
            Outcome::Draw => "draw",
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finish {
    pub ending: Ending,
    /// The last position, once any leftover seeds have gone to the stores.
    pub position: Position,
    /// The seeds that South and North took from their own rows at the end.
    pub leftovers: [u8; 2],
}

impl Finish {
    pub fn outcome(&self) -> Outcome {
        match self.position.store(Side::South).cmp(&self.position.store(Side::North)) {
            Ordering::Greater => Outcome::Win(Side::South),
            Ordering::Less => Outcome::Win(Side::North),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

impl Rules {
    /// How the game ends at `position`, if it does, given the game's `earlier` positions in order.
    pub fn finish(self, position: &Position, earlier: &[Position]) -> Option<Finish> {
        let ending = self.ending(position, earlier)?;
        let keep_rows = match ending {
            Ending::Majority => false,
            Ending::Repetition => self.keeps_circling_seeds(),
            Ending::NoMove => true,
        };
        let mut finish = Finish { ending, position: *position, leftovers: [0; 2] };
        if keep_rows {
            finish.leftovers = Side::BOTH.map(|side| position.row(side));
            finish.position.houses = [0; 12];
            finish.position.stores =
                Side::BOTH.map(|side| position.store(side) + position.row(side));
        }
        Some(finish)
    }

    fn ending(self, position: &Position, earlier: &[Position]) -> Option<Ending> {
        // Stores only grow, so nothing from before the last capture can come round again.
        let mut since_capture =
            earlier.iter().rev().take_while(|past| past.stores == position.stores);
        if position.stores.iter().any(|&store| store >= MAJORITY)
            || position.stores == [SEEDS / 2; 2]
        {
            Some(Ending::Majority)
        } else if since_capture.any(|past| past == position) {
            Some(Ending::Repetition)
        } else if self.moves(position).next().is_none() {
            Some(Ending::NoMove)
        } else {
            None
        }
    }
}
