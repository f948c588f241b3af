//! A guest's end: a copy of the night, and the requests that wait to be heard.

use ayo_live::night::{
    GuestAsk, GuestNews, GuestNote, GuestRefusal, GuestRequest, NightClient, RoomScene, ToServer, Vote,
};
use ayo_live::{ConnectionStatus, LiveRefusal, InviteCode, SeatSecret};

use super::Surroundings;
use super::pass::{GuestPass, GuestPasses};
use crate::state::Timestamp;
use crate::state::night::{Id, Night};
use crate::state::saves::{Saved, decode};

const MOST_UNSENT: usize = 20;
const REFUSAL_MS: Timestamp = 8000;

#[derive(Clone, Debug)]
pub struct RoomGuest {
    /// `None` until the host's page has been heard from.
    pub night: Option<Night>,
    pub scene: RoomScene,
    pub has_host: bool,
    pub(super) line: NightClient,
    pass: GuestPass,
    passes: Saved<GuestPasses>,
    /// The night's save, as this tab's socket has given it.
    pieces: Vec<String>,
    /// The last request that was sent on this socket.
    sent: Option<u32>,
    /// With when it came.
    refusal: Option<(GuestRefusal, Timestamp)>,
}

impl RoomGuest {
    /// The secret is saved before anything is asked with it.
    pub(super) fn open(room: InviteCode, around: &mut Surroundings) -> RoomGuest {
        let mut passes: Saved<GuestPasses> = Saved::open(around.saves);
        let pass = passes.to(room).cloned().unwrap_or_else(|| {
            let (outbox, note, night) = Default::default();
            let secret = around.new_secret;
            let pass = GuestPass { room, secret, outbox, note, night, changed_at: around.now };
            passes.change(around.saves, |passes| passes.keep(pass.clone()));
            pass
        });
        RoomGuest {
            night: decode(&pass.night),
            scene: RoomScene::default(),
            has_host: false,
            line: NightClient::new(room, pass.secret, false),
            pass,
            passes,
            pieces: Vec::new(),
            sent: None,
            refusal: None,
        }
    }

    pub fn code(&self) -> InviteCode {
        self.pass.room
    }

    /// It also holds their seat at a table on phones.
    pub fn secret(&self) -> SeatSecret {
        self.pass.secret
    }

    pub fn status(&self) -> ConnectionStatus {
        self.line.status()
    }

    pub fn note(&self) -> &GuestNote {
        &self.pass.note
    }

    pub fn person(&self) -> Option<Id> {
        let people = self.night.as_ref()?.state.people();
        self.pass.note.person.filter(|&it| people.get(it).is_some_and(|it| !it.is_removed()))
    }

    /// The names on the host's list that no phone has.
    pub fn free_names(&self) -> Vec<(Id, &str)> {
        let people = self.night.iter().flat_map(|night| night.state.players());
        let free = people.filter(|(person, _)| !self.scene.claimed.contains(person));
        free.map(|(person, it)| (person, it.name.as_str())).collect()
    }

    pub fn unheard(&self) -> impl DoubleEndedIterator<Item = &GuestAsk> {
        self.pass.outbox.iter().map(|request| &request.ask)
    }

    /// Their choice on this question, even if it is still on its way.
    pub fn vote_on(&self, poll: &str) -> Option<&Vote> {
        let unheard = self.unheard().rev().filter_map(|ask| match ask {
            GuestAsk::Vote(vote) => Some(vote),
            _ => None,
        });
        unheard.chain(&self.pass.note.vote).find(|vote| vote.poll == poll)
    }

    /// It stays beside the box for a name, and elsewhere passes.
    pub fn refusal(&self, now: Timestamp) -> Option<GuestRefusal> {
        let stays = self.person().is_none() && self.note().desk.is_none();
        self.refusal.filter(|&(_, since)| stays || now < since + REFUSAL_MS).map(|it| it.0)
    }

    /// Takes up what another tab has asked.
    pub(super) fn catch_up(&mut self, around: &mut Surroundings) {
        if self.passes.catch_up(around.saves)
            && let Some(other) = self.passes.to(self.code()).cloned()
        {
            if other.secret != self.pass.secret {
                return *self = RoomGuest::open(other.room, around);
            }
            if other.note.heard > self.pass.note.heard {
                self.pass.note = other.note;
            }
            let last = self.last_number();
            self.pass.outbox.extend(other.outbox.into_iter().filter(|it| it.number > last));
            self.pass.outbox.retain(|request| request.number > self.pass.note.heard);
        }
    }

    pub(super) fn ask(&mut self, ask: GuestAsk, around: &mut Surroundings) {
        if self.unheard().next_back() == Some(&ask) || self.pass.outbox.len() >= MOST_UNSENT {
            return;
        }
        let number = self.last_number() + 1;
        // Only the last of several votes matters.
        self.pass
            .outbox
            .pop_if(|last| matches!((&last.ask, &ask), (GuestAsk::Vote(_), GuestAsk::Vote(_))));
        self.pass.outbox.push(GuestRequest { number, ask });
        self.refusal = None;
        self.save(around);
    }

    pub(super) fn hear(&mut self, news: GuestNews, is_first: bool, around: &mut Surroundings) {
        let GuestNews { has_host, night, scene, note } = news;
        let before = self.pass.clone();
        self.has_host = has_host;
        self.sent.take_if(|_| is_first);
        if let Some(scene) = scene {
            self.scene = scene;
        }
        if let Some(edit) = night {
            edit.apply_to(&mut self.pieces);
            self.pass.night = self.pieces.concat();
            self.night = decode(&self.pass.night).or(self.night.take());
        }
        if let Some(note) = note {
            if (note.heard, note.refusal) != (before.note.heard, before.note.refusal) {
                self.refusal = note.refusal.map(|refusal| (refusal, around.now));
            }
            self.pass.outbox.retain(|request| request.number > note.heard);
            self.pass.note = note;
        }
        if self.pass != before {
            self.save(around);
        }
    }

    pub(super) fn settle(&mut self) {
        // A server that has lost its database knows the night again once its host is back.
        let is_under_way = self.night.as_ref().is_some_and(|night| !night.state.has_ended());
        if is_under_way && self.status() == ConnectionStatus::Ended(LiveRefusal::UnknownTable) {
            self.line.persist();
        }
        if let Some(next) = self.pass.outbox.first().filter(|_| self.line.is_joined())
            && self.sent.replace(next.number) != Some(next.number)
        {
            self.line.send(&ToServer::Request(next.clone()));
        }
    }

    fn last_number(&self) -> u32 {
        self.pass.outbox.last().map_or(self.pass.note.heard, |request| request.number)
    }

    fn save(&mut self, around: &mut Surroundings) {
        self.pass.changed_at = around.now;
        self.passes.change(around.saves, |passes| passes.keep(self.pass.clone()));
    }
}
