//! The root. It keeps the stack of pages, and hands each action to the one on top.

mod action;
mod awaited;
mod bookmark;
mod commands;
pub mod embed_events;
mod features;
mod keys;
mod stack;
#[cfg(feature = "app")]
pub mod view;

pub use action::Action;
pub use awaited::{AwaitedPage, FetchAgain};
pub use bookmark::Bookmark;
pub use keys::Press;

use ayo_live::SocketCommand;

use self::embed_events::{EmbedEvent, EmbedReporter};
use self::features::{Features, feature_to_resume, features_of};
use self::stack::Stack;
use crate::common::address::Addresses;
use crate::common::language::Languages;
use crate::common::links::{Feature, ParsedLink, Route};
use crate::common::page::{
    Channel, Context, Dialog, Download, Event, FeatureTable, MenuItem, Moment, Needs, Notice, Page,
    Showing, Visit,
};
use crate::common::saves::{Saves, owner_of};
use crate::common::text::Message;
use crate::engine::coach::Answer;
use crate::msg;

pub struct App {
    pub cx: Context,
    /// The presenter has blanked the screen.
    pub blank: bool,
    /// What the browser has yet to do.
    pub downloads: Vec<Download>,
    pub socket_commands: Vec<(Channel, SocketCommand)>,
    stack: Stack,
    needs: Needs,
    /// The game of a link with an illegal move, as far as that move.
    legal_part: Option<Route>,
    /// The visitor has heard that the browser is not saving.
    knows_unsaved: bool,
    embed: EmbedReporter,
}

/// What the browser knows when the page opens.
pub struct Arrival {
    pub moment: Moment,
    pub query: String,
    /// Where the visitor was, if this is a reload.
    pub bookmark: Option<Bookmark>,
    pub saves: Saves,
    pub addresses: Addresses,
    pub languages: Languages,
    /// Those that were fetched alongside the core.
    pub features: Vec<(Feature, Option<FeatureTable>)>,
}

impl Arrival {
    /// The features that the first screen needs.
    pub fn first_features(&self) -> Vec<Feature> {
        let ParsedLink { options, route, .. } = ParsedLink::of(&self.query);
        let top = self.bookmark.as_ref().and_then(|bookmark| bookmark.pages.last());
        let route = top.map_or(route, |query| ParsedLink::of(query).route);
        features_of(&route, &options).filter(|&feature| feature != Feature::Play).collect()
    }
}

impl App {
    pub fn new(arrival: Arrival) -> App {
        let Arrival { moment, query, bookmark, mut saves, addresses, languages, features } =
            arrival;
        let ParsedLink { options, route, mistakes, legal_part } = ParsedLink::of(&query);
        saves.catch_up(moment.date);
        saves.add_core_kinds();
        saves.migrate_single_game(moment.date);
        let visit = Visit::new(options, languages, addresses, &mut saves);
        let mut cx = Context::new(moment, saves, visit);
        let pages = bookmark.map(|bookmark| bookmark.pages).unwrap_or_default();
        let first = pages.first().map_or(route, |query| ParsedLink::of(query).route);
        let mut stack = Stack::new(first, Features::new(features, &mut cx), &mut cx);
        stack.return_to(&pages, 0, &mut cx);
        stack
            .notices
            .extend(mistakes.into_iter().map(Notice::BadLink).chain(cx.visit.check_language()));
        let (blank, downloads, socket_commands, needs, knows_unsaved, embed) = Default::default();
        let mut app = App {
            cx,
            blank,
            downloads,
            socket_commands,
            stack,
            needs,
            legal_part,
            knows_unsaved,
            embed,
        };
        app.settle();
        app
    }

    pub fn apply(&mut self, action: Action, moment: Moment) {
        self.cx.catch_up(moment);
        self.tell_all(Event::CatchUp);
        if action.is_by_hand() {
            self.tell_listeners(&Event::Touched);
        }
        match action {
            Action::Command(command) => self.cx.ask(command),
            Action::Escape => self.tell_page(Event::Escape),
            Action::Blank(blank) => self.blank = blank,
            Action::DismissNotices => {
                self.knows_unsaved |= self.unsaved_warning().is_some();
                self.stack.notices.clear();
            }
            Action::Return(Bookmark { pages, dialogs, .. }) => {
                if pages.len() != self.stack.height() {
                    self.embed.stop_waiting();
                }
                self.stack.return_to(&pages, dialogs, &mut self.cx);
            }
            Action::CatchUp => self.stack.features.ask_for_live_games(&self.cx),
            Action::Socket(channel, event) => self.tell_all(Event::Socket(channel, event)),
            Action::Fetched(feature, table) => {
                self.stack.features.add(feature, table, &mut self.cx);
                self.stack.prepare_all(&mut self.cx);
                if table.is_none() {
                    self.tell_page(Event::Unfetched);
                }
            }
            Action::Words { code, arrived } => self.take_words(code, arrived),
            Action::Analysed { query, answer, unaided } => {
                self.cx.analyses.unaided = unaided;
                match (answer, query.game()) {
                    (Some(Answer::Study(study)), Some(game)) => self.cx.analyses.note(game, study),
                    (Some(answer), _) => self.tell_page(Event::Answer(query, answer)),
                    (None, _) => {}
                }
            }
        }
        self.settle();
    }

