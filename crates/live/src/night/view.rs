//! What every phone is told: the wall, and no event. It is a header and a row for each person, and
//! only those that have changed are sent.

use ayo_night::{Day, Id, MAX_PEOPLE, Night, Person, PersonPlace, Sitting, Wall, WallSummary};
use ayo_rules::Rules;
use serde::{Deserialize, Serialize};

use super::request::{Door, ResultReport};
use super::talk::TalkScene;
use crate::{InviteCode, text};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightView {
    pub header: ViewHeader,
    /// By person.
    pub rows: Vec<ViewRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewHeader {
    pub title: String,
    pub date: Option<Day>,
    #[serde(with = "text")]
    pub rules: Rules,
    pub door: Door,
    /// How many rows there are.
    pub people: usize,
    pub wall: WallSummary,
    pub talk: Option<TalkScene>,
    /// The shop's. Its logo stays on the wall.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub thanks: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub link: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewRow {
    pub person: Person,
    pub place: PersonPlace,
    pub phone: PhoneStatus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhoneStatus {
    pub has_phone: bool,
    /// The live table that they are playing at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<InviteCode>,
    /// What they say of their game, until it is agreed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<ResultReport>,
}

/// Turns one view into another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ViewChange {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<ViewHeader>,
    pub rows: Vec<(Id, ViewRow)>,
}

impl NightView {
    /// With the door open, no talk and no phones.
    pub fn of(night: &Night) -> NightView {
        let Night { date, rules, ref state, .. } = *night;
        let (title, people, wall) = (night.title.clone(), state.people().len(), state.summary());
        let header = ViewHeader { title, date, rules, people, wall, ..ViewHeader::default() };
        let row = |(person, place): (&Person, PersonPlace)| ViewRow {
            person: person.clone(),
            place,
            phone: PhoneStatus::default(),
        };
        NightView { header, rows: state.people().iter().zip(state.places()).map(row).collect() }
    }

    /// All that a stranger is told while the door is closed.
    pub fn title_only(&self) -> NightView {
        let (title, door) = (self.header.title.clone(), Door::Closed);
        NightView { header: ViewHeader { title, door, ..ViewHeader::default() }, rows: Vec::new() }
    }

    /// What to send to someone who has `old`, or who has nothing. `None` if they are up to date.
    pub fn change_from(&self, old: Option<&NightView>) -> Option<ViewChange> {
        let is_new = |&(id, row): &(Id, &ViewRow)| old.and_then(|it| it.rows.get(id)) != Some(row);
        let rows = self.rows.iter().enumerate().filter(is_new).map(|(id, row)| (id, row.clone()));
        let header = old.is_none_or(|old| old.header != self.header).then(|| self.header.clone());
        Some(ViewChange { header, rows: rows.collect() }).filter(|it| *it != ViewChange::default())
    }

    pub fn apply(&mut self, ViewChange { header, rows }: ViewChange) {
        if let Some(header) = header {
            self.rows.resize(header.people.min(MAX_PEOPLE), ViewRow::default());
            self.header = header;
        }
        for (id, row) in rows {
            if let Some(old) = self.rows.get_mut(id) {
                *old = row;
            }
        }
    }

    /// `None` if it makes no sense.
    pub fn wall(&self) -> Option<Wall> {
        let people = self.rows.iter().map(|row| (row.person.clone(), row.place));
        Wall::from_parts(self.header.wall.clone(), people.collect())
    }

    pub fn has_phone(&self, person: Id) -> bool {
        self.rows.get(person).is_some_and(|row| row.phone.has_phone)
    }

    /// The live table of a sitting on phones.
    pub fn table(&self, sitting: Sitting) -> Option<InviteCode> {
        self.rows.iter().find_map(|row| match row.place {
            PersonPlace::Seated { sitting: own, .. } if own == sitting => row.phone.table,
            _ => None,
        })
    }

    pub fn reports(&self) -> impl Iterator<Item = (Id, ResultReport)> {
        self.rows.iter().enumerate().filter_map(|(id, row)| Some((id, row.phone.report?)))
    }
}
