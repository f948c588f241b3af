//! One tab of the app, with this module standing in for the browser: its clock, its timer, its
//! worker and its buttons.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use ayo::app::{Action, App, Arrival, Bookmark, Press};
use ayo::common::address::Addresses;
use ayo::common::guess::{Fist, GuessAction};
use ayo::common::links::Route;
use ayo::common::page::{Channel, Command, Dialog, FetchedFile, MenuItem, Moment, Page};
use ayo::common::players::Setup;
use ayo::common::saves::{KeptGame, Saves, decode, encode};
use ayo::common::table::coach::{Advice, Badge};
use ayo::common::table::{Place, Reply, Table, TableAction};
use ayo::engine::coach::{Query, answer_by_estimate};
use ayo::engine::{Choice, Engine, Level, quick_move};
use ayo::learn::blunders::BlundersPage;
use ayo::learn::drill::DrillPage;
use ayo::learn::explore::ExplorePage;
use ayo::learn::puzzles::PuzzlesPage;
use ayo::learn::review::ReviewPage;
use ayo::live::table::LivePage;
use ayo::play::extras::games::GamesPage;
use ayo::play::game::GamePage;
use ayo::play::new_game::{NewGame, NewGameAction};
use ayo::rules::{House, Position, Side};
use ayo_live::SocketCommand;

use crate::device::{Device, Memory};
use crate::support::{english, house, research, sentences};

/// In milliseconds.
pub const DAY: u64 = 86_400_000;

pub struct Visit {
    pub app: App,
    pub now: Duration,
    /// Without one, the coach only estimates.
    pub worker: Option<Engine>,
    pub device: Device,
    pub tab: Rc<Memory>,
}

/// Something that a visitor does.
pub type Deed = fn(&mut Visit);

/// The coach's panel, in English.
#[derive(Clone, Debug)]
pub struct Panel {
    pub headline: String,
    pub caption: String,
    pub houses: Vec<House>,
    pub remark: String,
    pub offers: Vec<(String, Action)>,
    pub badges: Vec<Badge>,
}

/// A page's own actions cannot be compared, so offers go by their words.
impl PartialEq for Panel {
    fn eq(&self, other: &Panel) -> bool {
        let seen = |it: &Panel| {
            let labels = Vec::from_iter(it.offers.iter().map(|offer| offer.0.clone()));
            (
                it.headline.clone(),
                it.caption.clone(),
                it.houses.clone(),
                it.remark.clone(),
                labels,
                it.badges.clone(),
            )
        };
        seen(self) == seen(other)
    }
}

impl<A: Into<Action>> From<Advice<A>> for Panel {
    fn from(Advice { headline, caption, remarks, link, offers, badges }: Advice<A>) -> Panel {
        let offers = offers.into_iter().chain(link);
        Panel {
            headline: english(&headline),
            houses: caption.iter().flat_map(|caption| caption.houses.clone()).collect(),
            caption: caption.map(|caption| english(&caption.text)).unwrap_or_default(),
            remark: sentences(&remarks),
            offers: offers.map(|it| (english(&it.label), it.action.into())).collect(),
            badges,
        }
    }
}

pub fn open(query: &str) -> Visit {
    Device::default().open(query)
}

/// The counts on show, with the game's player to move.
pub fn shown(table: &Table) -> Position {
    let scatter = table.scene().scatter;
    let houses = House::ALL.map(|house| scatter.count(Place::House(house)));
    let stores = Side::BOTH.map(|side| scatter.count(Place::Store(side)));
    Position::new(houses, stores, table.game().position().to_move()).unwrap()
}

fn moment(device: &Device, now: Duration) -> Moment {
    let ticks = device.ticks.replace(device.ticks.get() + 1);
    let mut chance = fastrand::Rng::with_seed(ticks);
    let secure_chance = (chance.u64(..).to_le_bytes(), chance.u128(..).to_le_bytes());
    let midnight = now + Duration::from_millis(DAY - ticks % DAY);
    let (today, is_hidden) = ((ticks / DAY) as u32, device.is_hidden.get());
    Moment { now, date: ticks, today, midnight, chance: ticks, secure_chance, is_hidden }
}

impl Visit {
    pub fn to(query: &str) -> Visit {
        Device::default().visit(query)
    }

