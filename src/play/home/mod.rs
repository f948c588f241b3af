//! The first page: the board and the ways in.

#[cfg(feature = "app")]
mod view;

use std::rc::Rc;

use crate::common::links::Route;
use crate::common::page::{Command, Context, Dialog, Event, MenuItem, Page};
use crate::common::players::Players;
use crate::common::saves::{KeptGame, Library};
use crate::common::table::{Click, Scatter, Scene};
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

    /// The game that Continue opens.
    pub fn unfinished(&self) -> Option<Rc<KeptGame>> {
        self.library.games().first().filter(|game| !game.is_finished()).cloned()
    }

    /// That game's board, or else a fresh one.
    pub fn scene(&self, cx: &Context) -> Scene {
        let Some(kept) = self.unfinished() else {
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
            Event::CatchUp => self.library.catch_up(&mut cx.saves),
            Event::Click(click) => self.click(click, cx),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
