//! The one owner of a host's night, its season and its phones. It outlasts the wall's page, which
//! shows a copy and sends it each [`NightChange`].

mod change;
mod file;
mod formats;
mod history;
mod invitation;
mod phones;

use ayo_live::night::{Guests, HostNews, NightJudge, Referral};
use ayo_night::{Night, NightEvent, Season, Tonight, Undoable, night_id};

use self::history::{History, Reversal};
use crate::common::links::{NightScreen, Route};
use crate::common::night::ShownNight;
use crate::common::page::{
    Audience, Channel, Context, Event, Listener, Needs, Showing, VoteAction,
};
use crate::common::saves::{Saved, Saves, Stored};

#[cfg(feature = "app")]
pub(super) mod view;

pub use change::NightChange;
pub use file::{Imported, NightFile, NightFileError};
pub use formats::{record_of, screen_game_of};
pub use phones::{PhoneHost, PhonesAction};

pub struct Hosting {
    tonight: Saved<Tonight>,
    history: History,
    /// The season's file was handed over when this night ended.
    pub has_saved_a_file: bool,
    season: Saved<Season>,
    /// `None` without a server, and on a guest's phone.
    phones: Option<PhoneHost>,
}

impl Hosting {
    pub(super) fn prepare(route: &Route, cx: &mut Context) {
        let is_talk = matches!(route, Route::Vote { .. }) || cx.visit.options.is_talk(route);
        if !is_talk && !matches!(route, Route::Night(_)) {
            return;
        }
        Hosting::begin(cx);
        // The talk leads to tonight, and its phones join tonight, not last month.
        Hosting::with(cx, |hosting, cx| {
            let is_past = is_talk && hosting.night().date.is_none_or(|day| day < cx.moment.today);
            if hosting.night().state.has_ended()
                && (is_past || *route == Route::Night(NightScreen::Start))
            {
                hosting.apply(NightChange::NewNight, cx);
            }
        });
    }

    pub(super) fn begin(cx: &mut Context) {
        if cx.listener::<Hosting>().is_none() {
            let hosting = Hosting::open(cx);
            cx.leave_listener(Box::new(hosting));
        }
    }

    fn open(cx: &mut Context) -> Hosting {
        let mut tonight = Saved::open_or(Night::new(night_id(cx.draw())).into(), &mut cx.saves);
        // A guest who looks in keeps their own night's socket.
        let is_a_guest = cx.listeners().any(|it| it.is_awaiting_a_call())
            && cx.saves.peek::<Guests>().is_none_or(|guests| guests.records.is_empty());
        let phones = (cx.visit.live_address().is_some() && !is_a_guest)
            .then(|| PhoneHost::open(&mut tonight, cx));
        let (season, history) = Default::default();
        let mut hosting = Hosting { tonight, season, history, has_saved_a_file: false, phones };
        hosting.catch_up(cx);
        hosting
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.tonight.catch_up(&mut cx.saves);
        if self.season.catch_up(&mut cx.saves) {
            self.tonight.change(&mut cx.saves, |tonight| tonight.catch_up_with(&self.season));
            self.phones.iter_mut().for_each(PhoneHost::show_again);
        }
        self.shelve_displaced(cx);
    }

    /// The night's save lets go of them only once the season's has them.
    fn shelve_displaced(&mut self, cx: &mut Context) {
        if !self.tonight.displaced.is_empty() {
            self.season.change(&mut cx.saves, |season| {
                season.merge(Season::of(self.tonight.displaced.clone()))
            });
            if !cx.saves.is_unsaved(Season::KEY) {
                self.tonight.change(&mut cx.saves, |tonight| tonight.displaced.clear());
            }
        }
    }

    /// A browser may clear a site that it has not seen for a week, and nights are a month apart.
    fn after_change(&mut self, had_ended: bool, cx: &mut Context) {
        self.phones.iter_mut().for_each(PhoneHost::show_again);
        let is_safe = cx.saves.is_persistent() && !cx.saves.is_failing();
        if !had_ended && self.night().state.has_ended() && !is_safe {
            cx.ask(NightFile::of_season(&self.season, self.night()));
            self.has_saved_a_file = true;
        }
    }

    /// For the wall's page, which is never on top without it.
    pub fn with<R>(cx: &mut Context, deed: impl FnOnce(&mut Hosting, &mut Context) -> R) -> R {
        cx.with_listener(deed).expect("the feature has left its listener")
    }

