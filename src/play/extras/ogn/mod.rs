//! Oware Game Notation, the `.ogn` records of Aualé: tags such as `[South "Ada"]`, then the moves.

mod date;
mod error;
mod library;
mod read;
mod tokens;
mod write;

pub use date::Date;
pub use error::RecordError;
pub use library::{KeptRecords, RecordSaver, SaveRecord};
pub use read::{MAX_BYTES, MAX_GAMES, read};

use crate::common::players::{Players, Seat};
use crate::common::table::{EarlyEnd, GameRecord};
use crate::rules::{Game, Rules, Side};

/// The only rules that the notation has.
pub const RULES: Rules = Rules::Oware;

/// A tag's value where nothing is known.
const UNKNOWN: &str = "?";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// South's and North's. Either may be empty.
    pub names: [String; 2],
    pub date: Option<Date>,
    pub early_end: Option<EarlyEnd>,
    /// It had more moves after the game had ended, and they are left out.
    pub plays_on: bool,
}

impl Record {
    pub fn of(GameRecord { game, players, early_end, .. }: &GameRecord) -> Record {
        let name = |side: Side| match players.seat(side) {
            Seat::Computer(level) => format!("Ayo ({})", level.name()),
            _ => players.name(side).to_owned(),
        };
        let (game, names) = (game.clone(), Side::BOTH.map(name));
        Record { game, names, date: None, early_end: *early_end, plays_on: false }
    }

    /// As a game between two people at this screen.
    fn to_keep(&self) -> GameRecord {
        let mut players = Players { names: self.names.clone(), ..Players::default() };
        players.tidy_names();
        GameRecord { early_end: self.early_end, ..GameRecord::new(self.game.clone(), players) }
    }
}
