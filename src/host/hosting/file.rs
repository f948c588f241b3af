//! A night or a season as a file, to open in another copy of the game.

use ayo_night::{Night, Season, Tonight};

use super::Hosting;
use crate::common::page::{Context, Download};

use crate::common::saves::{decode, encode};
use crate::common::text::Message;
use crate::msg;

const JSON: &str = "application/json";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightFileError {
    TooLarge,
    Unreadable,
}

impl NightFileError {
    pub fn message(self) -> Message {
        match self {
            NightFileError::TooLarge => {
                msg!("night-file-too-large", limit = NightFile::MAX_BYTES / 1_000_000)
            }
            NightFileError::Unreadable => msg!("night-file-unreadable"),
        }
    }
}

/// The nights in a file. The last was on the wall when it was saved.
#[derive(Clone, Debug, PartialEq)]
pub struct NightFile(pub Season);

/// What came of opening a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// How many nights joined the season, or grew.
    pub added: usize,
    /// One of them is now on the wall.
    pub shown: bool,
    /// Names, or the shop's details.
    pub changed_details: bool,
    /// Those that had been deleted here, and so were left out.
    pub deleted: Vec<Night>,
}

impl Imported {
    pub fn message(&self) -> Message {
        match (self.shown, self.added) {
            (false, 0) if self.changed_details => msg!("night-file-details"),
            (false, 0) if !self.deleted.is_empty() => msg!("night-file-nothing-new"),
            (shown, nights) => msg!("night-file-opened", shown = shown, nights = nights),
        }
    }
}

impl Hosting {
    pub fn import(&mut self, NightFile(file): NightFile, cx: &mut Context) -> Imported {
        let (before, was) = (self.season(&mut cx.saves).clone(), self.night().clone());
        let last = file.nights.last().map(Night::key);
        let deleted =
            file.nights.iter().filter(|it| before.deleted.contains(&it.key()) && !it.is_empty());
        let deleted = Vec::from_iter(
            deleted.filter(|it| !before.nights.iter().any(|own| own.continues(it))).cloned(),
        );

        cx.saves.ask_to_keep();
        self.season.change(&mut cx.saves, |season| season.merge(file));
        self.tonight.change(&mut cx.saves, |tonight| tonight.catch_up_with(&self.season));
        if let Some(night) =
            last.and_then(|key| self.season.night(key)).filter(|it| self.tonight.gives_way_to(it))
        {
            self.apply(super::NightChange::PutOnWall(night.key()), cx);
        }
        self.identify(&self.season.latest_names(self.night()), cx);
        self.after_change(true, cx);

        let (season, night) = (&*self.season, self.night());
        let is_new = |it: &&Night| it.key() != was.key() && before.night(it.key()).is_none();
        Imported {
            added: season.before(night).filter(is_new).count(),
            shown: night.key() != was.key(),
            changed_details: season.shop != before.shop
                || season.people(night) != before.people(&was),
            deleted,
        }
    }
}

impl NightFile {
    /// As much as a browser will store.
    pub const MAX_BYTES: usize = 5_000_000;

    /// It has tonight at its end.
    pub fn of_season(season: &Season, tonight: &Night) -> Download {
        let nights = season
            .nights
            .iter()
            .filter(|it| !tonight.continues(it))
            .chain([tonight])
            .cloned()
            .collect();
        Download {
            name: "ayo-season.json",
            kind: JSON,
            text: encode(&Season { nights, ..season.clone() }),
        }
    }

    /// The night as it is stored.
    pub fn of_night(night: &Night) -> Download {
        Download { name: "ayo-night.json", kind: JSON, text: encode(&Tonight::from(night.clone())) }
    }

    pub fn read(text: &str) -> Result<NightFile, NightFileError> {
        if text.len() > NightFile::MAX_BYTES {
            return Err(NightFileError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let night =
            || decode(text).map(|it: Tonight| Season::of([it.displaced, vec![it.night]].concat()));
        decode(text).or_else(night).map(NightFile).ok_or(NightFileError::Unreadable)
    }
}
