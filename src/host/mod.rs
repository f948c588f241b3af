//! A host's tools: the wall, the room's game, the rules sheet and embedding.

pub mod embedding;
#[cfg(feature = "app")]
mod file_tools;
pub mod hosting;
pub mod list_file;
pub mod night;
#[cfg(feature = "app")]
mod own_copy;
pub mod sheet;
pub mod tools;
pub mod vote;

use crate::common::links::Route;
use crate::common::page::{Context, FeatureTable, Opened};
use crate::common::saves::Kind;

pub fn entry() -> FeatureTable {
    FeatureTable {
        start,
        prepare: hosting::Hosting::prepare,
        open,
        #[cfg(feature = "app")]
        dialog: |_, _, ui| hosting::view::phones(ui),
    }
}

fn start(cx: &mut Context) {
    cx.saves.add_kinds(&[
        Kind::of::<ayo_night::Season>(),
        Kind::of::<ayo_night::Tonight>(),
        Kind::of::<ayo_night::PendingNames>(),
        Kind::of::<ayo_live::night::Guests>(),
        Kind::of::<embedding::EmbedForm>(),
    ]);
}

fn open(route: Route, cx: &mut Context) -> Opened {
    Ok(match route {
        Route::Host => Box::new(tools::HostPage::open(cx)),
        Route::Night(screen) => Box::new(night::NightPage::open(screen, cx)),
        Route::Vote { game, level } => Box::new(vote::VotePage::open(game, level)),
        Route::Sheet(rules) => Box::new(sheet::SheetPage { rules }),
        Route::Embedding(game) => Box::new(embedding::EmbeddingPage::open(game, cx)),
        _ => return Err(Route::Home.into()),
    })
}
