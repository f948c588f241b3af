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

    /// Undone or redone until this many moves have been played, or as near as there are.
    pub fn after(&self, moves: usize) -> GameRecord {
        let (mut line, mut game) = (self.line(), self.game.clone());
        let undone = line.split_off(moves.min(line.len()));
        while game.moves().len() > line.len() {
            game.undo();
        }
        for &house in &line[game.moves().len()..] {
            game.play(house).expect("an undone move was legal");
        }
        GameRecord { game, undone, players: self.players.clone(), early_end: self.early_end }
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

    /// The game as it stands, whichever move is being looked at.
    pub fn record(&self) -> GameRecord {
        let (game, players) = (self.game.clone(), self.players.clone());
        let shown = GameRecord {
            game,
            undone: self.undone().collect(),
            players,
            early_end: self.early_end,
        };
        match self.latest {
            Some(latest) => shown.after(latest),
            None => shown,
        }
    }
}
