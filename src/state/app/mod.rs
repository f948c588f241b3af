//! The root reducer. It keeps the trail and the settings, and hands the rest to its children.

mod coaching;
mod linking;

use super::Millis;
use super::address::{Addresses, PublicAddress};
use super::coach::{Coach, CoachAction};
use super::embed::{Embed, EmbedForm};
use super::guess::{Fist, Guess, GuessAction};
use super::link::{Link, LinkError};
use super::night::{Night, NightAction, View};
use super::settings::{Named, Settings, Setup, Speed, Theme};
use super::table::{Clock, Table, TableAction};
use super::trail::{Bookmark, Dialog, Screen, Trail};
use super::tutorial::{Tutorial, TutorialAction};
use crate::rules::{Game, Position, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct App {
    pub trail: Trail,
    pub settings: Settings,
    pub addresses: Addresses,
    /// The next game's rules and players, while the seed is being guessed.
    pub setup: Setup,
    pub guess: Guess,
    pub coach: Coach,
    pub own_game: Option<Table>,
    pub linked_game: Option<Table>,
    pub night: Night,
    pub tutorial: Tutorial,
    /// The rules that the printed sheet gives.
    pub sheet_rules: Rules,
    /// The presenter has blanked the screen.
    pub blank: bool,
    pub notices: Vec<Notice>,
    /// Present when the game is in a frame on someone else's page.
    pub embed: Option<Embed>,
    pub embed_form: EmbedForm,
    link: Link,
}

/// What the browser knows when the page opens.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    pub now: Millis,
    pub query: String,
    /// Where the visitor was, if this is a reload.
    pub bookmark: Option<Bookmark>,
    pub settings: Option<Settings>,
    pub tutorial: Option<Tutorial>,
    pub coach: Coach,
    pub addresses: Addresses,
    pub own_game: Option<Table>,
    pub night: Option<Night>,
    pub notices: Vec<Notice>,
}

/// A message about bad input, shown until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(LinkError),
    BadPaste(LinkError),
    /// A save, by its description, could not be read and has been kept aside.
    Unreadable(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Table(TableAction),
    Guess(GuessAction),
    Night(NightAction),
    Tutorial(TutorialAction),
    Blank(bool),
    Coach(CoachAction),
    /// Goes to the fists, with the seed already hidden by chance.
    NewGame(Fist),
    /// The fist is where chance would hide the seed, if it must be hidden afresh.
    ChangeSetup(Setup, Fist),
    StartGame,
    Go(Screen),
    Open(Dialog),
    Close,
    /// The browser's Back or Forward has reached this entry of its history.
    Return {
        bookmark: Bookmark,
        query: String,
    },
    SetSpeed(Speed),
    SetTheme(Theme),
    SetMuted(bool),
    SetAddress(PublicAddress),
    SetProjector(bool),
    DismissNotices,
    /// Opens a link's game as far as its moves are legal.
    OpenGame(Box<Game>),
    /// A link, or moves or a position under these rules.
    Paste(String, Rules),
    ChangeEmbedForm(Box<EmbedForm>),
}

impl App {
    pub fn new(arrival: Arrival) -> App {
        let mut app = App {
            trail: Trail::new(Screen::Home),
            settings: arrival.settings.unwrap_or_default(),
            addresses: arrival.addresses,
            setup: Setup::default(),
            guess: Guess::default(),
            coach: arrival.coach,
            own_game: arrival.own_game,
            linked_game: None,
            night: arrival.night.unwrap_or_default(),
            tutorial: arrival.tutorial.unwrap_or_default(),
            sheet_rules: Rules::default(),
            blank: false,
            notices: arrival.notices,
            embed: None,
            embed_form: EmbedForm::default(),
            link: Link::default(),
        };
        app.arrive_by(&arrival.query);
        if let Some(bookmark) = arrival.bookmark {
            app.return_to(bookmark);
        }
        app.watch_if_asked(arrival.now);
        app
    }

    pub fn apply(&mut self, action: Action, now: Millis) {
        match action {
            Action::Table(action) => self.play(action, now),
            Action::Guess(action) => self.guess.apply(action),
            Action::Night(action) => self.night.apply(action, &mut self.trail),
            Action::Tutorial(action) => {
                self.trail.close_all();
                self.tutorial.apply(action, Clock { now, speed: self.speed() });
            }
            Action::Blank(blank) => self.blank = blank,
            Action::Coach(action) => self.consult(action, now),
            Action::NewGame(seed) => {
                self.setup = self.offered_setup();
                self.guess = Guess::Hidden { seed, by_game: true };
                self.trail.close_all();
                self.trail.open(Dialog::Guess);
            }
            Action::ChangeSetup(setup, seed) => {
                // Nobody who is away can take over a friend's half-finished hiding.
                if setup.players.is_away(setup.players.near.opponent()) {
                    self.guess.apply(GuessAction::HideByChance(seed));
                }
                self.setup = setup;
            }
            Action::StartGame => self.start_game(),
            Action::Go(screen) => self.go(screen),
            Action::Open(dialog) => self.trail.open(dialog),
            Action::Close => self.trail.close(),
            Action::Return { bookmark, query } => {
                if self.linked_game.is_none()
                    && bookmark.screens.last() == Some(&Screen::LinkedGame)
                {
                    self.follow_link(&query);
                }
                if self.coach_lacks(bookmark.screens.last()) {
                    self.follow_link(&query);
                    self.follow_coach_link();
                }
                self.return_to(bookmark);
            }
            // What suits a room is kept in the address, and leaves the host's own settings alone.
            Action::SetSpeed(speed) if self.projector() => {
                self.link.set("speed", speed.word());
                self.play(TableAction::ChangePace, now);
            }
            Action::SetTheme(theme) if self.projector() => self.link.set("theme", theme.word()),
            Action::SetProjector(on) => {
                self.link.remove(&["projector"]);
                if on {
                    self.link.set("projector", on.word());
                }
                self.tutorial.set_room(on);
                self.trail.close_all();
            }
            Action::SetSpeed(speed) => {
                self.settings.speed = speed;
                self.link.remove(&["speed"]);
                self.play(TableAction::ChangePace, now);
            }
            Action::SetTheme(theme) => {
                self.settings.theme = theme;
                self.link.remove(&["theme"]);
            }
            Action::SetMuted(muted) => self.settings.muted = muted,
            Action::SetAddress(address) => self.addresses.typed = Some(address),
            Action::Paste(text, rules) => self.paste(&text, rules, now),
            Action::ChangeEmbedForm(form) => self.embed_form = *form,
            Action::DismissNotices => self.notices.clear(),
            Action::OpenGame(game) => {
                self.linked_game = Some(Table::new(*game, self.linked_players()));
                self.go(Screen::LinkedGame);
            }
        }
        self.let_coach_catch_up(now);
    }

