//! The host's end of a night's socket: it hears the guests, and tells the server whatever changes.

use std::collections::BTreeMap;
use std::mem::{replace, take};

use ayo_live::night::{
    Door, FromServer, GuestId, GuestNote, Guests, HostNews, NightClient, NightJudge, NightKeys,
    NightView, PhoneTable, Publication, Referral, TalkScene, ToServer,
};
use ayo_live::{ConnectionStatus, InviteCode, LiveRefusal, SocketEvent};
use ayo_night::{Night, NightId, Season, Tonight, Undoable, Wall};
use fastrand::Rng;

use super::invitation::invitation;
use crate::common::night::{ShownNight, run_night_socket};
use crate::common::page::{Ballot, Context, Invitation, Needs, OwnAction};
use crate::common::saves::Saved;
use crate::common::text::Message;
use crate::msg;

pub struct PhoneHost {
    pub guests: Saved<Guests>,
    /// Where phones can reach this laptop. `None` until the server has answered.
    pub addresses: Option<Vec<String>>,
    pub shown: ShownNight,
    client: NightClient,
    /// The night that `shown` was made from.
    shown_from: Night,
    talk: Option<TalkScene>,
    /// `None` while another of the host's tabs leads.
    term: Option<u32>,
    wants_to_lead: bool,
    published: Published,
    has_changed: bool,
    /// The server could not open a table for a pair on phones.
    lacks_a_table: bool,
}

/// What the server has been told in this term.
#[derive(Default)]
struct Published {
    view: Option<NightView>,
    notes: BTreeMap<GuestId, GuestNote>,
    tables: Option<Vec<PhoneTable>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PhonesAction {
    SetHostCode(String),
    ChooseAddress(String),
}

impl OwnAction for PhonesAction {}

impl PhoneHost {
    pub(super) fn open(tonight: &mut Saved<Tonight>, cx: &mut Context) -> PhoneHost {
        // The code belongs to a night, so even an empty one must have its id for good.
        tonight.keep(&mut cx.saves);
        let night = &tonight.night;
        let mut host = PhoneHost {
            guests: Saved::open(&mut cx.saves),
            addresses: None,
            shown: ShownNight::of(night),
            client: NightClient::new(cx.new_code(), cx.new_secret(), true),
            shown_from: night.clone(),
            talk: None,
            term: None,
            wants_to_lead: true,
            published: Published::default(),
            has_changed: true,
            lacks_a_table: false,
        };
        host.catch_up(night.id, cx);
        host
    }

    /// `None` until the server has answered.
    pub fn invitation(&self, cx: &Context) -> Option<Invitation> {
        let addresses = self.addresses.as_ref()?;
        let chosen = addresses.iter().find(|&it| Some(it) == self.guests.address.as_ref());
        let obstacle = match self.client.status() {
            ConnectionStatus::Connected => {
                (self.guests.door == Door::Closed).then(|| msg!("room-invitation.closed"))
            }
            _ => Some(msg!("room-invitation.reconnecting")),
        };
        let (code, page) = (self.client.code(), cx.visit.live_address()?);
        Some(Invitation { obstacle, ..invitation(code, page, chosen.or(addresses.first())) })
    }

    /// What the server has refused, for the host to read.
    pub fn trouble(&self) -> Option<Message> {
        match self.client.status() {
            ConnectionStatus::Connected => self.lacks_a_table.then(|| msg!("room-refused.table")),
            ConnectionStatus::Reconnecting(None) => None,
            ConnectionStatus::Reconnecting(Some(why)) | ConnectionStatus::Ended(why) => {
                Some(match why {
                    LiveRefusal::PageTooOld => msg!("room-refused.page-too-old"),
                    LiveRefusal::ServerTooOld => msg!("room-refused.server-too-old"),
                    LiveRefusal::NightTooLarge | LiveRefusal::TooLarge => {
                        msg!("room-refused.too-large")
                    }
                    _ => msg!("room-refused"),
                })
            }
        }
    }

    pub(super) fn ballot(&self) -> Option<Ballot> {
        let talk = self.talk.as_ref()?;
        let poll = talk.poll.as_ref()?;
        let voters = self.guests.records.values().filter(|guest| guest.has_joined());
        let choices =
            voters.map(|it| Some(it.vote.as_ref().filter(|it| it.poll == poll.id)?.answer));
        Ballot::count(&Vec::from_iter(choices), talk.is_closed)
    }

    pub(super) fn set_vote_closed(&mut self, is_closed: bool) {
        self.talk.iter_mut().for_each(|talk| talk.is_closed = is_closed);
        self.has_changed = true;
    }

    /// Someone has used this tab, so it is the one on the wall.
    pub(super) fn take_the_lead(&mut self) {
        if self.term.is_none() {
            self.wants_to_lead = true;
            self.client.send(&ToServer::Lead);
        }
    }

