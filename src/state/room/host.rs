//! The host's end: it hears the guests, and tells the server whatever changes.

use std::collections::BTreeMap;
use std::mem::{replace, take};

use ayo_live::night::{
    GuestId, GuestNote, HostNews, LineEdit, PhoneTable, Poll, Publication, NightClient, RoomScene,
    TalkScene, ToServer,
};
use ayo_live::{ConnectionStatus, LiveRefusal, InviteCode};
use fastrand::Rng;

use super::ballot::Ballot;
use super::invitation::RoomInvitation;
use super::judge::NightJudge;
use super::register::{Register, RoomKeys};
use super::{RoomAction, Surroundings};
use crate::state::night::{Night, Season, night_id};
use crate::state::saves::{Saved, encode};

#[derive(Clone, Debug)]
pub struct RoomHost {
    pub register: Saved<Register>,
    /// Where phones can reach this laptop. `None` until the server has answered.
    pub addresses: Option<Vec<String>>,
    pub(super) line: NightClient,
    pub(super) night: Saved<Night>,
    pub(super) scene: RoomScene,
    season: Saved<Season>,
    /// `None` while another of the host's tabs leads.
    term: Option<u32>,
    wants_to_lead: bool,
    published: Published,
    has_changed: bool,
}

/// What the server has been told in this term.
#[derive(Clone, Debug, Default)]
struct Published {
    night: Vec<String>,
    scene: Option<RoomScene>,
    notes: BTreeMap<GuestId, GuestNote>,
    tables: Option<Vec<PhoneTable>>,
}

impl RoomHost {
    pub(super) fn open(around: &mut Surroundings) -> RoomHost {
        // The room belongs to a night, so even an empty one must have its id for good.
        let mut night = Saved::open_or(Night::new(night_id(around.chance)), around.saves);
        night.keep(around.saves);
        let mut host = RoomHost {
            register: Saved::open(around.saves),
            addresses: None,
            line: NightClient::new(around.new_code, around.new_secret, true),
            night,
            season: Saved::default(),
            scene: RoomScene::default(),
            term: None,
            wants_to_lead: true,
            published: Published::default(),
            has_changed: true,
        };
        host.catch_up(around);
        host
    }

    pub fn is_connected(&self) -> bool {
        self.line.status() == ConnectionStatus::Connected
    }

    /// `page` is where invitations lead, unless the laptop has an address in the room.
    pub fn invitation(&self, page: &str) -> Option<RoomInvitation> {
        let addresses = self.addresses.as_ref()?;
        let chosen = addresses.iter().find(|&it| Some(it) == self.register.address.as_ref());
        Some(RoomInvitation::new(self.line.room(), page, chosen.or(addresses.first())))
    }

    /// The votes on the question that is showing, if anyone in the room has a phone.
    pub(super) fn ballot(&self) -> Option<Ballot> {
        let talk = self.scene.talk.as_ref()?;
        Ballot::count(&self.register, talk.poll.as_ref()?, talk.is_closed)
    }

    pub(super) fn set_vote_closed(&mut self, is_closed: bool) {
        self.scene.talk.iter_mut().for_each(|talk| talk.is_closed = is_closed);
        self.has_changed = true;
    }

    pub(super) fn take_the_lead(&mut self) {
        if self.term.is_none() {
            self.wants_to_lead = true;
            self.line.send(&ToServer::Lead);
        }
    }

    pub(super) fn catch_up(&mut self, around: &mut Surroundings) {
        self.has_changed |=
            self.night.catch_up(around.saves) | self.register.catch_up(around.saves);
        let is_taken = self.line.status() == ConnectionStatus::Ended(LiveRefusal::CodeTaken);
        if is_taken || self.register.keys.is_none_or(|keys| keys.night != self.night.id) {
            let keys =
                RoomKeys { night: self.night.id, code: around.new_code, secret: around.new_secret };
            self.register.change(around.saves, |register| register.change_night(keys));
        }
        if let Some(keys) = self.register.keys.filter(|keys| keys.code != self.line.room()) {
            self.line = NightClient::new(keys.code, keys.secret, true);
            self.has_changed = true;
        }
    }