    /// The game being played on this screen.
    pub fn table(&self) -> Option<&Table> {
        match self.trail.screen() {
            Screen::Home | Screen::Embedding | Screen::RulesSheet => None,
            Screen::Review | Screen::Explore | Screen::Puzzles => None,
            Screen::Tutorial => self.tutorial.game(),
            Screen::Game => self.own_game.as_ref(),
            Screen::LinkedGame => self.linked_game.as_ref(),
            Screen::Night(view) => self.night.table().filter(|_| view == View::Game),
        }
    }

    /// A link's choice holds for this visit, and is not saved.
    pub fn speed(&self) -> Speed {
        self.linked("speed").unwrap_or(if self.projector() {
            Speed::Slow
        } else {
            self.settings.speed
        })
    }

    pub fn theme(&self) -> Theme {
        self.linked("theme").unwrap_or(if self.projector() {
            Theme::Day
        } else {
            self.settings.theme
        })
    }

    /// Whether the page is laid out for a room.
    pub fn projector(&self) -> bool {
        self.linked("projector").unwrap_or(false)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        match self.trail.screen() {
            Screen::Home | Screen::Embedding | Screen::RulesSheet => None,
            Screen::Review | Screen::Explore | Screen::Puzzles => None,
            Screen::Tutorial => self.tutorial.game_mut(),
            Screen::Game => self.own_game.as_mut(),
            Screen::LinkedGame => self.linked_game.as_mut(),
            Screen::Night(view) => self.night.table_mut().filter(|_| view == View::Game),
        }
    }

    fn play(&mut self, action: TableAction, now: Millis) {
        // These are asked for from a dialog, and their point is to see the board.
        if matches!(action, TableAction::WatchAgain | TableAction::GoTo(_)) {
            self.trail.close_all();
        }
        let clock = self.clock(now);
        if self.coach_takes(&action, clock) {
            return;
        }
        if let Some(table) = self.table_mut() {
            table.apply(action, clock);
        } else if self.trail.screen() == Screen::Tutorial {
            self.tutorial.play(action, clock);
        }
    }

    fn clock(&self, now: Millis) -> Clock {
        Clock { now, speed: self.speed() }
    }

    fn go(&mut self, screen: Screen) {
        if screen == Screen::Embedding {
            let position = self.table().map(|table| table.game().position());
            self.embed_form.position = position.unwrap_or_default().to_string();
            self.embed_form.setup.rules = self.offered_setup().rules;
        }
        self.sheet_rules = self.offered_setup().rules;
        self.notices.clear();
        self.trail.go(screen);
        self.settle();
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        let before = self.trail.screen();
        self.trail.restore(bookmark);
        if self.trail.screen() != before {
            self.settle();
        }
    }

    /// After a change of screen, no move is left half shown and no screen is without its game.
    fn settle(&mut self) {
        [&mut self.own_game, &mut self.linked_game].into_iter().flatten().for_each(Table::rest);
        self.night.table_mut().into_iter().for_each(Table::rest);
        self.tutorial.rest();
        self.coach.rest();
        if self.coach_lacks(Some(&self.trail.screen())) {
            self.trail.go(Screen::Home);
        }
        if self.trail.screen().is_game() && self.table().is_none() {
            self.trail.go(Screen::Home);
        }
    }

    fn start_game(&mut self) {
        let Some(starter) = self.guess.starter(self.setup.players.near) else { return };
        self.guess = Guess::default();
        self.setup.players.tidy_names();
        let Setup { rules, players } = self.setup.clone();
        self.own_game = Some(Table::new(Game::new(rules, Position::start(starter)), players));
        self.settings.setup = self.setup.clone();
        self.link.remove(&linking::GAME_PARAMETERS);
        self.go(Screen::Game);
    }

    /// A rematch is offered as it was; otherwise the last game's set-up, with what the link asks for.
    pub fn offered_setup(&self) -> Setup {
        if let Some(table) = self.table() {
            return table.setup();
        }
        let mut setup = self.settings.setup.clone();
        setup.rules = self.linked("rules").unwrap_or(setup.rules);
        setup.players.near = self.linked("side").unwrap_or(setup.players.near);
        setup.players.computer = self.linked("opponent").unwrap_or(setup.players.computer);
        setup
    }
}
