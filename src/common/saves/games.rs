//! The visitor's games. Each has a key of its own, so two tabs never write over each other's.

use std::cmp::Reverse;
use std::rc::Rc;

use ayo_live::InviteCode;
use indexmap::IndexMap;

use super::kept_game::KeptGame;
use super::lines::GameLines;
use super::store::{Saves, Stored, decode, encode};
use crate::common::Timestamp;
use crate::common::links::GameId;
use crate::common::table::GameRecord;

/// Stands for a kind of save in the notice about a game with a bad move.
pub const CUT_SHORT: &str = "cut-short";

/// Each seat at a live table is under this, a full stop and the table's code.
pub const SEATS: &str = "ayo.seats";

pub fn seat_key(code: InviteCode) -> String {
    format!("{SEATS}.{code}")
}

fn key_of(id: GameId) -> String {
    format!("{}.{id}", GameLines::KEY)
}

pub fn id_in(key: &str) -> Option<GameId> {
    GameId::read(key.strip_prefix(GameLines::KEY)?.strip_prefix('.')?)
}

impl Saves {
    /// It has no lines if it is unknown, or deleted.
    pub fn game(&mut self, id: GameId) -> GameLines {
        let key = key_of(id);
        self.text(&key).and_then(|text| self.open_game(&key, &text)).unwrap_or_default()
    }

    /// The stored game, if it is no longer `known`. It costs little enough to ask on every beat.
    pub fn changed_game(&mut self, id: GameId, known: &GameLines) -> Option<GameLines> {
        let text = self.text(&key_of(id)).filter(|text| *text != encode(known))?;
        self.open_game(&key_of(id), &text).filter(|stored| stored != known)
    }

    pub fn keep_lines(&mut self, id: GameId, lines: &GameLines) {
        self.write(&key_of(id), encode(lines));
        if !lines.is_unplayed() {
            self.ask_to_keep();
        }
    }

    /// Keeps `line` in place of `old`, or brings it back after `delete_game`.
    pub fn keep_game(&mut self, old: Option<&KeptGame>, line: KeptGame) {
        let (id, mut lines) = (line.id, self.game(line.id));
        lines.change(old, line);
        self.keep_lines(id, &lines);
    }

    pub fn delete_game(&mut self, line: &KeptGame) {
        let mut lines = self.game(line.id);
        lines.delete(line);
        self.keep_lines(line.id, &lines);
    }

    /// Removes the games in which nobody moved. They never left this device, so they leave no mark.
    pub fn forget_unplayed_games(&mut self, but: GameId) {
        for line in Library::open(self).games().iter().filter(|it| !it.listed && it.id != but) {
            if self.game(line.id).is_unplayed() {
                self.remove(&key_of(line.id));
            }
        }
    }

    /// Takes in the single game of the first release, unless it has been here before.
    pub fn adopt_single_game(&mut self, record: GameRecord, now: Timestamp) {
        let game = KeptGame::copy_of(record, now);
        if self.text(&key_of(game.id)).is_none() {
            self.keep_game(None, game);
        }
    }

    /// Moves that game, and this tab's copy of it, among the rest.
    pub fn migrate_single_game(&mut self, now: Timestamp) {
        let key = GameRecord::KEY;
        let latest = self.text(key).and_then(|text| self.open(key, &text));
        let this_tabs = self.tab.get(key).and_then(|text| decode(&text));
        if latest.is_none() && this_tabs.is_none() {
            return;
        }
        for record in [latest, this_tabs].into_iter().flatten() {
            self.adopt_single_game(record, now);
        }
        if !self.is_failing() {
            self.remove(key);
            self.tab.remove(key);
        }
    }

    /// One with a bad move is kept aside as it is, and goes on as far as that move.
    fn open_game(&mut self, key: &str, text: &str) -> Option<GameLines> {
        decode(text).or_else(|| {
            let mended = GameLines::legal_part(text);
            self.set_aside(if mended.is_some() { CUT_SHORT } else { GameLines::KEY }, key, text);
            mended.inspect(|lines| self.write(key, encode(lines)))
        })
    }
}

/// The games as this tab last read them, so that only those whose text has changed are opened.
#[derive(Default)]
struct ReadGames {
    by_id: IndexMap<GameId, (String, Vec<Rc<KeptGame>>)>,
    library: Library,
}

/// Every line that stands: unfinished first, and then the latest first.
#[derive(Clone, Debug, Default)]
pub struct Library(Rc<Vec<Rc<KeptGame>>>);

impl Library {
    pub fn open(saves: &mut Saves) -> Library {
        let read: Option<Box<ReadGames>> =
            saves.read_games.take().and_then(|it| it.downcast().ok());
        let ReadGames { mut by_id, mut library } = *read.unwrap_or_default();
        let (mut has_changed, mut present) = (false, 0);
        for key in saves.keys() {
            let Some((id, text)) = id_in(&key).and_then(|id| Some((id, saves.text(&key)?))) else {
                continue;
            };
            present += 1;
            if by_id.get(&id).is_none_or(|known| known.0 != text) {
                let game = saves.open_game(&key, &text).unwrap_or_default();
                let entry = |line: &KeptGame| Rc::new(KeptGame { id, ..line.clone() });
                by_id.insert(id, (text, game.standing().map(entry).collect()));
                has_changed = true;
            }
        }
        if present < by_id.len() {
            by_id.retain(|&id, _| saves.text(&key_of(id)).is_some());
            has_changed = true;
        }
        if has_changed {
            let mut games = Vec::from_iter(by_id.values().flat_map(|it| it.1.iter().cloned()));
            games.sort_by_key(|game| (game.is_finished(), Reverse(game.played), game.id));
            library = Library(Rc::new(games));
        }
        saves.read_games = Some(Box::new(ReadGames { by_id, library: library.clone() }));
        library
    }

    pub fn catch_up(&mut self, saves: &mut Saves) {
        *self = Library::open(saves);
    }

    pub fn games(&self) -> &[Rc<KeptGame>] {
        &self.0
    }
}
