//! Home, setting up, and a game. It comes with the core, but for its `extras`.

pub mod extras;
pub mod game;
pub mod home;
pub mod new_game;

use crate::common::links::Route;
use crate::common::page::{Context, FeatureTable, Opened};
use crate::common::saves::Library;

pub fn entry() -> FeatureTable {
    FeatureTable {
        start: |cx| cx.leave_listener(Box::<new_game::NewGame>::default()),
        prepare: |_, _| {},
        open,
        #[cfg(feature = "app")]
        dialog: |_, _, ui| new_game::view::guess(ui),
    }
}

fn open(route: Route, cx: &mut Context) -> Opened {
    Ok(match route {
        Route::Home => Box::new(home::HomePage::open(cx)),
        Route::Game(link) => Box::new(game::GamePage::open(link, cx)),
        Route::Continue => {
            let latest = Library::open(&mut cx.saves).games().first().map(|game| game.route());
            return Err(latest.unwrap_or(Route::Home).into());
        }
        _ => return Err(Route::Home.into()),
    })
}
