//! The root. It keeps the stack of pages, and hands each action to the one on top.

mod action;
mod bookmark;
mod keys;
mod new_game;
mod room;
mod stack;

pub use action::{Action, Setting};
pub use bookmark::Bookmark;
pub use keys::{Press, key_list};
pub use new_game::{NewGame, NewGameAction};

use self::stack::Stack;
use super::address::Addresses;
use super::host_events::{EmbedEvent, EmbedReporter};
use super::language::Languages;
use super::links::{ParsedLink, Route, read_pasted};
use super::page::{Command, Context, Dialog, MenuItem, Moment, Needs, Notice};
use super::pages::AnyPage;
use super::room::{Room, RoomGuest};
use super::saves::Saves;
use super::table::TableAction;
use super::text::Message;
use crate::engine::coach::Answer;
use crate::msg;
use crate::rules::Rules;

pub struct App {
    pub cx: Context,
    pub new_game: NewGame,
    /// The presenter has blanked the screen.
    pub blank: bool,
    stack: Stack,
    /// The game of a link with an illegal move, as far as that move.
    legal_part: Option<Route>,
    /// The visitor has heard that the browser is not saving.
    knows_unsaved: bool,
    host_feed: EmbedReporter,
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
}

impl App {
    pub fn new(Arrival { moment, query, bookmark, saves, addresses, languages }: Arrival) -> App {
        let ParsedLink { options, route, mistakes, legal_part } = ParsedLink::of(&query);
        let mut cx = Context::new(moment, options, languages, saves, addresses);
        let pages = bookmark.map(|bookmark| bookmark.pages).unwrap_or_default();
        let first = pages.first().map_or(route, |query| ParsedLink::of(query).route);
        let mut stack = Stack::new(first, &mut cx);
        stack.return_to(&pages, 0, &mut cx);
        cx.notices.extend(mistakes.into_iter().map(Notice::BadLink));
        cx.check_language();
        let (new_game, host_feed) = Default::default();
        let mut app =
            App { cx, new_game, blank: false, stack, legal_part, knows_unsaved: false, host_feed };
        app.return_to_the_room();
        app.settle();
        app
    }

    pub fn apply(&mut self, action: Action, moment: Moment) {
        self.cx.catch_up(moment);
        let (page, cx) = (self.stack.top_mut(), &mut self.cx);
        cx.with_room(Room::catch_up);
        page.catch_up(cx);
        if action.is_by_hand() {
            cx.room.take_the_lead();
        }
        match action {
            Action::Command(command) => cx.ask(command),
            Action::Page(action) => page.apply(action, cx),
            Action::NewGame(action) => self.set_up(action),
            Action::Set(setting) => {
                let before = cx.speed();
                setting.apply(cx);
                if cx.speed() != before {
                    page.play(TableAction::ChangePace, cx);
                }
            }
            Action::Click(click) => page.click(click, cx),
            Action::Escape => _ = page.escape(),
            Action::Blank(blank) => self.blank = blank,
            Action::DismissNotices => {
                self.knows_unsaved |= self.unsaved_warning().is_some();
                self.cx.notices.clear();
            }
            Action::Paste(text, rules) => self.paste(&text, rules),
            Action::Return(Bookmark { pages, dialogs, .. }) => {
                if pages.len() != self.stack.height() {
                    self.host_feed.stop_waiting();
                }
                self.stack.return_to(&pages, dialogs, &mut self.cx);
            }
            Action::CatchUp => {}
            Action::Words { code, arrived } => cx.hear_of_words(code, arrived),
            Action::Socket(event) => page.hear_socket(event, cx),
            Action::RoomSocket(event) => {
                cx.with_room(|room, around| room.hear(event, around));
                page.catch_up(cx);
            }
            Action::Room(action) => {
                cx.in_the_room(action);
                page.catch_up(cx);
            }
            Action::Analysed { query, answer, unaided } => {
                cx.analyses.unaided = unaided;
                match (answer, query.game()) {
                    (Some(Answer::Study(study)), Some(game)) => cx.analyses.note(game, study),
                    (Some(answer), _) => page.hear(&query, answer),
                    (None, _) => {}
                }
            }
        }
        self.settle();
    }

    pub fn page(&self) -> &AnyPage {
        self.stack.top()
    }