    pub fn page(&self) -> &dyn Page {
        self.stack.top()
    }

    /// The shared dialog on top.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.stack.dialog()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.stack.notices
    }

    pub fn needs(&self) -> &Needs {
        &self.needs
    }

    /// Those that something open is waiting for.
    pub fn features_to_fetch(&self) -> Vec<Feature> {
        let (features, options) = (&self.stack.features, &self.cx.visit.options);
        let for_pages = self.stack.routes().flat_map(|route| features_of(&route, options));
        let resumed = features.get(Feature::Live).is_none().then(|| feature_to_resume(&self.cx));
        // Only its own feature can merge a refused save with another tab's.
        let contested = self.cx.saves.contested();
        let for_saves =
            contested.iter().filter_map(|key| owner_of(key)).chain(features.asked_for.clone());
        let mut wanted = Vec::new();
        for feature in for_pages
            .chain(self.dialog().and_then(Dialog::feature))
            .chain(resumed.flatten())
            .chain(for_saves)
        {
            if features.get(feature).is_none()
                && !features.has_failed(feature)
                && !wanted.contains(&feature)
            {
                wanted.push(feature);
            }
        }
        wanted
    }

    /// The page's own, and from Home the way back to a game that is not among the visitor's.
    pub fn menu(&self) -> Vec<MenuItem> {
        let mut items = self.page().menu(&self.cx);
        let opened =
            self.stack.routes().rfind(|route| matches!(route, Route::Game(_) | Route::Live(_)));
        let opened = opened.filter(|_| self.page().game().is_none());
        items.splice(..0, opened.map(|route| MenuItem::page(msg!("back-to-game"), route)));
        items
    }

    pub fn bookmark(&self) -> Bookmark {
        let is_bad = self.notices().iter().any(|notice| matches!(notice, Notice::BadLink(_)));
        Bookmark {
            pages: self.stack.routes().map(|route| route.bookmark()).collect(),
            dialogs: self.stack.open_dialogs(),
            query: (!is_bad).then(|| self.cx.visit.options.address(&self.page().route())),
        }
    }

    /// What a notice about an illegal move offers.
    pub fn legal_part(&self) -> Option<MenuItem> {
        let route = self.legal_part.clone().filter(|_| !self.notices().is_empty())?;
        Some(MenuItem::page(msg!("notice-open-legal-part"), route))
    }

    pub fn unsaved_warning(&self) -> Option<Message> {
        let words = || self.needs.unsaved_warning.clone().unwrap_or(msg!("unsaved"));
        (self.cx.saves.is_failing() && !self.knows_unsaved).then(words)
    }

    pub fn take_embed_events(&mut self) -> Vec<EmbedEvent> {
        self.embed.take_events()
    }

    fn tell_page(&mut self, event: Event) {
        self.stack.top_mut().update(event, &mut self.cx);
    }

    fn tell_listeners(&mut self, event: &Event) {
        self.cx.each_listener(&mut |listener, cx| listener.update(event, cx));
    }

    fn tell_all(&mut self, event: Event) {
        self.tell_listeners(&event);
        self.tell_page(event);
    }

    /// Carries out what has been asked, and lets the page and then the listeners draw their
    /// consequences, until all is still.
    fn settle(&mut self) {
        loop {
            self.cx.take_commands().into_iter().for_each(|command| self.carry_out(command));
            self.stack.prepare_top(&mut self.cx);
            self.stack.top_mut().settle(&mut self.cx);
            self.embed.watch(self.stack.top().game());
            if !self.cx.has_commands() {
                self.settle_listeners();
            }
            if !self.cx.has_commands() {
                break;
            }
        }
        self.cx.visit.keep_first_settings(&mut self.cx.saves);
        self.knows_unsaved &= self.cx.saves.is_failing();
        self.legal_part.take_if(|_| self.stack.notices.is_empty());
        for key in self.cx.saves.take_unreadable() {
            self.notify(Notice::Unreadable(key));
        }
    }

    fn settle_listeners(&mut self) {
        let (mut needs, route) = (self.page().needs(&self.cx), self.page().route());
        let talk = needs.talk.take();
        let showing = Showing { route: &route, dialog: self.stack.dialog(), talk: talk.as_ref() };
        self.cx.each_listener(&mut |listener, cx| needs.add(listener.settle(&showing, cx)));
        needs.awake |= self.cx.visit.options.projector;
        self.needs = needs;
    }

    fn take_words(&mut self, code: String, arrived: bool) {
        let languages = &mut self.cx.visit.languages;
        self.stack.notices.retain(|notice| !matches!(notice, Notice::Language(_)));
        if arrived {
            (languages.shown, languages.failed) = (code, None);
        } else {
            languages.failed = Some(code);
            self.stack.notices.extend(languages.failure().map(Notice::Language));
        }
    }
}
