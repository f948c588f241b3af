//! A live table, and a guest's phone at a night.

pub mod attendance;
pub mod desk;
pub mod guest;
pub mod refusals;
pub mod table;

use crate::common::links::Route;
use crate::common::page::{Context, FeatureTable, Opened};
use crate::common::saves::Kind;

pub fn entry() -> FeatureTable {
    FeatureTable {
        start,
        prepare: attendance::Attendance::prepare,
        open,
        #[cfg(feature = "app")]
        dialog: |_, _, _| None,
    }
}

fn start(cx: &mut Context) {
    cx.saves
        .add_kinds(&[Kind::of::<ayo_live::LiveClient>(), Kind::of::<attendance::GuestPasses>()]);
    attendance::Attendance::resume(cx);
}

fn open(route: Route, cx: &mut Context) -> Opened {
    Ok(match route {
        Route::Live(link) if cx.visit.live_address().is_none() => {
            return Err(table::without_a_server(link, cx).into());
        }
        Route::Live(link) => Box::new(table::LivePage::open(link, cx)),
        Route::Guest(code) => Box::new(guest::GuestPage::open(code, cx)),
        Route::Desk(code) => Box::new(desk::DeskPage::open(code)),
        _ => return Err(Route::Home.into()),
    })
}
