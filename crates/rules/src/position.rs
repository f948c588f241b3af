use super::{House, NotationError, Side};

/// The seeds in every game.
pub const SEEDS: u8 = 48;

/// The houses, the stores and the player to move. It always holds 48 seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) houses: [u8; 12],
    pub(crate) stores: [u8; 2],
    pub(crate) to_move: Side,
}

impl Position {
    /// Four seeds in every house.
    pub const fn start(to_move: Side) -> Position {
        Position { houses: [4; 12], stores: [0; 2], to_move }
    }

    /// A position from its houses, A to f, and South's and North's stores.
    pub fn new(
        houses: [u8; 12],
        stores: [u8; 2],
        to_move: Side,
    ) -> Result<Position, NotationError> {
        let total: u32 = houses.iter().chain(&stores).copied().map(u32::from).sum();
        if total == u32::from(SEEDS) {
            Ok(Position { houses, stores, to_move })
        } else {
            Err(NotationError::SeedTotal(total))
        }
    }

    /// The seeds in each house, A to f.
    pub const fn houses(&self) -> [u8; 12] {
        self.houses
    }

    /// The seeds in South's store and in North's.
    pub const fn stores(&self) -> [u8; 2] {
        self.stores
    }

    pub const fn seeds(&self, house: House) -> u8 {
        self.houses[house.index()]
    }

    pub const fn store(&self, side: Side) -> u8 {
        self.stores[side.index()]
    }

    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    /// The seeds in all of one side's houses.
    pub fn row(&self, side: Side) -> u8 {
        side.houses().map(|house| self.seeds(house)).sum()
    }

    pub(crate) fn scoop(&mut self, house: House) -> u8 {
        std::mem::take(&mut self.houses[house.index()])
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start(Side::South)
    }
}
