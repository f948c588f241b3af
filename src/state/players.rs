//! Who sits at the board, and how sentences speak of them.

use crate::engine::Level;
use crate::rules::{House, Side};

/// The longest name, in characters.
pub const MAX_NAME: usize = 60;

/// Longer names are shortened in sentences, which must fit under the board.
const NAME_IN_A_SENTENCE: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players {
    /// The visitor's side, which is drawn as the near row.
    pub near: Side,
    /// The near player's name and the far player's, as typed. Either may be empty.
    pub names: [String; 2],
    /// The far player's level, if that is the computer.
    pub computer: Option<Level>,
    /// The far player is a friend somewhere else, and moves travel by link.
    pub remote: bool,
    /// The players are "you" and "your opponent", and a lesson moves for both.
    pub in_a_lesson: bool,
}

impl Players {
    /// The name beside a row.
    pub fn label(&self, side: Side) -> String {
        let away = self.is_away(side);
        if away && self.computer.is_some() {
            return "Computer".into();
        }
        let compass = match side {
            Side::South => "South",
            Side::North => "North",
        };
        match self.given_name(side) {
            name if name.is_empty() && away => "Your friend".into(),
            name if name.is_empty() && self.is_you(side) => "You".into(),
            _ if self.in_a_lesson => "Opponent".into(),
            name if name.is_empty() => compass.to_owned(),
            name if self.computer.is_none() && name == self.given_name(side.opponent()) => {
                format!("{name} ({compass})")
            }
            name => name,
        }
    }

    /// "Ada", "South", "you" or "the computer".
    pub fn name(&self, side: Side) -> String {
        match self.computer {
            _ if self.is_you(side) => "you".into(),
            Some(_) => "the computer".into(),
            None if self.remote && self.given_name(side).is_empty() => "your friend".into(),
            None if self.in_a_lesson => "your opponent".into(),
            None => self.label(side),
        }
    }

    /// "Ada’s" or "your".
    pub fn possessive(&self, side: Side) -> String {
        if self.is_you(side) { "your".into() } else { format!("{}’s", self.name(side)) }
    }

    /// The possessive, for a player who has just been named.
    pub fn own(&self, side: Side) -> String {
        if self.computer.is_some() && side != self.near {
            "its".into()
        } else {
            self.possessive(side)
        }
    }

    /// "Ada captures" or "you capture", for a regular verb.
    pub fn does(&self, side: Side, verb: &str) -> String {
        format!("{} {verb}{}", self.name(side), if self.is_you(side) { "" } else { "s" })
    }

    /// A house with its owner, because c and C sound alike.
    pub fn house(&self, house: House) -> String {
        format!("{} {house}", self.possessive(house.owner()))
    }

    /// Trims the names, and cuts them to the limit.
    pub fn tidy_names(&mut self) {
        self.names.iter_mut().for_each(|name| *name = name.trim().chars().take(MAX_NAME).collect());
    }

    /// Whether this side's moves come from anywhere but this screen.
    pub fn is_away(&self, side: Side) -> bool {
        side != self.near && (self.computer.is_some() || self.remote)
    }

    pub fn is_you(&self, side: Side) -> bool {
        self.is_away(side.opponent()) || (self.in_a_lesson && side == self.near)
    }

    fn given_name(&self, side: Side) -> String {
        let typed = &self.names[usize::from(side != self.near)];
        let tidy = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        match tidy.char_indices().nth(NAME_IN_A_SENTENCE) {
            Some((cut, _)) => format!("{}…", tidy[..cut].trim_end()),
            None => tidy,
        }
    }
}
