use super::Side;

/// One of the twelve houses. A move is named by the house that it scoops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// A to F, then a to f: the order of sowing.
    pub const ALL: [House; 12] = {
        let mut all = [House(0); 12];
        let mut index = 0;
        while index < 12 {
            all[index] = House(index as u8);
            index += 1;
        }
        all
    };

    /// Its place in [`House::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place in its owner's row, from 0 to 5.
    pub const fn column(self) -> usize {
        self.index() % 6
    }

    pub const fn owner(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    /// The house that faces it across the board.
    pub const fn opposite(self) -> House {
        House(11 - self.0)
    }

    /// The house after it, anticlockwise.
    pub const fn next(self) -> House {
        House(if self.0 == 11 { 0 } else { self.0 + 1 })
    }

    pub const fn previous(self) -> House {
        House(if self.0 == 0 { 11 } else { self.0 - 1 })
    }

    pub const fn letter(self) -> char {
        b"ABCDEFabcdef"[self.index()] as char
    }

    pub fn from_letter(letter: char) -> Option<House> {
        House::ALL.into_iter().find(|house| house.letter() == letter)
    }
}
