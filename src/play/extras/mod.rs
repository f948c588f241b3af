//! What a first game does without: Your games, and the rarer dialogs.

#[cfg(feature = "app")]
mod dialogs;
pub mod games;
pub mod ogn;

use crate::common::links::Route;
use crate::common::page::{Context, FeatureTable, Opened};

pub fn entry() -> FeatureTable {
    FeatureTable {
        start: |cx| cx.leave_listener(Box::new(ogn::RecordSaver)),
        prepare: |_, _| {},
        open,
        #[cfg(feature = "app")]
        dialog: dialogs::view,
    }
}

fn open(route: Route, cx: &mut Context) -> Opened {
    Ok(match route {
        Route::Games => Box::new(games::GamesPage::open(cx)),
        Route::Record(text) => Box::new(games::GamesPage::with_record(&text, cx)),
        _ => return Err(Route::Home.into()),
    })
}
