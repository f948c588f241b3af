//! The nights that are past, and the table that runs across them.

use std::collections::BTreeMap;

use super::event::NightEvent;
use super::names::folded;
use super::night::{Night, NightId};
use super::wall::{Tally, ranked};
use crate::night::Day;

/// Every night but the one on the wall, oldest first. People are matched by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Season {
    pub nights: Vec<Night>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeasonRow {
    /// As it was last spelt.
    pub name: String,
    /// Those at which they played.
    pub nights: u32,
    pub nights_won: u32,
    /// Its crowns, wins, draws and games.
    pub record: Tally,
}

impl Season {
    pub fn nights(&self) -> &[Night] {
        &self.nights
    }

    pub fn nights_mut(&mut self) -> impl Iterator<Item = &mut Night> {
        self.nights.iter_mut()
    }

    pub fn night(&self, id: NightId) -> Option<&Night> {
        self.nights.iter().find(|night| night.id == id)
    }

    /// A night with nobody in it is not worth keeping.
    pub fn keep(&mut self, night: Night) {
        self.take(night.id);
        if !night.is_empty() {
            self.nights.push(night);
            self.nights.sort_by_key(|night| night.date.unwrap_or(u32::MAX));
        }
    }

    pub fn take(&mut self, id: NightId) -> Option<Night> {
        let place = self.nights.iter().position(|night| night.id == id)?;
        Some(self.nights.remove(place))
    }

    /// Everyone who has played, with their rank: by nights won, and then as in a night.
    pub fn table(&self, tonight: &Night) -> Vec<(usize, SeasonRow)> {
        let mut rows = BTreeMap::<String, SeasonRow>::new();
        for night in self.before(tonight).chain([tonight]) {
            // A night that was left without being ended has had its last game all the same.
            let is_over = night.id != tonight.id || night.state.has_ended();
            let champions = if is_over { night.state.champions() } else { Vec::new() };
            for (id, person) in night.state.players().filter(|(_, it)| it.record.games > 0) {
                let row = rows.entry(folded(&person.name)).or_default();
                row.name.clone_from(&person.name);
                row.nights += 1;
                row.nights_won += u32::from(champions.contains(&id));
                row.record.crowns += person.record.crowns;
                row.record.wins += person.record.wins;
                row.record.draws += person.record.draws;
                row.record.games += person.record.games;
            }
        }
        ranked(rows.into_values(), |row| (row.nights_won, row.record.merit()))
    }

    /// The people of earlier nights who have not been added tonight, in order of name.
    pub fn absentees(&self, tonight: &Night) -> Vec<String> {
        let people = self.before(tonight).flat_map(|night| night.state.players());
        let mut names: BTreeMap<_, _> =
            people.map(|(_, it)| (folded(&it.name), &it.name)).collect();
        tonight.state.players().for_each(|(_, it)| _ = names.remove(&folded(&it.name)));
        names.into_values().cloned().collect()
    }

    /// Whether there have been nights before, and this name played at none of them.
    fn is_newcomer(&self, name: &str) -> bool {
        let people = self.nights.iter().flat_map(|night| night.state.players());
        let mut played = people.filter(|(_, person)| person.record.games > 0).peekable();
        let name = folded(name);
        played.peek().is_some() && !played.any(|(_, person)| folded(&person.name) == name)
    }

    /// Storage may hold tonight in both places, if it refused one of two writes.
    pub fn before(&self, tonight: &Night) -> impl Iterator<Item = &Night> {
        self.nights.iter().filter(|night| night.id != tonight.id)
    }
}

impl Night {
    /// Records events as they happen, and returns whether all were taken. A name that is new to the
    /// season is marked as a newcomer's.
    pub fn record_tonight(
        &mut self,
        events: impl IntoIterator<Item = NightEvent>,
        season: &Season,
        today: Day,
    ) -> bool {
        let (had_results, mut all_taken) = (!self.state.games().is_empty(), true);
        for event in events {
            let is_new = matches!(&event, NightEvent::Join(name) if season.is_newcomer(name));
            let (person, taken) = (self.state.people().len(), self.record(event));
            all_taken &= taken;
            if taken && is_new {
                self.record(NightEvent::SetNewcomer(person, true));
            }
        }
        // A host may try the start on the day before.
        if self.state.has_started() && (self.date.is_none() || !had_results) {
            self.date = Some(today);
        }
        all_taken
    }
}
