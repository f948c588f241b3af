//! A guest's part in a night, which outlasts the page: the view that the host has sent, and the
//! requests that wait to be heard.

mod pass;
mod situation;
#[cfg(feature = "app")]
pub(super) mod view;

use ayo_live::night::{
    FromServer, GuestAsk, GuestId, GuestNews, GuestNote, GuestRefusal, GuestRequest, HostOrder,
    NightClient, NightView, TalkScene, ToServer, Vote,
};
use ayo_live::{ConnectionStatus, InviteCode, LiveRefusal, SeatSecret};
use ayo_night::{Id, PersonId};

use self::pass::GuestPass;
use crate::common::Timestamp;
use crate::common::links::Route;
use crate::common::night::{ShownNight, run_night_socket};
use crate::common::page::{Channel, Context, Event, Listener, Needs, OwnAction, Showing};
use crate::common::saves::Saved;

pub use pass::GuestPasses;
pub use situation::{Situation, guest_refusal};

const MOST_UNSENT: usize = 20;
const REFUSAL_MS: Timestamp = 8000;

#[derive(Clone, Debug)]
pub struct Attendance {
    /// `None` until the host's page has been heard from.
    pub night: Option<ShownNight>,
    pub has_host: bool,
    client: NightClient,
    pass: GuestPass,
    passes: Saved<GuestPasses>,
    /// As this tab's socket has given it.
    view: NightView,
    /// The last request that was sent on this socket.
    sent: Option<u32>,
    /// With when it came.
    refusal: Option<(GuestRefusal, Timestamp)>,
}

impl OwnAction for GuestAsk {}

impl Attendance {
    pub fn of(cx: &Context) -> Option<&Attendance> {
        cx.listener()
    }

    pub fn night(cx: &Context) -> Option<&ShownNight> {
        Attendance::of(cx)?.night.as_ref()
    }

    /// Any tab of a phone that is at a night listens for its call.
    pub(super) fn resume(cx: &mut Context) {
        let tonight = GuestPasses::open(&mut cx.saves).tonight(cx.moment.date);
        let is_free = !cx.visit.is_embedded()
            && cx.listeners().all(|it| it.channel() != Some(Channel::Night));
        if let Some(code) = tonight.filter(|_| is_free) {
            Attendance::prepare(&Route::Guest(code), cx);
        }
    }

    pub(super) fn prepare(route: &Route, cx: &mut Context) {
        if let &(Route::Guest(code) | Route::Desk(code)) = route
            && cx.visit.live_address().is_some()
            && Attendance::of(cx).is_none_or(|it| it.code() != code)
        {
            let attendance = Attendance::open(code, cx);
            cx.leave_listener(Box::new(attendance));
        }
    }

    /// The secret is saved before anything is asked with it.
    fn open(code: InviteCode, cx: &mut Context) -> Attendance {
        let mut passes = GuestPasses::open(&mut cx.saves);
        let pass = passes.to(code).cloned().unwrap_or_else(|| {
            let (outbox, note, view) = Default::default();
            let secret = cx.new_secret();
            let pass = GuestPass { code, secret, outbox, note, view, changed_at: cx.moment.date };
            passes.change(&mut cx.saves, |passes| passes.keep(pass.clone()));
            pass
        });
        Attendance {
            night: pass.view.clone().and_then(ShownNight::from_view),
            has_host: false,
            client: NightClient::new(code, pass.secret, false),
            pass,
            passes,
            view: NightView::default(),
            sent: None,
            refusal: None,
        }
    }

    pub fn code(&self) -> InviteCode {
        self.pass.code
    }

    /// It also holds their seat at a table on phones.
    pub fn secret(&self) -> SeatSecret {
        self.pass.secret
    }

    pub fn status(&self) -> ConnectionStatus {
        self.client.status()
    }

    pub fn note(&self) -> &GuestNote {
        &self.pass.note
    }

    pub fn person(&self) -> Option<Id> {
        let people = self.night.as_ref()?.wall.people();
        self.pass.note.person.filter(|&it| people.get(it).is_some_and(|it| !it.is_removed()))
    }

    /// The name and the id with which one tap joins.
    pub fn last_self(&self) -> Option<(String, Option<PersonId>)> {
        self.passes.last_self(self.code())
    }

    /// The names on the host's list that no phone has.
    pub fn free_names(&self) -> Vec<(Id, &str)> {
        let people = self.night.iter().flat_map(|night| night.wall.players());
        let free =
            people.filter(|&(person, _)| !self.night.iter().any(|it| it.view.has_phone(person)));
        free.map(|(person, it)| (person, it.name.as_str())).collect()
    }

