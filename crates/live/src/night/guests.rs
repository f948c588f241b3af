//! What the host's page keeps of the phones at its night.

use std::collections::BTreeMap;
use std::mem::replace;

use ayo_night::{
    Id, Night, NightId, PersonId, RemovalCause, Season, Sitting, Undoable, is_on_phones,
};
use serde::{Deserialize, Serialize};

use super::message::PhoneTable;
use super::note::{GuestNote, GuestRefusal, HostDesk};
use super::request::{Door, GuestId, ResultReport, Vote};
use super::talk::TalkScene;
use super::view::{NightView, PhoneStatus};
use crate::{InviteCode, Milliseconds, SeatName, SeatSecret};

pub const SHORTEST_HOST_CODE: usize = 6;
const MOST_EARLIER_NIGHTS: usize = 2;
/// The rest are shown as these are dealt with, so that a host's note stays small.
pub(super) const MOST_WAITING_SHOWN: usize = 40;
pub(super) const MOST_NAMESAKES: usize = 3;
const MOST_PAUSED_TABLES: usize = 64;
pub const MAX_HOST_CODE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guests {
    pub keys: Option<NightKeys>,
    pub door: Door,
    /// Empty until the host has chosen one.
    pub host_code: String,
    /// Each wrong try at that code adds to this, whichever phone it came from.
    #[serde(default)]
    pub(super) locked_until: Milliseconds,
    /// Which of the laptop's addresses is on the wall.
    pub address: Option<String>,
    #[serde(rename = "guests")]
    pub records: BTreeMap<GuestId, GuestRecord>,
    pub tables: Vec<(Sitting, PhoneTable)>,
    /// Those whose game has lost a phone or been called off, and may yet go on.
    #[serde(default)]
    paused_tables: Vec<(Sitting, PhoneTable)>,
    /// A host may put another night on the wall for a moment, and come back to this one.
    earlier: Vec<(NightKeys, BTreeMap<GuestId, GuestRecord>)>,
}

/// Each night has a code of its own, so last month's phones are not this month's guests.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightKeys {
    pub night: NightId,
    pub code: InviteCode,
    pub secret: SeatSecret,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuestRecord {
    /// The number of their last request, and why it was refused if it was.
    pub heard: u32,
    pub refusal: Option<GuestRefusal>,
    pub person: Option<Id>,
    /// A name that waits for approval.
    pub waiting: Option<String>,
    /// Whose name that is, if they are known.
    pub waiting_as: Option<PersonId>,
    /// Who they were until that person was removed, and will be again if that is undone.
    pub was: Option<Id>,
    /// Their person came in with this phone, and goes if it disowns them.
    pub brought_person: bool,
    pub question: Option<NameQuestion>,
    pub vote: Option<Vote>,
    pub report: Option<ResultReport>,
    pub is_host: bool,
    /// How often they have changed the queue.
    pub changes: u8,
    /// The host has removed or refused a name of theirs, so the next one waits too.
    pub needs_approval: bool,
}

/// "Are you Adé?"
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NameQuestion {
    pub typed: String,
    pub namesakes: Vec<(PersonId, String)>,
    /// A host is adding someone else.
    pub is_for_another: bool,
}

/// The door, and who had which name, before the host changed them.
#[derive(Clone, Debug, PartialEq)]
pub struct GuestsBefore {
    door: Door,
    records: Vec<(GuestId, GuestRecord)>,
}

impl GuestRecord {
    pub fn has_joined(&self) -> bool {
        self.person.is_some() || self.waiting.is_some()
    }
}