    pub fn arrive(
        device: &Device,
        tab: Rc<Memory>,
        query: &str,
        bookmark: Option<Bookmark>,
    ) -> Visit {
        let (saves, addresses) = (
            Saves::new(device.storage.clone(), tab.clone()),
            Addresses { live: device.live_address.clone(), ..Addresses::default() },
        );
        let mut arrival = Arrival {
            moment: moment(device, Duration::ZERO),
            query: query.into(),
            bookmark,
            saves,
            addresses,
            languages: crate::languages::offered(),
            features: Vec::new(),
        };
        arrival.features =
            Vec::from_iter(arrival.first_features().into_iter().map(|it| (it, device.fetch(it))));
        let mut visit = Visit {
            app: App::new(arrival),
            now: Duration::ZERO,
            worker: Some(Engine::default()),
            device: device.clone(),
            tab,
        };
        visit.fetch_features();
        visit
    }

    pub fn reload(&mut self) {
        let bookmark: Bookmark = decode(&encode(&self.app.bookmark())).unwrap();
        let query = bookmark.query.clone().unwrap_or_default();
        self.app = Visit::arrive(&self.device, self.tab.clone(), &query, Some(bookmark)).app;
    }

    /// With no time passing.
    pub fn apply(&mut self, action: impl Into<Action>) {
        self.app.apply(action.into(), moment(&self.device, self.now));
        self.fetch_features();
    }

    fn fetch_features(&mut self) {
        if let Some(&feature) = self.app.features_to_fetch().first() {
            self.apply(Action::Fetched(feature, self.device.fetch(feature)));
        }
    }

    pub fn try_page<P: Page>(&self) -> Option<&P> {
        (self.app.page() as &dyn Any).downcast_ref()
    }

    /// The page on top, which must be of this kind.
    pub fn page<P: Page>(&self) -> &P {
        self.try_page().unwrap_or_else(|| panic!("on {:?}", self.route()))
    }

    pub fn new_game(&self) -> &NewGame {
        self.app.cx.listener().unwrap()
    }

    /// Takes what the tab has asked of one of its sockets.
    pub fn next_socket_command(&mut self, channel: Channel) -> Option<SocketCommand> {
        let next = self.app.socket_commands.iter().position(|it| it.0 == channel)?;
        Some(self.app.socket_commands.remove(next).1)
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.now += Duration::from_millis(500);
        self.apply(action);
    }

    /// Acts, and waits for all that follows.
    pub fn ask(&mut self, action: impl Into<Action>) {
        self.act(action);
        self.wait();
    }

    pub fn tap(&mut self, letter: char) {
        self.ask(TableAction::Tap(house(letter)));
    }

    /// Presses keys, with Shift for a capital. Returns whether the last was used.
    pub fn keys(&mut self, keys: &str) -> bool {
        keys.split(' ').fold(false, |_, key| {
            let action = self.app.key_action(&Press::new(key, "", key.to_lowercase() != key));
            action.map(|action| self.apply(action)).is_some()
        })
    }

    /// All that the menu, the list of moves, the result and the coach offer.
    pub fn buttons(&self) -> Vec<(String, Action)> {
        let mut items = self.app.menu();
        let moves = Command::OpenDialog(Dialog::Moves { with_studies: true });
        let studied = self.app.page().game().filter(|_| items.iter().any(|it| it.command == moves));
        items.extend(studied.into_iter().flat_map(MenuItem::studies));
        items.extend(self.app.legal_part());
        if let Some(page) = self.try_page::<GamePage>() {
            items.extend(page.next_steps(&self.app.cx));
        }
        if let Some(page) = self.try_page::<LivePage>() {
            items.extend(page.offer().map_or_else(|| page.next_steps(), |offer| offer.answers));
        }
        let items = items
            .into_iter()
            .map(|MenuItem { label, command, .. }| (english(&label), command.into()));
        self.advice().into_iter().flat_map(|panel| panel.offers).chain(items).collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.buttons().iter().any(|button| button.0 == label)
    }

    pub fn press(&mut self, label: &str) {
        let button = self.buttons().into_iter().find(|button| button.0 == label);
        self.ask(button.unwrap_or_else(|| panic!("no {label} on {}", self.address())).1);
    }

    pub fn go(&mut self, route: Route) {
        self.ask(Command::Open(route));
    }

