//! The one owner of a host's night, its season and its phones. It outlasts the wall's page, which
//! shows a copy and sends it each [`NightChange`].

mod change;
mod file;
mod formats;
mod invitation;
mod phones;

use ayo_live::night::{HostNews, NightJudge};
use ayo_night::{Night, Season, night_id};

use crate::common::links::Route;
use crate::common::night::ShownNight;
use crate::common::page::{
    Audience, Channel, Context, Event, Listener, Needs, Showing, VoteAction,
};
use crate::common::saves::{Saved, Saves};

#[cfg(feature = "app")]
pub(super) mod view;

pub use change::NightChange;
pub use file::{NightFile, NightFileError};
pub use formats::{record_of, screen_game_of};
pub use phones::{PhoneHost, PhonesAction};

pub struct Hosting {
    night: Saved<Night>,
    /// It may be large, so it is caught up with only when it is to be used.
    season: Saved<Season>,
    /// `None` without a server.
    phones: Option<PhoneHost>,
}

impl Hosting {
    pub(super) fn prepare(route: &Route, cx: &mut Context) {
        let is_needed = matches!(route, Route::Night(_) | Route::Vote { .. })
            || cx.visit.options.is_talk(route);
        if is_needed && cx.listener::<Hosting>().is_none() {
            let mut night = Saved::open_or(Night::new(night_id(cx.draw())), &mut cx.saves);
            let phones = cx.visit.live_address().is_some().then(|| PhoneHost::open(&mut night, cx));
            cx.leave_listener(Box::new(Hosting { night, season: Saved::default(), phones }));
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
        &self.night
    }

    pub fn season(&mut self, saves: &mut Saves) -> &Season {
        self.season.catch_up(saves);
        &self.season
    }

    /// Lets the judge of the phones' requests change the night.
    fn judge(&mut self, cx: &mut Context, deed: impl FnOnce(&mut NightJudge)) {
        let Some(phones) = &mut self.phones else { return };
        self.season.catch_up(&mut cx.saves);
        let mut night = Night::clone(&self.night);
        phones.judge(&mut night, &self.season, cx, deed);
        if night != *self.night {
            cx.saves.ask_to_keep();
            self.night.change(&mut cx.saves, |saved| *saved = night);
        }
    }
}

impl Listener for Hosting {
    fn update(&mut self, event: &Event, cx: &mut Context) {
        if let Event::CatchUp = event {
            self.night.catch_up(&mut cx.saves);
        }
        let Some(phones) = &mut self.phones else { return };
        match event {
            Event::CatchUp => phones.catch_up(self.night.id, cx),
            Event::Touched => phones.take_the_lead(),
            Event::Own(own) => {
                own.with(|action| phones.apply(action, cx));
                own.with(|action: VoteAction| phones.set_vote_closed(action == VoteAction::Close));
                own.with(|order| self.judge(cx, |judge| _ = judge.carry_out(order)));
            }
            Event::Socket(Channel::Night, event) => {
                let Some(HostNews { requests, results, .. }) = phones.receive(event, cx) else {
                    return;
                };
                self.judge(cx, |judge| {
                    requests
                        .into_iter()
                        .for_each(|(guest, request)| judge.receive(&guest, request));
                    results.into_iter().for_each(|(code, seat)| _ = judge.finish_table(code, seat));
                });
            }
            _ => {}
        }
    }

    fn settle(&mut self, showing: &Showing, cx: &mut Context) -> Needs {
        let talk = showing.talk.cloned();
        self.phones.as_mut().map(|phones| phones.settle(&self.night, talk, cx)).unwrap_or_default()
    }

    fn channel(&self) -> Option<Channel> {
        Some(Channel::Night)
    }

    fn audience(&self, cx: &Context) -> Option<Audience> {
        let phones = self.phones.as_ref();
        Some(Audience {
            rules: self.night.rules,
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
        matches!(page, Route::Live(_)).then(|| view::banner(&self.night, act))
    }
}
