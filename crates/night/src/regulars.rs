//! The people of a season: finding them by a name, renaming them, and joining or parting two.

use std::collections::BTreeMap;

use crate::dated::Milliseconds;
use crate::event::Id;
use crate::hash::fixed_id;
use crate::names::{NamesError, clean_name, folded, likeness};
use crate::night::{Identity, Night, NightId, NightKey, PersonId};
use crate::season::Season;
use crate::wall::Wall;

/// Someone who is at tonight's night, or was at an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownPerson {
    pub id: PersonId,
    pub name: String,
    /// Their number tonight.
    pub tonight: Option<Id>,
}

/// Who one of a night's people is to be, and what they are to be called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identification {
    night: NightId,
    person: Id,
    joined_as: PersonId,
    id: PersonId,
    name: String,
}

impl Wall {
    /// Whoever has this name, in any letter case.
    pub fn named(&self, name: &str) -> Option<Id> {
        let name = folded(name);
        self.players().find(|(_, person)| folded(&person.name) == name).map(|(person, _)| person)
    }

    /// The name that was typed, unless someone here but its owner has it.
    pub fn free_name(&self, typed: &str, owner: Option<Id>) -> Result<String, NamesError> {
        let name = clean_name(typed)?;
        match self.named(&name) {
            other @ Some(_) if other != owner => Err(NamesError::Taken(name)),
            _ => Ok(name),
        }
    }
}

impl Night {
    /// Everyone who has not been removed.
    pub fn members(&self) -> impl Iterator<Item = (Id, PersonId)> {
        self.state.players().filter_map(|(person, _)| Some((person, self.person_id(person)?)))
    }

    pub fn member(&self, id: PersonId) -> Option<Id> {
        self.members().find(|it| it.1 == id).map(|it| it.0)
    }

    /// Returns what would put them back.
    pub fn identify(
        &mut self,
        changes: &[Identification],
        now: Milliseconds,
    ) -> Vec<Identification> {
        let mut were = Vec::new();
        for change in changes.iter().filter(|it| it.night == self.id).collect::<Vec<_>>() {
            if self.identities.get(change.person).is_some_and(|it| it.joined_as == change.joined_as)
            {
                let was = self.identification(change.person);
                let Identity { id, name, .. } = &mut self.identities[change.person];
                id.set(change.id, now);
                if change.name != was.name {
                    name.set(Some(change.name.clone()), now);
                }
                were.push(was);
            }
        }
        self.show_names();
        were
    }

    fn identification(&self, person: Id) -> Identification {
        let (Identity { joined_as, id, .. }, name) =
            (&self.identities[person], self.state.known_name(person));
        Identification {
            night: self.id,
            person,
            joined_as: *joined_as,
            id: **id,
            name: name.into(),
        }
    }
}

impl Season {
    /// In order of name. A rehearsal's people are not among them, unless it is tonight.
    pub fn people(&self, tonight: &Night) -> Vec<KnownPerson> {
        let mut latest = BTreeMap::<PersonId, (Milliseconds, &str)>::new();
        for night in self.before(tonight).filter(|night| !night.rehearsal).chain([tonight]) {
            for (person, id) in night.members() {
                let named = (night.identities[person].name.changed_at(), night.state.name(person));
                let known = latest.entry(id).or_insert(named);
                if named.0 >= known.0 {
                    *known = named;
                }
            }
        }
        let here = BTreeMap::from_iter(tonight.members().map(|(person, id)| (id, person)));
        let known = |(id, (_, name)): (PersonId, (_, &str))| KnownPerson {
            id,
            name: name.into(),
            tonight: here.get(&id).copied(),
        };
        let mut people = Vec::from_iter(latest.into_iter().map(known));
        people.sort_by_cached_key(|person| (likeness(&person.name), person.name.clone()));
        people
    }

    /// The people of earlier nights who have not been added tonight.
    pub fn absentees(&self, tonight: &Night) -> Vec<KnownPerson> {
        self.people(tonight).into_iter().filter(|person| person.tonight.is_none()).collect()
    }

