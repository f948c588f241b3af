//! All that is stored, as one file to carry to another device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::report::{LoadReport, Part};
use crate::common::Timestamp;
use crate::common::links::Feature;
use crate::common::saves::{
    CoachProgress, GameLines, Library, PREFIX, Saves, Stored, decode, encode, id_in, owner_of,
    stored_as_itself,
};
use crate::common::table::GameRecord;
use crate::common::text::Message;
use crate::msg;

/// In the key of a save that was kept aside.
const ASIDE: &str = ".unreadable.";

/// A night that is not the one on the wall goes here.
const SEASON: &str = "ayo.season";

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

    /// The features that must be here before all of it can be merged.
    pub fn features_missing(&self, saves: &Saves) -> Vec<Feature> {
        let mut missing = Vec::new();
        for feature in self.saves.keys().filter_map(|key| owner_of(key)) {
            if !missing.contains(&feature) && !saves.has_kinds_of(feature) {
                missing.push(feature);
            }
        }
        missing
    }

    pub fn merge_into(self, saves: &mut Saves, now: Timestamp) -> LoadReport {
        let (before, mut report) = (Library::open(saves), LoadReport::default());
        let missing = self.features_missing(saves);
        for (key, text) in &self.saves {
            if let Some((key, _)) = key.split_once(ASIDE) {
                saves.copy_aside(key, text);
            } else if owner_of(key).is_some_and(|feature| missing.contains(&feature)) {
                report.is_partial = true;
            } else if merge_save(key, text, now, saves, &mut report).is_none() {
                saves.copy_aside(key, text);
                match id_in(key).and_then(|_| GameLines::legal_part(text)) {
                    Some(mended) => {
                        saves.merge_in(key, &encode(&mended));
                        report.cut_short += 1;
                    }
                    None => report.unreadable += 1,
                }
            }
        }
        report.count_games(&before, &Library::open(saves));
        saves.ask_to_keep();
        report
    }
}

/// `None` if it cannot be read.
fn merge_save(
    key: &str,
    text: &str,
    now: Timestamp,
    saves: &mut Saves,
    report: &mut LoadReport,
) -> Option<()> {
    if key == GameRecord::KEY {
        saves.adopt_single_game(decode(text)?, now);
    } else if id_in(key).is_some() {
        if saves.text(key).as_deref() != Some(text) && !decode::<GameLines>(text)?.is_unplayed() {
            saves.merge_in(key, text)?;
        }
    } else {
        let solved = |saves: &Saves| saves.peek::<CoachProgress>().map_or(0, |it| it.solved.len());
        let (season, puzzles) = (saves.text(SEASON), solved(saves));
        let is_news = saves.merge_in(key, text)?;
        if key == CoachProgress::KEY && solved(saves) > puzzles {
            report.note(Part::Practice);
        } else if is_news || (key != SEASON && saves.text(SEASON) != season) {
            report.note(Part::under(key));
        }
    }
    Some(())
}