    pub fn phones(cx: &Context) -> Option<&PhoneHost> {
        cx.listener::<Hosting>()?.phones.as_ref()
    }

    /// What the phones are told, if there is a server.
    pub fn shown(cx: &Context) -> Option<&ShownNight> {
        Some(&Hosting::phones(cx)?.shown)
    }

    pub fn night(&self) -> &Night {
        &self.tonight.night
    }

    pub fn undoable(&self) -> Option<Undoable> {
        self.history.undoable(self.night())
    }

    pub fn season(&mut self, saves: &mut Saves) -> &Season {
        self.season.catch_up(saves);
        &self.season
    }

    /// Lets the judge of the phones' requests change the night.
    fn judge(&mut self, cx: &mut Context, deed: impl FnOnce(&mut NightJudge)) {
        let (mut night, undo) = (self.night().clone(), self.undoable().map(|it| it.step));
        let Some(phones) = &mut self.phones else { return };
        let had_ended = night.state.has_ended();
        let referral = phones.judge(&mut night, &self.season, undo, cx, deed);
        if night.key() != self.night().key() {
            self.change_night(cx, |saved, _| *saved = night);
            self.after_change(had_ended, cx);
        }
        match referral {
            Some(Referral::Undo) => self.apply(NightChange::Undo, cx),
            Some(Referral::Rename(person, name)) => {
                self.apply(NightChange::Record(NightEvent::Rename(person, name)), cx)
            }
            Some(Referral::Unite(from, into)) => {
                self.apply(NightChange::Record(NightEvent::Unite(from, into)), cx)
            }
            Some(Referral::Remember(deed, before)) => {
                self.history.push(
                    deed,
                    vec![Reversal::Guests(before)],
                    &self.tonight.night,
                    cx.draw(),
                );
            }
            None => {}
        }
    }
}

impl Listener for Hosting {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::CatchUp = event {
            self.catch_up(cx);
        }
        let Some(phones) = &mut self.phones else { return };
        match event {
            Event::CatchUp => phones.catch_up(self.tonight.night.id, cx),
            Event::Touched => phones.take_the_lead(),
            Event::Own(own) => {
                own.with(|action| phones.apply(action, cx));
                own.with(|action: VoteAction| phones.set_vote_closed(action == VoteAction::Close));
                own.with(|order| self.judge(cx, |judge| _ = judge.carry_out(order, None)));
            }
            Event::Socket(Channel::Night, event) => {
                let Some(HostNews { requests, results, .. }) = phones.receive(event, cx) else {
                    return;
                };
                for (guest, request) in requests {
                    self.judge(cx, |judge| judge.receive(&guest, request));
                }
                for (code, seat) in results {
                    self.judge(cx, |judge| _ = judge.finish_table(code, seat));
                }
            }
            _ => {}
        }
    }

    fn settle(&mut self, showing: &Showing, cx: &mut Context) -> Needs {
        let (talk, undo) = (showing.talk.cloned(), self.undoable());
        self.phones
            .as_mut()
            .map(|phones| phones.settle(&self.tonight.night, &self.season, undo, talk, cx))
            .unwrap_or_default()
    }

    fn channel(&self) -> Option<Channel> {
        self.phones.as_ref().map(|_| Channel::Night)
    }

    fn audience(&self, cx: &Context) -> Option<Audience> {
        let phones = self.phones.as_ref();
        Some(Audience {
            rules: self.night().rules,
            invitation: phones.and_then(|it| it.invitation(cx)),
            ballot: phones.and_then(PhoneHost::ballot),
            waiting: phones.map_or(0, |it| it.guests.waiting_names().len()),
        })
    }

    #[cfg(feature = "app")]
    fn banner(
        &self,
        page: &Route,
        act: &yew::Callback<crate::common::page::Command>,
    ) -> Option<yew::Html> {
        if let Some(trouble) = self
            .phones
            .as_ref()
            .and_then(PhoneHost::trouble)
            .filter(|_| matches!(page, Route::Night(_)))
        {
            return Some(view::trouble(&trouble));
        }
        let state = &self.night().state;
        let has_calls =
            state.has_started() && !state.has_ended() && matches!(page, Route::Vote { .. });
        (has_calls || (self.phones.is_some() && matches!(page, Route::Live(_))))
            .then(|| view::banner(self.night(), act))
    }
}
