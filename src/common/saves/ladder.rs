//! The visitor's record against each level. It is kept apart from the games, so it outlives them.

use std::cmp::Ordering;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::kept_game::KeptGame;
use super::kinds::union;
use super::saved::Saved;
use super::store::{Saves, Stored};
use crate::common::links::GameId;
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
    /// The counts of version 1, whose games had no ids.
    levels: IndexMap<Level, LevelRecord>,
    /// Each game since: its level, `won`, `drawn` or `lost`, and an id, with spaces between.
    #[serde(default)]
    results: Vec<String>,
}

impl Stored for Ladder {
    const KEY: &'static str = "ayo.ladder";
    const VERSION: u32 = 2;
    type Format = Ladder;

    fn to_format(&self) -> Ladder {
        self.clone()
    }

    fn from_format(ladder: Ladder) -> Option<Ladder> {
        Some(ladder)
    }

    fn migrate(version: u32, text: &str) -> Option<Ladder> {
        serde_json::from_str(text).ok().filter(|_| version == 1)
    }

    fn merge(earlier: Ladder, later: Ladder, _: &mut Saves) -> Ladder {
        let larger = |one: LevelRecord, other: LevelRecord| LevelRecord {
            won: one.won.max(other.won),
            drawn: one.drawn.max(other.drawn),
            lost: one.lost.max(other.lost),
        };
        let levels = Level::ALL.into_iter().filter_map(|level| {
            let counts =
                [&earlier, &later].into_iter().filter_map(|it| it.levels.get(&level).copied());
            Some((level, counts.reduce(larger)?))
        });
        Ladder { levels: levels.collect(), results: union(earlier.results, later.results) }
    }
}

impl Ladder {
    pub fn against(&self, level: Level) -> LevelRecord {
        let count = |earlier: u32, outcome: &str| {
            let start = format!("{} {outcome} ", level.name());
            self.results
                .iter()
                .filter(|it| it.starts_with(&start))
                .fold(earlier, |sum, _| sum.saturating_add(1))
        };
        let LevelRecord { won, drawn, lost } = self.levels.get(&level).copied().unwrap_or_default();
        LevelRecord {
            won: count(won, "won"),
            drawn: count(drawn, "drawn"),
            lost: count(lost, "lost"),
        }
    }

    /// The level above the strongest that has been beaten. `None` at the top.
    pub fn next(&self) -> Option<Level> {
        let beaten = Level::ALL.into_iter().rfind(|&level| self.against(level).won > 0);
        Level::ALL.into_iter().find(|&level| Some(level) > beaten)
    }
}

impl Saves {
    /// Adds a finished game against the computer to the ladder. Two lines of one game are two results.
    pub fn count_on_ladder(&mut self, kept: &KeptGame) {
        let GameRecord { game, players, .. } = &kept.record;
        let Some((level, finish)) = players.opponent.level().zip(game.finish()) else { return };
        let store = |side: Side| finish.position.store(side);
        let outcome = match store(players.near).cmp(&store(players.near.opponent())) {
            Ordering::Greater => "won",
            Ordering::Equal => "drawn",
            Ordering::Less => "lost",
        };
        let id = GameId::of(&format!("{} {}", kept.id, game.notation()));
        let result = vec![format!("{} {outcome} {id}", level.name())];
        Saved::<Ladder>::open(self)
            .change(self, |it| it.results = union(std::mem::take(&mut it.results), result));
    }
}
