//! The visitor's games. Each has a key of its own, so two tabs never write over each other's.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use ayo_live::InviteCode;
use serde::{Deserialize, Serialize};

use super::formats::GameFormat;
use super::store::{Saves, Stored, decode, encode};
use crate::common::Timestamp;
use crate::common::links::{GameId, GameLink, LiveLink, Origin, Route};
use crate::common::table::GameRecord;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub id: GameId,
    pub record: GameRecord,
    /// When it last changed.
    pub played: Timestamp,
    /// Until the visitor has made something of it, it is not listed, and the next new game takes
    /// its place.
    pub listed: bool,
    /// The game is waiting on a warning about its last move.
    pub warned: bool,
    /// Its result will count on the ladder: it began here from the opening position, has had one
    /// opponent throughout, and has not been counted yet.
    pub counts: bool,
    /// The live table whose board it is on.
    pub table: Option<InviteCode>,
}

#[derive(Serialize, Deserialize)]
pub struct KeptGameFormat {
    id: String,
    played: Timestamp,
    listed: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    warned: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    counts: bool,
    game: GameFormat,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<InviteCode>,
}

impl Stored for KeptGame {
    /// Followed by a full stop and the game's id.
    const KEY: &'static str = "ayo.games";
    const VERSION: u32 = 1;
    type Format = KeptGameFormat;

    fn to_format(&self) -> KeptGameFormat {
        let KeptGame { id, played, listed, counts, warned, table: room, .. } = *self;
        KeptGameFormat {
            id: id.to_string(),
            played,
            listed,
            counts,
            warned,
            room,
            game: self.record.to_format(),
        }
    }

    fn from_format(
        KeptGameFormat { id, played, listed, counts, warned, room, game }: KeptGameFormat,
    ) -> Option<KeptGame> {
        Some(KeptGame {
            id: GameId::read(&id)?,
            record: Stored::from_format(game)?,
            played,
            listed,
            warned,
            counts,
            table: room,
        })
    }
}

impl KeptGame {
    pub fn new(id: GameId, record: GameRecord, played: Timestamp) -> KeptGame {
        KeptGame { id, record, played, listed: true, warned: false, counts: false, table: None }
    }

    /// With an id that follows from the record, so that keeping it twice keeps it once.
    pub fn copy_of(record: GameRecord, played: Timestamp) -> KeptGame {
        let mut hasher = DefaultHasher::new();
        encode(&record).hash(&mut hasher);
        KeptGame::new(GameId::new(hasher.finish()), record, played)
    }

    pub fn is_finished(&self) -> bool {
        self.record.game.finish().is_some() || self.record.early_end.is_some()
    }

    /// What opens it.
    pub fn route(&self) -> Route {
        self.table
            .map_or_else(|| Route::Game(self.link()), |code| Route::Live(LiveLink::Table(code)))
    }

    pub fn link(&self) -> GameLink {
        let GameRecord { game, players, .. } = self.record.clone();
        match self.table {
            // Only its table may add to it.
            Some(_) => GameLink::apart(game, players),
            None => GameLink { game, players, origin: Origin::Resumed(self.id) },
        }
    }
}

fn key_of(id: GameId) -> String {
    format!("{}.{id}", KeptGame::KEY)
}

pub fn id_in(key: &str) -> Option<GameId> {
    GameId::read(key.strip_prefix(KeptGame::KEY)?.strip_prefix('.')?)
}

impl Saves {
    pub fn game(&mut self, id: GameId) -> Option<KeptGame> {
        self.open(&key_of(id), &self.text(&key_of(id))?)
    }

    /// The stored game, if it is no longer `known`. It costs little enough to ask on every beat.
    pub fn changed_game(&mut self, known: &KeptGame) -> Option<KeptGame> {
        let text = self.text(&key_of(known.id)).filter(|text| *text != encode(known))?;
        self.open(&key_of(known.id), &text)
    }

    pub fn keep_game(&mut self, game: &KeptGame) {
        self.write(&key_of(game.id), encode(game));
        if game.listed {
            self.ask_to_keep();
        }
    }

    pub fn delete_game(&mut self, id: GameId) {
        self.remove(&key_of(id));
    }

    /// Moves the single game of the first release, and this tab's copy of it, among the rest.
    pub fn migrate_single_game(&mut self, now: Timestamp) {
        let key = GameRecord::KEY;
        let latest = self.text(key).and_then(|text| self.open(key, &text));
        let this_tabs = self.tab.get(key).and_then(|text| decode(&text));
        if latest.is_none() && this_tabs.is_none() {
            return;
        }
        for record in [latest, this_tabs].into_iter().flatten() {
            let game = KeptGame::copy_of(record, now);
            if self.text(&key_of(game.id)).is_none() {
                self.keep_game(&game);
            }
        }
        if !self.is_failing() {
            self.remove(key);
            self.tab.remove(key);
        }
    }
}

/// Every kept game. Catching up opens only those whose text has changed.
#[derive(Clone, Debug, Default)]
pub struct Library(BTreeMap<GameId, (String, Rc<KeptGame>)>);

impl Library {
    pub fn open(saves: &mut Saves) -> Library {
        let mut library = Library::default();
        library.catch_up(saves);
        library
    }

    pub fn catch_up(&mut self, saves: &mut Saves) {
        let mut known = std::mem::take(&mut self.0);
        for key in saves.keys() {
            let Some((id, text)) = id_in(&key).and_then(|id| Some((id, saves.text(&key)?))) else {
                continue;
            };
            let unchanged = known.remove(&id).filter(|(old, _)| *old == text).map(|(_, game)| game);
            if let Some(game) = unchanged.or_else(|| saves.open(&key, &text).map(Rc::new)) {
                self.0.insert(id, (text, game));
            }
        }
    }

    /// Unfinished first, and then the latest first.
    pub fn games(&self) -> Vec<Rc<KeptGame>> {
        let mut games: Vec<_> = self.0.values().map(|(_, game)| Rc::clone(game)).collect();
        games.sort_by_key(|game| (game.is_finished(), !game.listed, Reverse(game.played)));
        games
    }
}
