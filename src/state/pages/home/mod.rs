//! The first page: the board and the ways in.

use std::rc::Rc;

use crate::rules::{Game, Position};
use crate::state::links::Route;
use crate::state::page::{Command, Context, Dialog, MenuItem, Page};
use crate::state::players::Players;
use crate::state::saves::{KeptGame, Library};
use crate::state::table::{Click, Scatter, Scene};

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
        self.library.games().into_iter().next().filter(|game| !game.is_finished())
    }

    /// That game's board, or else a fresh one.
    pub fn scene(&self, cx: &Context) -> Scene {
        let Some(kept) = self.unfinished() else {
            return Scene::still(Position::default(), cx.usual_setup().players);
        };
        let still = Scene::still(kept.record.game.position(), kept.record.players.clone());
        Scene { scatter: Scatter::at_rest(&kept.record.game), ..still }
    }
}

impl Page for HomePage {
    fn route(&self) -> Route {
        Route::Home
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let rules = cx.usual_setup().rules;
        let join = cx.live_address().map(|_| MenuItem::dialog(Dialog::JoinTable));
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

    fn catch_up(&mut self, cx: &mut Context) {
        self.library.catch_up(&mut cx.saves);
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        cx.ask(match click {
            Click::Next => Command::Open(Route::Tutorial(None)),
            Click::Back => Command::NewGame(None),
        });
    }
}