    /// The shared dialog on top.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.stack.dialog()
    }

    pub fn needs(&self) -> Needs {
        let mut needs = self.page().needs(&self.cx);
        let against_computer = self.new_game.setup.players.opponent.level().is_some();
        needs.worker |= against_computer && self.dialog() == Some(&Dialog::Guess);
        needs.awake |= self.cx.options.projector;
        needs.room = self.cx.room.need(self.cx.moment.date);
        // At a live table, its own turns are what a player waits for.
        let call =
            self.cx.room.guest().and_then(RoomGuest::call).filter(|_| needs.server.is_none());
        needs.attention = needs.attention.or(call);
        needs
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
        let is_bad = self.cx.notices.iter().any(|notice| matches!(notice, Notice::BadLink(_)));
        Bookmark {
            pages: self.stack.routes().map(|route| route.bookmark()).collect(),
            dialogs: self.stack.open_dialogs(),
            query: (!is_bad).then(|| self.cx.options.address(&self.page().route())),
        }
    }

    /// What a notice about an illegal move offers.
    pub fn legal_part(&self) -> Option<MenuItem> {
        let route = self.legal_part.clone().filter(|_| !self.cx.notices.is_empty())?;
        Some(MenuItem::page(msg!("notice-open-legal-part"), route))
    }

    pub fn unsaved_warning(&self) -> Option<Message> {
        self.page().unsaved_warning().filter(|_| self.cx.saves.is_failing() && !self.knows_unsaved)
    }

    pub fn take_embed_events(&mut self) -> Vec<EmbedEvent> {
        self.host_feed.take_events()
    }

    /// Lets the page draw its consequences, and carries out what it asks, until all is still.
    fn settle(&mut self) {
        loop {
            self.follow_page_to_the_room();
            self.stack.top_mut().settle(&mut self.cx);
            self.host_feed.watch(self.stack.top().game());
            let commands = self.cx.take_commands();
            if commands.is_empty() {
                break;
            }
            commands.into_iter().for_each(|command| self.obey(command));
        }
        let talk = self.cx.room.host().and_then(|_| self.page().talk());
        self.cx.with_room(|room, around| room.settle(talk, around));
        self.cx.keep_first_settings();
        self.knows_unsaved &= self.cx.saves.is_failing();
        self.legal_part.take_if(|_| self.cx.notices.is_empty());
        for notice in self.cx.saves.take_unreadable().into_iter().map(Notice::Unreadable) {
            if !self.cx.notices.contains(&notice) {
                self.cx.notices.push(notice);
            }
        }
    }

    fn obey(&mut self, command: Command) {
        let (stack, cx) = (&mut self.stack, &mut self.cx);
        match command {
            Command::Table(action) => {
                // These are asked for from a dialog, and their point is to see the board.
                if matches!(action, TableAction::WatchAgain | TableAction::GoTo(_)) {
                    stack.close_dialogs();
                }
                stack.top_mut().play(action, cx);
            }
            Command::Open(route) if route.is_for_hosts() && cx.is_embedded() => {}
            Command::Open(route) => {
                self.host_feed.stop_waiting();
                stack.open(route, cx);
            }
            Command::Replace(route) => stack.put(stack.height() - 1, route, cx),
            Command::Leave => {
                self.host_feed.stop_waiting();
                stack.leave(cx);
            }
            Command::OpenDialog(dialog) => stack.open_dialog(dialog),
            Command::CloseDialog => stack.close_dialog(),
            Command::NewGame(setup) => {
                self.new_game = NewGame::new(setup.unwrap_or_else(|| cx.usual_setup()), cx);
                stack.close_dialogs();
                stack.open_dialog(Dialog::Guess);
            }
            Command::PlayFrom(game) => {
                self.new_game = NewGame::from_game(&game, cx);
                stack.open_dialog(Dialog::Setup);
            }
            Command::Live(command) => {
                stack.close_dialogs();
                stack.top_mut().obey(command, cx);
            }
            Command::SeatOpponent(opponent) => {
                stack.close_dialogs();
                stack.top_mut().seat_opponent(opponent);
            }
            Command::SetProjector(on) => {
                cx.options.projector = on;
                stack.close_dialogs();
            }
        }
    }

    /// A new game takes the place of the one that it follows, so Back does not go through them all.
    fn set_up(&mut self, action: NewGameAction) {
        if let Some(game) = self.new_game.apply(action, &mut self.cx) {
            let follows_a_game = matches!(self.page().route(), Route::Game(_));
            if follows_a_game {
                self.host_feed.stop_waiting();
                self.stack.put(self.stack.height() - 1, Route::Game(game), &mut self.cx);
            } else {
                self.cx.open(Route::Game(game));
            }
        }
    }

    fn paste(&mut self, text: &str, rules: Option<Rules>) {
        let rules = rules.or(self.page().rules()).unwrap_or(self.cx.usual_setup().rules);
        match read_pasted(text, rules) {
            Ok(route) => {
                self.cx.notices.clear();
                self.stack.close_dialogs();
                self.stack.top_mut().paste(route, &mut self.cx);
            }
            Err(error) => self.cx.notices = vec![Notice::BadPaste(error)],
        }
    }
}
