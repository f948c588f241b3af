//! The nights that are past, and the table that runs across them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::event::NightEvent;
use crate::night::{Night, NightKey, PersonId};
use crate::shop::Shop;
use crate::wall::{Tally, ranked};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Season {
    /// Oldest first. An earlier copy of the night on the wall may be among them.
    pub nights: Vec<Night>,
    /// Every copy that a deleted night continued, so that no merge brings it back.
    pub deleted: BTreeSet<NightKey>,
    pub shop: Shop,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeasonRow {
    pub id: PersonId,
    pub name: String,
    /// Those at which they played.
    pub nights: u32,
    pub nights_won: u32,
    /// Its crowns, wins, draws and games.
    pub record: Tally,
}

impl Season {
    pub fn of(nights: Vec<Night>) -> Season {
        Season { nights, ..Season::default() }
    }

    pub fn nights(&self) -> &[Night] {
        &self.nights
    }

    pub fn night(&self, key: NightKey) -> Option<&Night> {
        self.nights.iter().find(|night| night.key() == key)
    }

    /// Keeps these even if they were deleted, and returns them as they are kept.
    pub fn keep(&mut self, mut nights: Vec<Night>) -> Vec<Night> {
        for night in &mut nights {
            while self.deleted.contains(&night.key()) {
                night.record(NightEvent::BroughtBack);
            }
        }
        self.merge(Season::of(nights.clone()));
        nights
    }

    pub fn delete(&mut self, key: NightKey) -> Option<Night> {
        let night = self.night(key)?.clone();
        self.merge(Season { deleted: night.earlier_keys(), ..Season::default() });
        Some(night)
    }

    /// Every night but the one on the wall.
    pub fn before<'a>(&'a self, tonight: &'a Night) -> impl DoubleEndedIterator<Item = &'a Night> {
        self.nights.iter().filter(|night| !tonight.continues(night) && !night.is_empty())
    }

    /// Whether another copy of this night has parted ways with it.
    pub fn has_another_copy(&self, night: &Night, tonight: &Night) -> bool {
        self.before(tonight).chain([tonight]).any(|it| it.id == night.id && it.key() != night.key())
    }

    /// Of copies that have parted ways, only the one on the wall or else the fullest counts.
    pub fn counts(&self, night: &Night, tonight: &Night) -> bool {
        let rank = |it: &Night| (it.key() == tonight.key(), it.state.games().len(), it.key());
        let mut copies = self.before(tonight).chain([tonight]).filter(|it| it.id == night.id);
        !night.rehearsal && copies.all(|copy| rank(copy) <= rank(night))
    }

    /// Oldest first, with tonight at the end.
    pub fn counted<'a>(&'a self, tonight: &'a Night) -> impl Iterator<Item = &'a Night> {
        self.before(tonight).chain([tonight]).filter(|night| self.counts(night, tonight))
    }

    /// Everyone who has played, with their rank: by nights won, and then as in a night.
    pub fn table(&self, tonight: &Night) -> Vec<(usize, SeasonRow)> {
        let mut rows = BTreeMap::<PersonId, SeasonRow>::new();
        for night in self.counted(tonight) {
            // A night that was left without being ended has had its last game all the same.
            let is_over = night.id != tonight.id || night.state.has_ended();
            let champions = if is_over { night.state.champions() } else { Vec::new() };
            let champions =
                BTreeSet::from_iter(champions.into_iter().map(|it| night.person_id(it)));
            let mut seen = BTreeSet::new();
            for (person, id) in night.members() {
                let record = night.state.people()[person].record;
                if record.games > 0 {
                    let (row, is_first) = (rows.entry(id).or_default(), seen.insert(id));
                    row.nights += u32::from(is_first);
                    row.nights_won += u32::from(is_first && champions.contains(&Some(id)));
                    row.record.crowns += record.crowns;
                    row.record.wins += record.wins;
                    row.record.draws += record.draws;
                    row.record.games += record.games;
                }
            }
        }
        let people = self.people(tonight).into_iter();
        let rows = people
            .filter_map(|it| Some(SeasonRow { id: it.id, name: it.name, ..rows.remove(&it.id)? }));
        ranked(rows, |row| (row.nights_won, row.record.merit()))
    }

    /// The night as its story is told, in which nobody who had played before is a newcomer.
    pub fn without_regulars_as_newcomers(&self, night: &Night, tonight: &Night) -> Night {
        let (regulars, mut told) = (self.played_before(night, tonight), night.clone());
        for (person, id) in night.members() {
            if regulars.contains(&id) && night.state.people()[person].newcomer {
                Rc::make_mut(&mut told.state).unmark_newcomer(person);
            }
        }
        told
    }

    pub(crate) fn played_before(&self, night: &Night, tonight: &Night) -> BTreeSet<PersonId> {
        // A night with games and no date is from before nights had dates.
        let day = |it: &Night| {
            (it.date.or((it.state.games_played() == 0).then_some(u32::MAX)), it.changed.shown)
        };
        let earlier = self.counted(tonight).filter(|it| it.id != night.id && day(it) <= day(night));
        let players = earlier.flat_map(|night| {
            night.members().filter(|&(person, _)| night.state.people()[person].record.games > 0)
        });
        players.map(|(_, id)| id).collect()
    }
}
