//! Who fills the two seats, and how messages speak of them.

pub use ayo_live::MAX_NAME;

use crate::common::named::Named;
use crate::common::text::{Argument, Message};
use crate::engine::Level;
use crate::msg;
use crate::rules::{Game, House, Rules, Side};

/// A sentence must fit under the board, so it takes only as many of a name's words as fit this.
const NAME_IN_A_SENTENCE: usize = 16;

/// Where one side's moves come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this screen.
    #[default]
    Here,
    Computer(Level),
    /// A friend on another device.
    Elsewhere,
    /// Someone at a live table, whose moves come from the server.
    Live,
    /// A lesson, a puzzle's defence or a line that is being shown.
    Script,
}

impl Seat {
    pub fn level(self) -> Option<Level> {
        if let Seat::Computer(level) = self { Some(level) } else { None }
    }

    /// The far seat, as links and saves give it.
    pub fn of(opponent: Opponent, remote: bool) -> Seat {
        opponent.map_or(if remote { Seat::Elsewhere } else { Seat::Here }, Seat::Computer)
    }
}

/// A choice of opponent: the computer at a level, or a friend.
pub type Opponent = Option<Level>;

impl Named for Opponent {
    const CHOICES: &'static [Opponent] = &[
        None,
        Some(Level::Gentle),
        Some(Level::Beginner),
        Some(Level::Casual),
        Some(Level::Strong),
        Some(Level::Expert),
        Some(Level::Perfect),
    ];

    fn word(self) -> &'static str {
        self.map_or("friend", Level::name)
    }
}

/// Who a game is between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players {
    /// The visitor's side, which is drawn as the near row.
    pub near: Side,
    pub opponent: Seat,
    /// The near player's name and the far player's, as typed. Either may be empty.
    pub names: [String; 2],
}

impl Players {
    pub fn against(opponent: Seat) -> Players {
        Players { opponent, ..Players::default() }
    }

    pub fn seat(&self, side: Side) -> Seat {
        if side == self.near { Seat::Here } else { self.opponent }
    }

    pub fn is_you(&self, side: Side) -> bool {
        side == self.near && self.opponent != Seat::Here
    }

    /// The coach keeps out of a game with someone who cannot see that it is being asked.
    pub fn allow_help(&self, game: &Game) -> bool {
        self.opponent != Seat::Elsewhere || game.finish().is_some()
    }

    /// As typed. The computer has none, whatever a friend in its seat was called.
    pub fn name(&self, side: Side) -> &str {
        match self.seat(side) {
            Seat::Here | Seat::Elsewhere | Seat::Live => {
                self.names[usize::from(side != self.near)].trim()
            }
            Seat::Computer(_) | Seat::Script => "",
        }
    }

    /// The name beside a row.
    pub fn label(&self, side: Side) -> Message {
        let who = if self.name(side).is_empty() { self.who(side) } else { "named" };
        msg!("player-label", who = who, name = self.called(side, |name| name.to_owned()))
    }

    /// A player, as a value for a sentence.
    pub fn player(&self, side: Side) -> Message {
        msg!("player", who = self.who(side), name = self.called(side, shortened))
    }

    /// A house with its owner, because c and C sound alike.
    pub fn house(&self, house: House) -> Message {
        let (who, name) = (self.who(house.owner()), self.called(house.owner(), shortened));
        msg!("house", who = who, name = name, letter = house)
    }

    /// Trims the names, and cuts them to the limit.
    pub fn tidy_names(&mut self) {
        self.names.iter_mut().for_each(|name| *name = name.trim().chars().take(MAX_NAME).collect());
    }

    fn who(&self, side: Side) -> &'static str {
        match self.seat(side) {
            _ if self.is_you(side) => "you",
            Seat::Computer(_) => "computer",
            Seat::Script => "opponent",
            Seat::Elsewhere | Seat::Live if self.name(side).is_empty() => "friend",
            Seat::Here | Seat::Elsewhere | Seat::Live => "named",
        }
    }

    /// The side stands in for a missing name, and tells two of the same apart.
    fn called(&self, side: Side, form: fn(&str) -> String) -> Argument {
        let (own, other) = (self.name(side), self.name(side.opponent()));
        let compass = msg!("side", side = side.name());
        if own.is_empty() {
            compass.into()
        } else if own == other {
            msg!("player-with-side", name = form(own), side = compass).into()
        } else if form(own) == form(other) {
            own.to_owned().into()
        } else {
            form(own).into()
        }
    }
}

fn shortened(name: &str) -> String {
    let mut words = name.split_whitespace();
    let mut short = words.next().unwrap_or_default().to_owned();
    for word in words {
        if short.chars().count() + 1 + word.chars().count() > NAME_IN_A_SENTENCE {
            break;
        }
        short = format!("{short} {word}");
    }
    match short.char_indices().nth(NAME_IN_A_SENTENCE + 4) {
        Some((cut, _)) => format!("{}…", &short[..cut]),
        None => short,
    }
}

/// What a new game is played with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub players: Players,
}

impl Default for Setup {
    /// A new visitor meets the gentlest computer.
    fn default() -> Setup {
        Setup { rules: Rules::Ayo, players: Players::against(Seat::Computer(Level::Gentle)) }
    }
}