    pub(super) fn catch_up(&mut self, night: NightId, cx: &mut Context) {
        self.has_changed |= self.guests.catch_up(&mut cx.saves);
        let is_taken = self.client.status() == ConnectionStatus::Ended(LiveRefusal::CodeTaken);
        if is_taken || self.guests.keys.is_none_or(|keys| keys.night != night) {
            let keys = NightKeys { night, code: cx.new_code(), secret: cx.new_secret() };
            self.guests.change(&mut cx.saves, |guests| guests.change_night(keys));
        }
        if let Some(keys) = self.guests.keys.filter(|keys| keys.code != self.client.code()) {
            self.client = NightClient::new(keys.code, keys.secret, true);
            self.has_changed = true;
        }
    }

    pub(super) fn apply(&mut self, action: PhonesAction, cx: &mut Context) {
        self.has_changed = true;
        self.guests.change(&mut cx.saves, |guests| match action {
            PhonesAction::SetHostCode(code) => guests.set_host_code(&code),
            PhonesAction::ChooseAddress(address) => guests.address = Some(address),
        });
    }

    /// Returns the news, if there is anything in it to judge.
    pub(super) fn receive(&mut self, event: &SocketEvent, cx: &Context) -> Option<HostNews> {
        let (FromServer::Hosting(mut news), is_first) =
            self.client.receive(event, cx.moment.date)?
        else {
            return None;
        };
        self.lacks_a_table = news.unopened.iter().any(|(_, why)| *why != LiveRefusal::NotNow);
        self.addresses = Some(take(&mut news.addresses));
        if replace(&mut self.term, news.term) != news.term || is_first {
            (self.published, self.has_changed) = (Published::default(), true);
        }
        if is_first && self.wants_to_lead {
            self.take_the_lead();
        } else {
            self.wants_to_lead = news.term.is_some();
        }
        (!news.requests.is_empty() || !news.results.is_empty()).then_some(news)
    }

    pub(super) fn judge(
        &mut self,
        night: &mut Night,
        season: &Season,
        undo: Option<u64>,
        cx: &mut Context,
        deed: impl FnOnce(&mut NightJudge),
    ) -> Option<Referral> {
        let poll =
            self.talk.as_ref().filter(|talk| !talk.is_closed).and_then(|it| it.poll.as_ref());
        let (today, now) = (cx.moment.today, cx.moment.date);
        self.has_changed = true;
        self.guests.change(&mut cx.saves, |guests| {
            let mut judge =
                NightJudge { guests, night, poll, season, today, now, undo, referral: None };
            deed(&mut judge);
            judge.referral
        })
    }

    pub(super) fn show_again(&mut self) {
        self.has_changed = true;
    }

    /// `talk` is the board that the room is being shown.
    pub(super) fn settle(
        &mut self,
        night: &Night,
        season: &Season,
        undo: Option<Undoable>,
        mut talk: Option<TalkScene>,
        cx: &mut Context,
    ) -> Needs {
        self.catch_up(night.id, cx);
        if let (Some(talk), Some(before)) = (&mut talk, &self.talk) {
            talk.is_closed = before.is_closed && before.poll == talk.poll;
        }
        if take(&mut self.has_changed) || talk != self.talk || *night != self.shown_from {
            (self.talk, self.shown_from) = (talk, night.clone());
            self.show(night, season, undo, cx);
        }
        run_night_socket(&mut self.client, cx)
    }

    fn show(&mut self, night: &Night, season: &Season, undo: Option<Undoable>, cx: &mut Context) {
        // Two tabs would draw two codes for one table.
        if self.term.is_some() {
            let mut chance = Rng::with_seed(cx.draw());
            let new_code = || InviteCode::from_random(chance.u64(..).to_le_bytes());
            self.guests.change(&mut cx.saves, |guests| {
                guests.follow(night, new_code);
                self.talk.iter().for_each(|talk| guests.forget_old_votes(talk));
            });
        }
        let view = self.guests.view(night, season, self.talk.clone());
        self.shown = ShownNight { view, wall: Wall::clone(&night.state) };
        if let Some(term) = self.term.filter(|_| self.client.is_joined()) {
            self.publish(term, night, undo);
        }
    }

    fn publish(&mut self, term: u32, night: &Night, undo: Option<Undoable>) {
        let (guests, told) = (&self.guests, &mut self.published);
        let tables = Some(guests.tables.iter().map(|(_, table)| table.clone()).collect());
        let notes =
            guests.records.iter().map(|(id, guest)| (id.clone(), guests.note(guest, night, undo)));
        let publication = Publication {
            term,
            view: self.shown.view.change_from(told.view.as_ref()),
            notes: notes.filter(|(id, note)| told.notes.get(id) != Some(note)).collect(),
            tables: tables.clone().filter(|_| tables != told.tables),
        };
        told.notes.extend(publication.notes.clone());
        (told.view, told.tables) = (Some(self.shown.view.clone()), tables);
        if publication != (Publication { term, ..Publication::default() }) {
            self.client.send(&ToServer::Publish(publication.into()));
        }
    }
}
