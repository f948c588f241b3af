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

pub fn table_entry() -> FeatureTable {
    FeatureTable {
        start: start_tables,
        prepare: |_, _| {},
        open: open_table,
        #[cfg(feature = "app")]
        dialog: |_, _, _| None,
    }
}

fn start(cx: &mut Context) {
    cx.saves.add_kinds(&[Kind::of::<attendance::GuestPasses>()]);
    attendance::Attendance::resume(cx);
}

fn start_tables(cx: &mut Context) {
    cx.saves.add_kinds(&[Kind::of::<ayo_live::LiveClient>()]);
    if cx.visit.live_address().is_some() {
        cx.leave_listener(Box::<table::Following>::default());
    }
}

fn open(route: Route, cx: &mut Context) -> Opened {
    Ok(match route {
        Route::Guest(code) => Box::new(guest::GuestPage::open(code, cx)),
        Route::Desk(code) => Box::new(desk::DeskPage::open(code)),
        _ => return Err(Route::Home.into()),
    })
}

fn open_table(route: Route, cx: &mut Context) -> Opened {
    let Route::Live(link) = route else { return Err(Route::Home.into()) };
    match cx.visit.live_address() {
        Some(_) => Ok(Box::new(table::LivePage::open(link, cx))),
        None => Err(table::without_a_server(link, cx).into()),
    }
}
