//! A table as it is kept between visits.

use super::{EarlyEnd, Table};
use crate::common::players::Players;
use crate::rules::{Game, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub game: Game,
    /// The moves that Redo would play, in order.
    pub undone: Vec<House>,
    pub players: Players,
    pub early_end: Option<EarlyEnd>,
}

impl GameRecord {
    pub fn new(game: Game, players: Players) -> GameRecord {
        GameRecord { game, undone: Vec::new(), players, early_end: None }
    }

    /// Every move, those that were undone included.
    pub fn line(&self) -> Vec<House> {
        [self.game.moves(), &self.undone].concat()
    }

    /// Whether `game` is this one, or an earlier stage of it.
    pub fn includes(&self, game: &Game) -> bool {
        (self.game.rules(), self.game.start()) == (game.rules(), game.start())
            && self.line().starts_with(game.moves())
    }
}

impl Table {
    pub fn resume(GameRecord { game, mut undone, players, early_end }: GameRecord) -> Table {
        undone.reverse();
        Table { undone, early_end, ..Table::new(game, players) }
    }

    pub fn record(&self) -> GameRecord {
        let (game, players) = (self.game.clone(), self.players.clone());
        GameRecord { game, undone: self.undone().collect(), players, early_end: self.early_end }
    }
}
