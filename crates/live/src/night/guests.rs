//! What the host's page keeps of the phones at its night.

use std::collections::BTreeMap;
use std::mem::replace;

use ayo_night::{Id, Night, NightId, Sitting, is_on_phones};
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
    /// That name is this person's, whom another phone has.
    pub reclaims: Option<Id>,
    pub vote: Option<Vote>,
    pub report: Option<ResultReport>,
    pub is_host: bool,
    /// How often they have changed the queue.
    pub changes: u8,
    /// The host has removed or refused a name of theirs, so the next one waits too.
    pub needs_approval: bool,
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
        if self.door == Door::Closed {
            self.door = Door::Open;
        }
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

    /// Lets go of what the night has moved on from, and gives each pair on phones a table.
    pub fn follow(&mut self, night: &Night, mut new_code: impl FnMut() -> InviteCode) {
        let state = &night.state;
        for guest in self.records.values_mut() {
            let is_gone =
                |&mut person: &mut Id| state.people().get(person).is_none_or(|it| it.is_removed());
            if guest.person.take_if(is_gone).is_some() {
                (guest.needs_approval, guest.refusal) = (true, Some(GuestRefusal::TurnedAway));
            }
            let sitting = guest.person.and_then(|person| state.sitting_of(person));
            guest.report.take_if(|report| Some(report.sitting) != sitting);
        }
        let on_phones = state.occupied().filter(|&(board, _)| is_on_phones(board));
        let tables = on_phones.filter_map(|(board, pair)| {
            let seat = |person| {
                Some((self.guest_of(person)?.0.clone(), SeatName::new(state.name(person))))
            };
            let (sitting, players) = (state.sitting(board)?, [seat(pair[0])?, seat(pair[1])?]);
            let is_theirs = |(at, table): &&(Sitting, PhoneTable)| {
                *at == sitting
                    && table.players.iter().zip(&players).all(|(one, other)| one.0 == other.0)
            };
            let kept = self.tables.iter().find(is_theirs).cloned();
            kept.or_else(|| {
                Some((sitting, PhoneTable { code: new_code(), rules: night.rules, players }))
            })
        });
        self.tables = tables.collect();
    }

    /// A question that is asked again, after others, starts with no votes.
    pub fn forget_old_votes(&mut self, TalkScene { poll, answer, .. }: &TalkScene) {
        let is_current = |vote: &Vote| poll.iter().chain(answer).any(|it| it.id == vote.poll);
        for guest in self.records.values_mut().filter(|_| poll.is_some()) {
            guest.vote.take_if(|vote| !is_current(vote));
        }
    }

    pub fn view(&self, night: &Night, talk: Option<TalkScene>) -> NightView {
        let mut view = NightView::of(night);
        (view.header.door, view.header.talk) = (self.door, talk);
        for (person, report) in self.records.values().filter_map(|it| Some((it.person?, it.report)))
        {
            let sitting = night.state.sitting_of(person);
            let table = self.tables.iter().find(|it| Some(it.0) == sitting).map(|it| it.1.code);
            if let Some(row) = view.rows.get_mut(person) {
                row.phone = PhoneStatus { has_phone: true, table, report };
            }
        }
        view
    }

    pub fn note(&self, guest: &GuestRecord) -> GuestNote {
        let GuestRecord { heard, refusal, person, waiting, vote, is_host, .. } = guest.clone();
        let desk = is_host.then(|| HostDesk { waiting: self.waiting_names() });
        GuestNote { heard, refusal, person, waiting, vote, desk }
    }
}
