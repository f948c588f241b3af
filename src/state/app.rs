//! The root reducer. It keeps the trail and the settings, and hands the rest to its children.

use super::Millis;
use super::address::{Addresses, PublicAddress};
use super::embed::{Embed, EmbedForm};
use super::guess::{Fist, Guess, GuessAction};
use super::link::{Link, LinkError};
use super::night::{Night, NightAction, View};
use super::players::Players;
use super::settings::{Named, Opponent, Settings, Setup, Speed, Theme};
use super::sharing::read_pasted;
use super::table::{Clock, Table, TableAction};
use super::trail::{Bookmark, Dialog, Mode, Screen, Trail};
use super::tutorial::{Tutorial, TutorialAction};
use crate::rules::{Game, Position, Rules, Side};

/// The link parameters that describe a game, and so are dropped when a new one starts.
const GAME_PARAMETERS: [&str; 7] =
    ["rules", "position", "moves", "side", "opponent", "remote", "watch"];

#[derive(Clone, Debug, PartialEq)]
pub struct App {
    pub trail: Trail,
    pub settings: Settings,
    pub addresses: Addresses,
    /// The next game's rules and players, while the seed is being guessed.
    pub setup: Setup,
    pub guess: Guess,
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
        app.follow_link(&arrival.query);
        app.setup = app.offered_setup();
        app.open_lessons_if_asked();
        if app.linked_game.is_some() {
            app.trail = Trail::new(Screen::LinkedGame);
        }
        if app.linked("mode") == Some(Mode::Night) && app.embed.is_none() {
            app.trail = Trail::new(Screen::Night(View::Boards));
        }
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
            Action::Paste(text, rules) => match read_pasted(&text, rules) {
                Ok(pasted) => {
                    self.link.adopt(&pasted, &GAME_PARAMETERS);
                    self.follow_link(&self.link.query());
                    self.go(Screen::LinkedGame);
                    self.watch_if_asked(now);
                }
                Err(error) => self.notices = vec![Notice::BadPaste(error)],
            },
            Action::ChangeEmbedForm(form) => self.embed_form = *form,
            Action::DismissNotices => self.notices.clear(),
            Action::OpenGame(game) => {
                self.linked_game = Some(Table::new(*game, self.linked_players()));
                self.go(Screen::LinkedGame);
            }
        }
    }

    /// The game being played on this screen.
    pub fn table(&self) -> Option<&Table> {
        match self.trail.screen() {
            Screen::Home | Screen::Embedding | Screen::RulesSheet => None,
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

    /// The query that the address should show, so that a reload comes back here. A bad link is
    /// left alone while its message shows, for the visitor to mend.
    pub fn address(&self) -> Option<String> {
        if self.notices.iter().any(|notice| matches!(notice, Notice::BadLink(_))) {
            return None;
        }
        let mut link = self.link.clone();
        match &self.linked_game {
            Some(table) if self.trail.screen() == Screen::LinkedGame => {
                link.set_game(table.game());
                link.set("side", table.players().near);
                link.remove(&["opponent", "remote"]);
                if let Some(level) = table.players().computer {
                    link.set("opponent", level);
                } else if table.players().remote {
                    link.set("remote", 1);
                }
            }
            _ => link.remove(&["position", "moves"]),
        }
        if matches!(self.trail.screen(), Screen::Night(_)) {
            link.set("mode", Mode::Night.word());
        } else if self.linked("mode") == Some(Mode::Night) {
            link.remove(&["mode"]);
        }
        self.write_lessons_to(&mut link);
        Some(link.query())
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        match self.trail.screen() {
            Screen::Home | Screen::Embedding | Screen::RulesSheet => None,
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
        let clock = Clock { now, speed: self.speed() };
        if let Some(table) = self.table_mut() {
            table.apply(action, clock);
        } else if self.trail.screen() == Screen::Tutorial {
            self.tutorial.play(action, clock);
        }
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
        if matches!(self.trail.screen(), Screen::Game | Screen::LinkedGame)
            && self.table().is_none()
        {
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
        self.link.remove(&GAME_PARAMETERS);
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

    fn follow_link(&mut self, query: &str) {
        self.link = self.or_notice(Link::parse(query)).unwrap_or_default();
        self.check::<Rules>("rules");
        self.check::<Side>("side");
        self.check::<Mode>("mode");
        self.check::<Opponent>("opponent");
        self.check::<Speed>("speed");
        self.check::<Theme>("theme");
        self.check::<bool>("projector");
        self.check::<bool>("remote");
        self.check::<bool>("watch");
        self.check::<bool>("embed");
        let mut mistakes = Vec::new();
        self.embed =
            (self.linked("embed") == Some(true)).then(|| Embed::read(&self.link, &mut mistakes));
        self.notices.extend(mistakes.into_iter().map(Notice::BadLink));
        let game = self.or_notice(self.link.game()).flatten();
        self.linked_game = game.map(|game| Table::new(game, self.linked_players()));
        self.notices.dedup();
    }

    /// A talk starts at its beginning, wherever the host had got to as a learner.
    fn open_lessons_if_asked(&mut self) {
        if self.projector() {
            self.tutorial.set_room(true);
            self.tutorial.open(0);
        }
        let followed = self.tutorial.follow(&self.link);
        let names_lesson = self.or_notice(followed).unwrap_or(true);
        self.sheet_rules = self.setup.rules;
        match self.linked("mode") {
            Some(Mode::Sheet) => self.trail = Trail::new(Screen::RulesSheet),
            Some(Mode::Tutorial) => self.trail = Trail::new(Screen::Tutorial),
            None if names_lesson => self.trail = Trail::new(Screen::Tutorial),
            _ => {}
        }
    }

    fn write_lessons_to(&self, link: &mut Link) {
        link.remove(&["lesson", "step"]);
        if matches!(link.word("mode"), Ok(Some(Mode::Tutorial | Mode::Sheet))) {
            link.remove(&["mode"]);
        }
        if self.trail.screen() == Screen::Tutorial {
            link.set("mode", Mode::Tutorial.word());
            self.tutorial.write_to(link);
        } else if self.trail.screen() == Screen::RulesSheet {
            link.set("mode", Mode::Sheet.word());
            link.set("rules", self.sheet_rules);
        }
    }

    /// A move that a friend has sent is sown once, and not again on a reload.
    fn watch_if_asked(&mut self, now: Millis) {
        if self.linked("watch") == Some(true) {
            self.play(TableAction::WatchAgain, now);
        }
        self.link.remove(&["watch"]);
    }

    fn linked_players(&self) -> Players {
        let (near, computer) = (self.linked("side"), self.linked::<Opponent>("opponent"));
        Players {
            near: near.unwrap_or_default(),
            computer: computer.flatten(),
            remote: self.linked("remote").unwrap_or(false),
            ..Players::default()
        }
    }

    fn linked<T: Named>(&self, name: &'static str) -> Option<T> {
        self.link.word(name).ok().flatten()
    }

    fn check<T: Named>(&mut self, name: &'static str) {
        self.or_notice(self.link.word::<T>(name));
    }

    fn or_notice<T>(&mut self, result: Result<T, LinkError>) -> Option<T> {
        result.map_err(|error| self.notices.push(Notice::BadLink(error))).ok()
    }
}