    pub fn talk(&self) -> Option<&TalkScene> {
        self.night.as_ref()?.view.header.talk.as_ref()
    }

    /// The names that wait for approval, if this is a host's phone.
    pub fn waiting_names(&self) -> Vec<(GuestId, String)> {
        self.note().desk.clone().unwrap_or_default().waiting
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
    fn catch_up(&mut self, cx: &mut Context) {
        if self.passes.catch_up(&mut cx.saves)
            && let Some(other) = self.passes.to(self.code()).cloned()
        {
            if other.secret != self.pass.secret {
                return *self = Attendance::open(other.code, cx);
            }
            if other.note.heard > self.pass.note.heard {
                self.pass.note = other.note;
            }
            let last = self.last_number();
            self.pass.outbox.extend(other.outbox.into_iter().filter(|it| it.number > last));
            self.pass.outbox.retain(|request| request.number > self.pass.note.heard);
        }
    }

    fn ask(&mut self, ask: GuestAsk, cx: &mut Context) {
        let is_repeat = match ask {
            GuestAsk::Order { order: HostOrder::Add { .. } | HostOrder::Result(_) } => {
                self.unheard().any(|it| *it == ask)
            }
            _ => self.unheard().next_back() == Some(&ask),
        };
        if is_repeat || self.pass.outbox.len() >= MOST_UNSENT {
            return;
        }
        let number = self.last_number() + 1;
        // Only the last of several votes matters.
        self.pass
            .outbox
            .pop_if(|last| matches!((&last.ask, &ask), (GuestAsk::Vote(_), GuestAsk::Vote(_))));
        self.pass.outbox.push(GuestRequest { number, ask });
        self.refusal = None;
        self.save(cx);
    }

    fn take_news(&mut self, news: GuestNews, is_first: bool, cx: &mut Context) {
        let GuestNews { has_host, view, note } = news;
        let before = self.pass.clone();
        self.has_host = has_host;
        self.sent.take_if(|_| is_first);
        if let Some(change) = view {
            self.view.apply(change);
            self.night = ShownNight::from_view(self.view.clone());
            self.pass.view = Some(self.view.clone());
        }
        if let Some(note) = note {
            if (note.heard, note.refusal) != (before.note.heard, before.note.refusal) {
                self.refusal = note.refusal.map(|refusal| (refusal, cx.moment.date));
            }
            self.pass.outbox.retain(|request| request.number > note.heard);
            self.pass.note = note;
        }
        if self.pass != before {
            self.save(cx);
        }
    }

    fn send_next(&mut self) {
        // A server that has lost its database knows the night again once its host is back.
        let is_under_way = self.night.as_ref().is_some_and(|night| !night.wall.has_ended());
        if is_under_way && self.status() == ConnectionStatus::Ended(LiveRefusal::UnknownTable) {
            self.client.persist();
        }
        if let Some(next) = self.pass.outbox.first().filter(|_| self.client.is_joined())
            && self.sent.replace(next.number) != Some(next.number)
        {
            self.client.send(&ToServer::Request(next.clone()));
        }
    }

    fn last_number(&self) -> u32 {
        self.pass.outbox.last().map_or(self.pass.note.heard, |request| request.number)
    }

    fn save(&mut self, cx: &mut Context) {
        self.pass.changed_at = cx.moment.date;
        self.passes.change(&mut cx.saves, |passes| passes.keep(self.pass.clone()));
    }
}

impl Listener for Attendance {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::CatchUp => self.catch_up(cx),
            Event::Own(own) => {
                own.with(|ask| self.ask(ask, cx));
                own.with(|order| self.ask(GuestAsk::Order { order }, cx));
            }
            Event::Socket(Channel::Night, event) => {
                if let Some((FromServer::Visiting(news), is_first)) =
                    self.client.receive(event, cx.moment.date)
                {
                    self.take_news(*news, is_first, cx);
                }
            }
            _ => {}
        }
    }

    fn settle(&mut self, showing: &Showing, cx: &mut Context) -> Needs {
        self.send_next();
        // At a live table, its own turns are what a player waits for.
        let attention = self.call().filter(|_| !matches!(showing.route, Route::Live(_)));
        Needs { call: self.call(), attention, ..run_night_socket(&mut self.client, cx) }
    }

    fn is_awaiting_a_call(&self) -> bool {
        self.situation().is_some_and(|it| it != Situation::Over)
    }

    fn channel(&self) -> Option<Channel> {
        Some(Channel::Night)
    }

    #[cfg(feature = "app")]
    fn banner(
        &self,
        page: &Route,
        act: &yew::Callback<crate::common::page::Command>,
    ) -> Option<yew::Html> {
        view::banner(self, page, act)
    }
}
