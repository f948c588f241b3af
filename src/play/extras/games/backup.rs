//! All that is stored, as one file to carry to another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::common::saves::{KeptGame, PREFIX, Saves, decode, encode, id_in, stored_as_itself};
use crate::common::text::Message;
use crate::msg;

/// Each save's text by its key, so that every one keeps its own version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    saves: BTreeMap<String, String>,
}
stored_as_itself!(Backup, "ayo.backup");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Unreadable,
}

impl BackupError {
    pub fn message(self) -> Message {
        match self {
            BackupError::TooLarge => {
                msg!("backup-too-large", limit = Backup::MAX_BYTES / 1_000_000)
            }
            BackupError::Unreadable => msg!("backup-unreadable"),
        }
    }
}

impl Backup {
    /// Several times what a browser will store.
    pub const MAX_BYTES: usize = 20_000_000;

    pub fn of(saves: &Saves) -> Backup {
        let keys = saves.keys().into_iter().filter(|key| key.starts_with(PREFIX));
        Backup { saves: keys.filter_map(|key| Some((key.clone(), saves.text(&key)?))).collect() }
    }

    pub fn text(&self) -> String {
        encode(self)
    }

    pub fn read(text: &str) -> Result<Backup, BackupError> {
        if text.len() > Backup::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let mut backup: Backup =
            decode(text.trim_start_matches('\u{feff}')).ok_or(BackupError::Unreadable)?;
        backup.saves.retain(|key, _| key.starts_with(PREFIX));
        Ok(backup)
    }

    /// Adds all that replaces nothing. Returns how many games that was, and what is left: things of
    /// which this device has a different copy.
    pub fn add_to(self, saves: &mut Saves) -> (usize, Option<Backup>) {
        let (mut games, mut left) = (0, BTreeMap::new());
        for (key, text) in self.saves {
            match (id_in(&key).and_then(|_| decode::<KeptGame>(&text)), saves.text(&key)) {
                (Some(game), _) => games += usize::from(add_game(game, saves)),
                (None, None) => saves.write(&key, text),
                (None, Some(own)) if own == text || id_in(&key).is_some() => {}
                (None, Some(_)) => _ = left.insert(key, text),
            }
        }
        (games, (!left.is_empty()).then_some(Backup { saves: left }))
    }

    pub fn replace_in(self, saves: &mut Saves) {
        self.saves.into_iter().for_each(|(key, text)| saves.write(&key, text));
    }
}

/// Of two copies of a game the longer stays, and if they have parted ways both do.
fn add_game(game: KeptGame, saves: &mut Saves) -> bool {
    let game = match saves.game(game.id) {
        _ if !game.listed => return false,
        Some(own)
            if own.record.game == game.record.game && game.is_finished() && !own.is_finished() =>
        {
            game
        }
        Some(own) if own.record.includes(&game.record.game) => return false,
        Some(own) if !game.record.includes(&own.record.game) => {
            let copy = KeptGame::copy_of(game.record, game.played);
            if saves.game(copy.id).is_some() {
                return false;
            }
            copy
        }
        _ => game,
    };
    saves.keep_game(&game);
    true
}
