//! What came in with a file.

use std::collections::BTreeMap;

use crate::common::links::GameId;
use crate::common::saves::{KeptGame, Library};
use crate::common::text::Message;
use crate::msg;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadReport {
    added: usize,
    updated: usize,
    /// They had been deleted where the file was saved.
    deleted: usize,
    parts: Vec<Part>,
    pub(super) cut_short: usize,
    pub(super) unreadable: usize,
    /// A feature that some of it needs could not be fetched.
    pub(super) is_partial: bool,
}

/// What there is besides games, in the order in which it is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Ladder,
    Lessons,
    Practice,
    Nights,
    Seats,
    Settings,
}

impl Part {
    pub fn under(key: &str) -> Part {
        match key.split('.').nth(1).unwrap_or_default() {
            "ladder" => Part::Ladder,
            "tutorial" | "strategy" => Part::Lessons,
            "puzzles" | "blunders" | "drill" | "explore" => Part::Practice,
            "night" | "season" | "night-names" | "room" | "guest" => Part::Nights,
            "seats" => Part::Seats,
            _ => Part::Settings,
        }
    }

    fn sentence(self) -> Message {
        match self {
            Part::Ladder => msg!("backup-loaded.ladder"),
            Part::Lessons => msg!("backup-loaded.lessons"),
            Part::Practice => msg!("backup-loaded.practice"),
            Part::Nights => msg!("backup-loaded.nights"),
            Part::Seats => msg!("backup-loaded.seats"),
            Part::Settings => msg!("backup-loaded.settings"),
        }
    }
}

impl LoadReport {
    pub fn sentences(&self) -> Vec<Message> {
        let counted =
            |count: usize, words: Message| (count > 0).then(|| words.with("count", count));
        let games = [
            counted(self.added, msg!("backup-loaded.added")),
            counted(self.updated, msg!("backup-loaded.updated")),
            counted(self.deleted, msg!("backup-loaded.deleted")),
        ];
        let troubles = [
            counted(self.cut_short, msg!("backup-loaded.cut-short")),
            counted(self.unreadable, msg!("backup-loaded.unreadable")),
            self.is_partial.then_some(msg!("backup-loaded.partial")),
        ];
        let parts = self.parts.iter().map(|part| Some(part.sentence()));
        let news = Vec::from_iter(games.into_iter().chain(parts).chain(troubles).flatten());
        let first =
            if news.is_empty() { msg!("backup-loaded.nothing") } else { msg!("backup-loaded") };
        [vec![first], news].concat()
    }

    pub(super) fn note(&mut self, part: Part) {
        if let Err(place) = self.parts.binary_search(&part) {
            self.parts.insert(place, part);
        }
    }

    pub(super) fn count_games(&mut self, before: &Library, after: &Library) {
        let mut games: BTreeMap<GameId, [Vec<&KeptGame>; 2]> = BTreeMap::new();
        for (when, library) in [before, after].into_iter().enumerate() {
            for line in library.games().iter().filter(|line| line.listed) {
                games.entry(line.id).or_default()[when].push(line);
            }
        }
        for [old, new] in games.values() {
            let is_new = |line: &&&KeptGame| old.iter().all(|it| it.record != line.record);
            let added = new.len().saturating_sub(old.len());
            self.added += added;
            self.updated += new.iter().filter(is_new).count().saturating_sub(added);
            self.deleted += old.len().saturating_sub(new.len());
        }
    }
}
