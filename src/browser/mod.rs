//! What the app asks of the browser. Host pages may deny any of it, and the game goes on.

pub mod canvas;
pub mod double_tap;
pub mod download;
pub mod focus;
pub mod history;
pub mod host;
mod location;
pub mod page;
pub mod screen;
pub mod share;
pub mod sound;
mod storage;
pub mod worker;

use std::rc::Rc;

use self::storage::BrowserStorage;
use crate::state::address::Addresses;
use crate::state::app::Arrival;
use crate::state::page::Moment;
use crate::state::saves::Saves;
use crate::state::{Millis, Timestamp};

pub fn now() -> Millis {
    gloo::utils::window().performance().map_or(0.0, |performance| performance.now())
}

pub fn chance() -> u64 {
    getrandom::u64().expect("every browser with WebAssembly has crypto.getRandomValues")
}

pub fn moment() -> Moment {
    Moment { now: now(), date: js_sys::Date::now() as Timestamp, chance: chance() }
}

pub fn arrive() -> Arrival {
    let (query, bookmark) = history::place();
    let addresses = Addresses {
        own: gloo::utils::window().location().href().ok().and_then(|page| page.parse().ok()),
        built: option_env!("AYO_PUBLIC_URL").and_then(|address| address.parse().ok()),
    };
    let saves = Saves::new(Rc::new(BrowserStorage::Lasting), Rc::new(BrowserStorage::Tab));
    Arrival { moment: moment(), query, bookmark, saves, addresses }
}