    /// The browser's Back.
    pub fn back(&mut self) {
        let bookmark = self.app.bookmark();
        self.act(Action::Return(bookmark.at(bookmark.depth() - 1)));
    }

    pub fn change_setup(&mut self, edit: impl FnOnce(&mut Setup)) {
        let mut setup = self.new_game().setup.clone();
        edit(&mut setup);
        self.act(NewGameAction::ChangeSetup(setup));
    }

    /// From the fists, guesses right or wrong and starts.
    pub fn start(&mut self, guess_right: bool) {
        assert_eq!(self.app.dialog(), Some(&Dialog::Guess));
        let guess = if guess_right { Fist::Left } else { Fist::Right };
        for action in
            [GuessAction::HideByHand, GuessAction::Pick(Fist::Left), GuessAction::Pick(guess)]
        {
            self.act(NewGameAction::Guess(action));
        }
        self.act(NewGameAction::Start);
    }

    /// A new game with the usual set-up, in which the visitor starts.
    pub fn play(&mut self) {
        self.act(Command::new_game(None));
        self.start(true);
    }

    pub fn advice(&self) -> Option<Panel> {
        let cx = &self.app.cx;
        match self.route() {
            Route::Game(_) => self.page::<GamePage>().advice(cx).map(Panel::from),
            Route::Review { .. } => Some(self.try_page::<ReviewPage>()?.advice(cx).into()),
            Route::Explore { .. } => Some(self.page::<ExplorePage>().advice(cx).into()),
            Route::Blunders => Some(self.page::<BlundersPage>().advice(cx).into()),
            Route::Drill(_) => Some(self.page::<DrillPage>().advice().into()),
            Route::Puzzles(..) | Route::NextPuzzle(_) => {
                Some(self.page::<PuzzlesPage>().advice(cx).into())
            }
            _ => None,
        }
    }

    pub fn panel(&self) -> Panel {
        self.advice().unwrap()
    }

    /// The board that is showing.
    pub fn table(&self) -> &Table {
        self.app.page().table().unwrap()
    }

    pub fn moves(&self) -> String {
        self.table().game().notation().to_string()
    }

    pub fn route(&self) -> Route {
        self.app.page().route()
    }

    pub fn address(&self) -> String {
        self.app.bookmark().query.unwrap_or_default()
    }

    pub fn notices(&self) -> Vec<String> {
        self.app.notices().iter().map(|notice| sentences(&notice.sentences())).collect()
    }

    pub fn kept_games(&self) -> Vec<Rc<KeptGame>> {
        self.page::<GamesPage>().games()
    }

    pub fn answer(&mut self, query: Query) -> Action {
        let answer = match &mut self.worker {
            Some(engine) => Some(research(engine, query.clone())),
            None => answer_by_estimate(&query),
        };
        Action::Analysed { query, answer, unaided: self.worker.is_none() }
    }

    /// The file that the page waits for.
    pub fn wanted_file(&self) -> Option<Action> {
        let name = self.app.needs().file.clone()?;
        Some(FetchedFile { text: Some(ayo_testing::practice_file(&name)), name }.into())
    }

    pub fn reply(&self) -> Option<Action> {
        let question = self.app.needs().clone().computer_move?;
        let house = quick_move(&question.game, question.level.min(Level::Casual), 0)?;
        let choice = Choice { house, proved: None };
        Some(TableAction::Reply(Reply { request: question, choice, stand_in: None }).into())
    }

    /// Until nothing more happens by itself. As in the page, a timer rings once.
    pub fn wait(&mut self) {
        let (mut rung, mut asked) = (None, Vec::new());
        loop {
            let needs = self.app.needs().clone();
            let query = [needs.background, needs.study]
                .into_iter()
                .flatten()
                .find(|it| !asked.contains(it));
            let action = if let Some(reply) = self.reply().or_else(|| self.wanted_file()) {
                reply
            } else if let Some(due) = needs.tick.filter(|&due| rung != Some(due)) {
                (rung, self.now) = (Some(due), self.now.max(due));
                TableAction::Tick(due).into()
            } else if let Some(query) = query {
                asked.push(query.clone());
                self.answer(query)
            } else {
                return;
            };
            self.apply(action);
        }
    }
}
