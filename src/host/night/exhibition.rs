//! The computer playing itself, slowly and for ever, while the room fills.

use std::time::Duration;

use crate::common::players::Players;
use crate::common::settings::Speed;
use crate::common::table::{Clock, Playback, Table, TableAction};
use crate::engine::{Level, quick_move};
use crate::rules::{Game, Position, Rules};

const BETWEEN_MOVES: Duration = Duration::from_secs(2);
const BETWEEN_GAMES: Duration = Duration::from_secs(8);

/// It holds only the game in hand, so a whole evening of it needs no more memory than a minute.
#[derive(Clone, Debug, PartialEq)]
pub struct Exhibition {
    table: Table,
    last_step: Duration,
}

impl Exhibition {
    pub fn new(rules: Rules, now: Duration) -> Exhibition {
        let game = Game::new(rules, Position::default());
        Exhibition { table: Table::new(game, Players::default()), last_step: now }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// When the next step should be taken.
    pub fn due(&self) -> Duration {
        let pause =
            if self.table.game().finish().is_some() { BETWEEN_GAMES } else { BETWEEN_MOVES };
        self.table.playback().map_or(self.last_step + pause, Playback::due)
    }

    /// Shows the next beat, makes the next move, or sets out the seeds again.
    pub fn step(&mut self, now: Duration, chance: u32) {
        let (clock, game) = (Clock { now, speed: Speed::Slow }, self.table.game());
        if self.table.playback().is_some() {
            self.table.apply(TableAction::Tick(self.due()), clock);
        } else if let Some(house) = quick_move(game, Level::Casual, chance.into()) {
            self.table.play(house, clock);
        } else {
            *self = Exhibition::new(game.rules(), now);
        }
        self.last_step = now;
    }
}
