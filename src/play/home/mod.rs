//! The first page: the board and the ways in.

mod glance;
mod next_step;
#[cfg(feature = "app")]
mod view;

pub use next_step::{NextStep, WayIn};

use std::rc::Rc;

use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Channel, Command, Context, Dialog, Event, MenuItem, Page};
use crate::common::players::Players;
use crate::common::saves::{KeptGame, Library, Turn};
use crate::common::table::{Click, Scatter, Scene};
use crate::common::text::Message;
use crate::rules::{Game, Position};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct HomePage {
    library: Library,
}

impl HomePage {
    pub fn open(cx: &mut Context) -> HomePage {
        HomePage { library: Library::open(&mut cx.saves) }
    }

    /// The game that Continue opens, unless another waits for the visitor.
    pub fn unfinished(&self) -> Option<Rc<KeptGame>> {
        self.library.games().first().filter(|game| !game.is_finished()).cloned()
    }

    /// The live game that has waited longest for the visitor, and what for.
    fn longest_waiting(&self, cx: &Context) -> Option<(Rc<KeptGame>, [Message; 2])> {
        let table = cx.live_games()?.waiting().next()?;
        let game = self.library.games().iter().find(|game| game.table == Some(table.code))?;
        Some((Rc::clone(game), table.call.clone()?))
    }

    /// The computer moves only while its game is open, so that game waits on either turn.
    fn latest_waiting(&self, cx: &Context) -> Option<Rc<KeptGame>> {
        let mut unfinished = self.library.games().iter().take_while(|game| !game.is_finished());
        let waits = |game: &&Rc<KeptGame>| {
            cx.turn_in(game) == Turn::Yours || game.record.players.opponent.level().is_some()
        };
        unfinished.find(waits).cloned()
    }

    /// The board of the game that is next, or else a fresh one.
    pub fn scene(&self, cx: &Context) -> Scene {
        let waiting = self.longest_waiting(cx).map(|it| it.0).or_else(|| self.latest_waiting(cx));
        let Some(kept) = waiting.or_else(|| self.unfinished()) else {
            return Scene::still(Position::default(), cx.visit.usual_setup().players);
        };
        let still = Scene::still(kept.record.game.position(), kept.record.players.clone());
        Scene { scatter: Scatter::at_rest(&kept.record.game), ..still }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        cx.ask(match click {
            Click::Next => Command::Open(Route::Tutorial(None)),
            Click::Back => Command::new_game(None),
        });
    }
}

impl Page for HomePage {
    fn route(&self) -> Route {
        Route::Home
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let rules = cx.visit.usual_setup().rules;
        let join = cx.visit.live_address().map(|_| MenuItem::dialog(Dialog::JoinTable));
        let items = [
            MenuItem::progress(),
            MenuItem::dialog(Dialog::HowToPlay(rules)),
            MenuItem::how_to_win(None),
            MenuItem::explore(&Game::new(rules, Position::default()), &Players::default()),
            MenuItem::dialog(Dialog::Paste(rules)),
            MenuItem::dialog(Dialog::About),
            MenuItem::dialog(Dialog::Settings),
        ];
        // A blunder may have taken its place on the page.
        let (next, puzzle) = (self.next_step(cx), NextStep::todays_puzzle());
        let puzzle = (next.replaces == WayIn::Puzzle && next != puzzle)
            .then(|| MenuItem::new(puzzle.label, puzzle.command).with_icon(Icon::Puzzle));
        join.into_iter().chain(puzzle).chain(items).collect()
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::CatchUp | Event::Socket(Channel::Games, _) => {
                self.library.catch_up(&mut cx.saves)
            }
            Event::Click(click) => self.click(click, cx),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