    /// Whoever has this id, or had it before they were joined with someone else.
    pub fn person(&self, id: PersonId, tonight: &Night) -> Option<KnownPerson> {
        let identities = self.before(tonight).chain([tonight]).flat_map(Night::identities);
        let became = identities.filter(|it| it.joined_as == id).map(|it| *it.id);
        let people = self.people(tonight);
        [id].into_iter().chain(became).find_map(|id| people.iter().find(|it| it.id == id).cloned())
    }

    /// Those whom this name may mean, with tonight's first.
    pub fn lookalikes(&self, name: &str, tonight: &Night) -> Vec<KnownPerson> {
        let (mut people, plain) = (self.people(tonight), likeness(name));
        people.retain(|person| likeness(&person.name) == plain);
        people.sort_by_key(|person| (person.tonight.is_none(), person.name != name));
        people
    }

    /// Pairs with like names who were never at one night, and so may be one person.
    pub fn possible_doubles(&self, tonight: &Night) -> Vec<[KnownPerson; 2]> {
        let have_met = |[one, other]: &[KnownPerson; 2]| {
            self.counted(tonight)
                .any(|night| night.member(one.id).and(night.member(other.id)).is_some())
        };
        let people = self.people(tonight);
        let pairs = people.windows(2).filter(|it| likeness(&it[0].name) == likeness(&it[1].name));
        pairs.map(|it| [it[0].clone(), it[1].clone()]).filter(|pair| !have_met(pair)).collect()
    }

    /// Gives someone the name that was typed, unless another at one of their nights has it.
    pub fn renaming(
        &self,
        id: PersonId,
        typed: &str,
        tonight: &Night,
    ) -> Result<Vec<Identification>, NamesError> {
        let name = clean_name(typed)?;
        for night in self.before(tonight).chain([tonight]).filter(|it| it.member(id).is_some()) {
            if night.state.named(&name).is_some_and(|other| night.person_id(other) != Some(id)) {
                return Err(NamesError::Taken(name));
            }
        }
        let renamed = |it| Identification { name: name.clone(), ..it };
        Ok(self.appearances(id, tonight).into_iter().map(renamed).collect())
    }

    /// Makes someone another person, at every night.
    pub fn uniting(
        &self,
        from: PersonId,
        into: &KnownPerson,
        tonight: &Night,
    ) -> Vec<Identification> {
        let united = |it| Identification { id: into.id, name: into.name.clone(), ..it };
        self.appearances(from, tonight).into_iter().map(united).collect()
    }

    /// Whoever was at this night was someone else. If two were joined, it is the one who was.
    pub fn parting(&self, id: PersonId, key: NightKey, tonight: &Night) -> Vec<Identification> {
        let mut all = self.appearances(id, tonight);
        let night = self.before(tonight).chain([tonight]).find(|it| it.key() == key);
        let there = all.iter().filter(|it| night.is_some_and(|night| night.id == it.night));
        let Some(parted) = there.max_by_key(|it| it.joined_as != id).cloned() else {
            return Vec::new();
        };
        if parted.joined_as == id {
            let id = fixed_id([format!("{} {} parted from {id}", parted.night, parted.person)]);
            return vec![Identification { id, ..parted }];
        }
        all.retain(|it| it.joined_as == parted.joined_as);
        let name =
            night.and_then(|it| it.state.name_at_joining(parted.person)).unwrap_or(&parted.name);
        all.into_iter()
            .map(|it| Identification { id: it.joined_as, name: name.into(), ..it })
            .collect()
    }

    /// Gives tonight's people the names that they were last given, as at another laptop.
    pub fn latest_names(&self, tonight: &Night) -> Vec<Identification> {
        let renamed = |KnownPerson { name, tonight: person, .. }| {
            let was = tonight.identification(person?);
            tonight.state.named(&name).is_none().then_some(Identification { name, ..was })
        };
        self.people(tonight).into_iter().filter_map(renamed).collect()
    }

    fn appearances(&self, id: PersonId, tonight: &Night) -> Vec<Identification> {
        let mut found = Vec::new();
        for night in self.before(tonight).chain([tonight]) {
            let people = (0..night.identities.len()).filter(|&it| night.person_id(it) == Some(id));
            found.extend(people.map(|person| night.identification(person)));
        }
        found
    }
}
