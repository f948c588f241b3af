use super::House;

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Owns the houses A to F.
    #[default]
    South,
    /// Owns the houses a to f.
    North,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::South, Side::North];

    pub const fn opponent(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    /// 0 for South and 1 for North.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The word used in links and by the command.
    pub const fn name(self) -> &'static str {
        match self {
            Side::South => "south",
            Side::North => "north",
        }
    }

    /// This side's row, in the direction of sowing.
    pub fn houses(self) -> impl DoubleEndedIterator<Item = House> + Clone {
        (0..6).map(move |column| House::ALL[self.index() * 6 + column])
    }
}
