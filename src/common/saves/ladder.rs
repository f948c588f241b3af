//! The visitor's record against each level. It is kept apart from the games, so it outlives them.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::formats::stored_as_itself;
use super::saved::Saved;
use super::store::Saves;
use crate::common::table::GameRecord;
use crate::engine::Level;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    levels: BTreeMap<Level, LevelRecord>,
}
stored_as_itself!(Ladder, "ayo.ladder");

impl Ladder {
    pub fn against(&self, level: Level) -> LevelRecord {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    /// The level above the strongest that has been beaten. `None` at the top.
    pub fn next(&self) -> Option<Level> {
        let beaten = Level::ALL.into_iter().rfind(|&level| self.against(level).won > 0);
        Level::ALL.into_iter().find(|&level| Some(level) > beaten)
    }
}

impl Saves {
    /// Adds a finished game against the computer to the ladder. The caller sees that it does so once.
    pub fn count_on_ladder(&mut self, GameRecord { game, players, .. }: &GameRecord) {
        let Some((level, finish)) = players.opponent.level().zip(game.finish()) else { return };
        let store = |side: Side| finish.position.store(side);
        let lead = store(players.near).cmp(&store(players.near.opponent()));
        Saved::<Ladder>::open(self).change(self, |ladder| {
            let LevelRecord { won, drawn, lost } = ladder.levels.entry(level).or_default();
            let count = match lead {
                Ordering::Greater => won,
                Ordering::Equal => drawn,
                Ordering::Less => lost,
            };
            *count = count.saturating_add(1);
        });
    }
}