/// Letter case, spaces and dashes do not count.
pub fn plain_code(typed: &str) -> String {
    typed
        .chars()
        .filter(|it| !it.is_whitespace() && *it != '-')
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn is_a_host_code(typed: &str) -> bool {
    plain_code(typed).chars().count() >= SHORTEST_HOST_CODE
}

impl Guests {
    /// Changes to another night: the keys and guests that it had, or else these keys.
    pub fn change_night(&mut self, keys: NightKeys) {
        let earlier = self.earlier.iter().position(|(it, _)| it.night == keys.night);
        let (keys, guests) = earlier.map_or((keys, BTreeMap::new()), |it| self.earlier.remove(it));
        let left = self.keys.replace(keys).zip(Some(replace(&mut self.records, guests)));
        self.earlier
            .extend(left.filter(|(it, guests)| it.night != keys.night && !guests.is_empty()));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER_NIGHTS));
        self.tables.clear();
        self.paused_tables.clear();
        if self.door == Door::Closed {
            self.door = Door::Open;
        }
    }

    /// No phone that either copy knows is forgotten. Of one phone, the record that has heard more stands.
    pub fn merge(earlier: Guests, mut later: Guests) -> Guests {
        let keeps_hosts = earlier.host_code == later.host_code;
        for (keys, records) in
            earlier.earlier.into_iter().chain(earlier.keys.zip(Some(earlier.records)))
        {
            let own = match later.earlier.iter().position(|it| it.0.night == keys.night) {
                _ if later.keys == Some(keys) => &mut later.records,
                Some(place) if later.earlier[place].0 == keys => &mut later.earlier[place].1,
                None if later.earlier.len() < MOST_EARLIER_NIGHTS
                    && later.keys.is_none_or(|it| it.night != keys.night) =>
                {
                    later.earlier.insert(0, (keys, BTreeMap::new()));
                    &mut later.earlier[0].1
                }
                _ => continue,
            };
            for (id, mut guest) in records {
                if own.get(&id).is_none_or(|it| it.heard < guest.heard) {
                    guest.person.take_if(|person| {
                        own.iter().any(|(other, it)| *other != id && it.person == Some(*person))
                    });
                    guest.is_host &= keeps_hosts;
                    own.insert(id, guest);
                }
            }
        }
        later
    }

    /// Phones that gave the old code are a host's no longer.
    pub fn set_host_code(&mut self, typed: &str) {
        self.host_code = if is_a_host_code(typed) { plain_code(typed) } else { String::new() };
        self.locked_until = 0;
        let earlier = self.earlier.iter_mut().flat_map(|(_, guests)| guests.values_mut());
        for guest in self.records.values_mut().chain(earlier) {
            guest.is_host = false;
        }
    }

    pub fn has_host_code(&self) -> bool {
        !self.host_code.is_empty()
    }

    pub fn hosts_phones(&self) -> usize {
        self.records.values().filter(|guest| guest.is_host).count()
    }

    pub fn guest_of(&self, person: Id) -> Option<(&GuestId, &GuestRecord)> {
        self.records.iter().find(|(_, guest)| guest.person == Some(person))
    }

    pub fn waiting_names(&self) -> Vec<(GuestId, String)> {
        self.records
            .iter()
            .filter_map(|(id, it)| Some((id.clone(), it.waiting.clone()?)))
            .take(MOST_WAITING_SHOWN)
            .collect()
    }

    /// What would bring these back to how they were. `None` if the host has changed nothing.
    pub fn changes_since(&self, before: &Guests) -> Option<GuestsBefore> {
        let has_changed = |(id, was): &(&GuestId, &GuestRecord)| {
            self.records
                .get(*id)
                .is_some_and(|it| (it.person, &it.waiting) != (was.person, &was.waiting))
        };
        let records =
            before.records.iter().filter(has_changed).map(|(id, it)| (id.clone(), it.clone()));
        Some(GuestsBefore { door: before.door, records: records.collect() })
            .filter(|it| it.door != self.door || !it.records.is_empty())
    }

    pub fn put_back(&mut self, GuestsBefore { door, records }: GuestsBefore) {
        self.door = door;
        for (id, was) in records {
            was.person.into_iter().for_each(|person| self.release(person));
            let guest = self.records.entry(id).or_default();
            *guest =
                GuestRecord { heard: guest.heard, is_host: guest.is_host, refusal: None, ..was };
        }
    }

    pub(super) fn release(&mut self, person: Id) {
        for guest in self.records.values_mut().filter(|it| it.person == Some(person)) {
            (guest.person, guest.vote, guest.report) = (None, None, None);
        }
    }

    /// Keeps each phone with its person, and gives each pair on phones a table.
    pub fn follow(&mut self, night: &Night, new_code: impl FnMut() -> InviteCode) {
        self.follow_people(night);
        self.follow_tables(night, new_code);
    }

    pub(super) fn follow_people(&mut self, night: &Night) {
        let state = &night.state;
        let is_here = |person: Id| state.people().get(person).is_some_and(|it| !it.is_removed());
        let mut taken = Vec::from_iter(self.records.values().filter_map(|it| it.person));
        for guest in self.records.values_mut() {
            if let Some(person) =
                guest.was.take_if(|it| is_here(*it)).filter(|it| !taken.contains(it))
            {
                (guest.person, guest.waiting, guest.refusal, guest.needs_approval) =
                    (Some(person), None, None, false);
                taken.push(person);
            }
            let Some(gone) = guest.person.take_if(|it| !is_here(*it)) else { continue };
            guest.was = Some(gone);
            match state.removal(gone).map(|it| it.cause) {
                Some(RemovalCause::UnitedWith(other)) if !taken.contains(&other) => {
                    guest.person = Some(other);
                    taken.push(other);
                }
                Some(RemovalCause::UnitedWith(_)) => {}
                _ => (guest.needs_approval, guest.refusal) = (true, Some(GuestRefusal::TurnedAway)),
            }
        }
    }

    fn follow_tables(&mut self, night: &Night, mut new_code: impl FnMut() -> InviteCode) {
        let (state, mut known) = (&night.state, std::mem::take(&mut self.paused_tables));
        known.append(&mut self.tables);
        for (board, pair) in state.occupied().filter(|&(board, _)| is_on_phones(board)) {
            let seat = |person| {
                Some((self.guest_of(person)?.0.clone(), SeatName::new(state.name(person))))
            };
            let (Some(sitting), Some(south), Some(north)) =
                (state.sitting(board), seat(pair[0]), seat(pair[1]))
            else {
                continue;
            };
            let table = match known
                .iter()
                .position(|it| it.0 == sitting)
                .map(|place| known.remove(place).1)
            {
                Some(table) if table.players[0].0 == south.0 && table.players[1].0 == north.0 => {
                    table
                }
                earlier => PhoneTable {
                    code: new_code(),
                    rules: earlier.as_ref().map_or(night.rules, |it| it.rules),
                    players: [south, north],
                    continues: earlier.map(|it| it.code),
                },
            };
            self.tables.push((sitting, table));
        }
        known.retain(|(sitting, _)| state.games().iter().all(|game| game.sitting != *sitting));
        self.paused_tables = known.split_off(known.len().saturating_sub(MOST_PAUSED_TABLES));
    }

    /// A question that is asked again, after others, starts with no votes.
    pub fn forget_old_votes(&mut self, TalkScene { poll, answer, .. }: &TalkScene) {
        let is_current = |vote: &Vote| poll.iter().chain(answer).any(|it| it.id == vote.poll);
        for guest in self.records.values_mut().filter(|_| poll.is_some()) {
            guest.vote.take_if(|vote| !is_current(vote));
        }
    }

    pub fn view(&self, night: &Night, season: &Season, talk: Option<TalkScene>) -> NightView {
        let mut view = match night.state.has_ended() {
            true => NightView::of(&season.without_regulars_as_newcomers(night, night)),
            false => NightView::of(night),
        };
        (view.header.thanks, view.header.link) =
            (season.shop.thanks.to_string(), season.shop.link.to_string());
        (view.header.door, view.header.talk) = (self.door, talk);
        for (person, report) in self.records.values().filter_map(|it| Some((it.person?, it.report)))
        {
            let sitting = night.state.sitting_of(person);
            let table = self.tables.iter().find(|it| Some(it.0) == sitting).map(|it| it.1.code);
            if let Some(row) = view.rows.get_mut(person) {
                let report = report.filter(|it| Some(it.sitting) == sitting);
                row.phone = PhoneStatus { has_phone: true, table, report };
            }
        }
        view
    }

    pub fn note(&self, guest: &GuestRecord, night: &Night, undo: Option<Undoable>) -> GuestNote {
        let GuestRecord { heard, refusal, person, waiting, vote, is_host, question, .. } =
            guest.clone();
        let id = person.and_then(|person| night.person_id(person));
        // One who has been removed or renamed since is no longer named.
        let is_current = |id, name: &str| {
            let person = night.identities().iter().position(|it| *it.id == id);
            person.is_none_or(|it| {
                night.state.people()[it].name == name
                    || night.state.removal(it).is_some_and(|it| it.cause != RemovalCause::Host)
            })
        };
        let namesakes = question
            .map(|it| it.namesakes)
            .filter(|all| all.iter().all(|(id, name)| is_current(*id, name)));
        let namesakes = namesakes.into_iter().flatten().map(|(_, name)| name).collect();
        let desk = is_host.then(|| HostDesk { waiting: self.waiting_names(), undo });
        GuestNote { heard, refusal, person, id, namesakes, waiting, vote, desk }
    }
}
