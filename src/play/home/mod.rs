//! The first page: the board and the ways in.

#[cfg(feature = "app")]
mod view;

use std::rc::Rc;

use crate::common::links::Route;
use crate::common::page::{Channel, Command, Context, Dialog, Event, MenuItem, Page};
use crate::common::players::Players;
use crate::common::saves::{KeptGame, Library, Turn};
use crate::common::table::{Click, Scatter, Scene};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, Position};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct HomePage {
    library: Library,
}

/// The one thing to do next.
#[derive(Clone, Debug, PartialEq)]
pub struct NextStep {
    pub label: Message,
    /// A smaller line beneath.
    pub detail: Option<Message>,
    pub command: Command,
    /// If it leads to one of the visitor's games.
    pub turn: Option<Turn>,
}

impl HomePage {
    pub fn open(cx: &mut Context) -> HomePage {
        HomePage { library: Library::open(&mut cx.saves) }
    }

    /// The game that Continue opens.
    pub fn unfinished(&self) -> Option<Rc<KeptGame>> {
        self.library.games().first().filter(|game| !game.is_finished()).cloned()
    }

    /// The live game that has waited longest for the visitor, and what for.
    fn longest_waiting(&self, cx: &Context) -> Option<(Rc<KeptGame>, [Message; 2])> {
        let table = cx.live_games()?.waiting().next()?;
        let game = self.library.games().iter().find(|game| game.table == Some(table.code))?;
        Some((Rc::clone(game), table.call.clone()?))
    }

    /// With `None`, it is to play.
    pub fn next_step(&self, cx: &Context) -> Option<NextStep> {
        let (game, label, detail) = match self.longest_waiting(cx) {
            Some((game, [label, detail])) => (game, label, Some(detail)),
            None => (self.unfinished()?, msg!("continue"), None),
        };
        let (command, turn) = (Command::Open(game.route()), Some(cx.turn_in(&game)));
        Some(NextStep { label, detail, command, turn })
    }

    /// The board of the game that is next, or else a fresh one.
    pub fn scene(&self, cx: &Context) -> Scene {
        let Some(kept) = self.longest_waiting(cx).map(|it| it.0).or_else(|| self.unfinished())
        else {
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
            MenuItem::explore(&Game::new(rules, Position::default()), &Players::default()),
            MenuItem::dialog(Dialog::Paste(rules)),
            MenuItem::dialog(Dialog::About),
            MenuItem::dialog(Dialog::Settings),
        ];
        join.into_iter().chain(items).collect()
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