    pub(super) fn apply(&mut self, action: RoomAction, around: &mut Surroundings) {
        self.judge(around, |judge| match action {
            RoomAction::Order(order) => _ = judge.obey(order),
            RoomAction::SetHostCode(code) => judge.register.set_host_code(&code),
            RoomAction::ChooseAddress(address) => judge.register.address = Some(address),
            RoomAction::Ask(_) => {}
        });
    }

    pub(super) fn hear(&mut self, news: HostNews, is_first: bool, around: &mut Surroundings) {
        let HostNews { term, addresses, requests, results } = news;
        self.addresses = Some(addresses);
        if replace(&mut self.term, term) != term || is_first {
            (self.published, self.has_changed) = (Published::default(), true);
        }
        if is_first && self.wants_to_lead {
            self.take_the_lead();
        } else {
            self.wants_to_lead = term.is_some();
        }
        if !requests.is_empty() || !results.is_empty() {
            self.judge(around, |judge| {
                requests.into_iter().for_each(|(guest, request)| judge.hear(&guest, request));
                results.into_iter().for_each(|(code, seat)| _ = judge.finish_table(code, seat));
            });
        }
    }

    pub(super) fn settle(&mut self, mut talk: Option<TalkScene>, around: &mut Surroundings) {
        self.catch_up(around);
        if let (Some(talk), Some(before)) = (&mut talk, &self.scene.talk) {
            talk.is_closed = before.is_closed && before.poll == talk.poll;
        }
        if !take(&mut self.has_changed) && talk == self.scene.talk {
            return;
        }
        // Two tabs would draw two codes for one table.
        if self.term.is_some() {
            let mut chance = Rng::with_seed(around.chance);
            let new_code = || InviteCode::from_random(chance.u64(..).to_le_bytes());
            self.register.change(around.saves, |register| {
                register.follow(&self.night, new_code);
                talk.iter().for_each(|talk| register.forget_old_votes(talk));
            });
        }
        self.scene = RoomScene { talk, ..self.register.scene() };
        if let Some(term) = self.term.filter(|_| self.line.is_joined()) {
            self.publish(term);
        }
    }

    fn open_poll(&self) -> Option<&Poll> {
        self.scene.talk.as_ref().filter(|talk| !talk.is_closed)?.poll.as_ref()
    }

    fn judge(&mut self, around: &mut Surroundings, deed: impl FnOnce(&mut NightJudge)) {
        let (mut register, mut night) = ((*self.register).clone(), (*self.night).clone());
        self.season.catch_up(around.saves);
        let (poll, season, today) = (self.open_poll(), &*self.season, around.today);
        deed(&mut NightJudge { register: &mut register, night: &mut night, poll, season, today });
        if night != *self.night {
            around.saves.ask_to_keep();
            self.night.change(around.saves, |saved| *saved = night);
        }
        self.register.change(around.saves, |saved| *saved = register);
        self.has_changed = true;
    }

    /// The phones get the night's own save, cut at its commas so that only its end need be sent.
    fn publish(&mut self, term: u32) {
        let (register, told) = (&self.register, &mut self.published);
        let night = Vec::from_iter(encode(&*self.night).split_inclusive(',').map(str::to_owned));
        let tables = Some(register.tables.iter().map(|(_, table)| table.clone()).collect());
        let notes = register.guests.iter().map(|(id, guest)| (id.clone(), register.note(guest)));
        let publication = Publication {
            term,
            night: LineEdit::between(&told.night, &night),
            scene: Some(&self.scene).filter(|&scene| Some(scene) != told.scene.as_ref()).cloned(),
            notes: notes.filter(|(id, note)| told.notes.get(id) != Some(note)).collect(),
            tables: tables.clone().filter(|_| tables != told.tables),
        };
        told.notes.extend(publication.notes.clone());
        (told.night, told.scene, told.tables) = (night, Some(self.scene.clone()), tables);
        if publication != (Publication { term, ..Publication::default() }) {
            self.line.send(&ToServer::Publish(publication.into()));
        }
    }
}
