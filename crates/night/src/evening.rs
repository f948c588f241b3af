//! Recording tonight as it happens, with what the season knows of its people.

use std::collections::BTreeSet;

use crate::event::{Id, NightEvent};
use crate::names::{folded, likeness};
use crate::night::{Day, Identity, Night, PersonId};
use crate::regulars::KnownPerson;
use crate::season::Season;
use crate::state::{Removal, RemovalCause};

/// Someone at the door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub name: String,
    /// `None` for someone new.
    pub id: Option<PersonId>,
}

impl From<KnownPerson> for Arrival {
    fn from(KnownPerson { id, name, .. }: KnownPerson) -> Arrival {
        Arrival { name, id: Some(id) }
    }
}

/// A name on a host's list, and who it may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedName {
    pub name: String,
    pub known: Option<KnownPerson>,
}

impl ListedName {
    /// Whoever it is spelt like, but not as. The host says whether it is they.
    pub fn lookalike(&self) -> Option<&KnownPerson> {
        self.known.as_ref().filter(|it| it.name != self.name)
    }
}

impl Season {
    /// Nobody is matched twice, and an exact spelling has the first claim.
    pub fn recognise(&self, names: &[String], tonight: &Night) -> Vec<ListedName> {
        let mut people =
            Vec::from_iter(self.people(tonight).into_iter().map(|it| (likeness(&it.name), it)));
        people.sort_by_key(|(_, person)| person.tonight.is_none());
        let mut listed =
            Vec::from_iter(names.iter().map(|name| ListedName { name: name.clone(), known: None }));
        for is_exact in [true, false] {
            for ListedName { name, known } in listed.iter_mut().filter(|it| it.known.is_none()) {
                let plain = likeness(name);
                let fits = |(like, it): &(String, KnownPerson)| {
                    if is_exact { it.name == *name } else { *like == plain }
                };
                *known = people.iter().position(fits).map(|place| people.remove(place).1);
            }
        }
        listed
    }
}

impl Night {
    /// Whoever was removed tonight, and is now at the door.
    pub fn removed_as(&self, arrival: &Arrival) -> Option<Id> {
        let is_them = |person: Id, name: &str| match arrival.id {
            Some(id) => self.person_id(person) == Some(id),
            None => likeness(name) == likeness(&arrival.name),
        };
        let mut removed = self.state.removed().filter(|(person, it)| is_them(*person, &it.name));
        // A slip's name may well be another person's.
        let is_meant = |&(person, it): &(Id, &Removal)| {
            arrival.id.is_some()
                || it.cause == RemovalCause::Host
                || (it.name == arrival.name
                    && self.identities[person].joined_as == self.birth_id(person))
        };
        removed.find(is_meant).map(|(person, _)| person)
    }
}

/// Everything that is recorded through one of these is undone in one step.
pub struct Evening<'a> {
    night: &'a mut Night,
    season: &'a Season,
    today: Day,
    is_by_guest: bool,
    has_begun: bool,
    regulars: Option<BTreeSet<PersonId>>,
}

impl<'a> Evening<'a> {
    pub fn of_host(night: &'a mut Night, season: &'a Season, today: Day) -> Evening<'a> {
        Evening { night, season, today, is_by_guest: false, has_begun: false, regulars: None }
    }

    /// What a guest does for themselves is not the host's to undo.
    pub fn of_guest(night: &'a mut Night, season: &'a Season, today: Day) -> Evening<'a> {
        Evening { is_by_guest: true, ..Evening::of_host(night, season, today) }
    }

    /// Returns whether it was taken. A name that joins is that of whoever had it last, if anyone.
    pub fn record(&mut self, event: NightEvent) -> bool {
        let NightEvent::Join(name) = event else { return self.write(event) };
        let namesake = self
            .season
            .absentees(self.night)
            .into_iter()
            .find(|it| folded(&it.name) == folded(&name));
        self.admit(Arrival { name, id: namesake.map(|it| it.id) }).is_some()
    }

    /// Someone who has left or was removed comes back with their record.
    pub fn admit(&mut self, arrival: Arrival) -> Option<Id> {
        if let Some(person) = arrival.id.and_then(|id| self.night.member(id)) {
            self.write(NightEvent::Return(person));
            return Some(person);
        }
        if let Some(person) = self.night.removed_as(&arrival) {
            return self.write(NightEvent::Restore(person)).then_some(person);
        }
        let person = self.night.state.people().len();
        self.write(NightEvent::Join(arrival.name)).then_some(())?;
        if let Some(id) = arrival.id {
            self.night.identities[person] = Identity::new(id);
        }
        let regulars =
            self.regulars.get_or_insert_with(|| self.season.played_before(self.night, self.night));
        if !regulars.is_empty() && !arrival.id.is_some_and(|id| regulars.contains(&id)) {
            self.write(NightEvent::SetNewcomer(person, true));
        }
        Some(person)
    }

    fn write(&mut self, event: NightEvent) -> bool {
        let had_results = self.night.state.games_played() > 0;
        let is_taken = self.night.record(match (self.is_by_guest, self.has_begun) {
            (true, _) => event.aside(),
            (false, true) => event.also(),
            (false, false) => event,
        });
        self.has_begun |= is_taken;
        // A host may try the start on the day before.
        if is_taken && self.night.state.has_started() && (self.night.date.is_none() || !had_results)
        {
            self.night.date = Some(self.today);
        }
        is_taken
    }
}
