//! What the app asks of the browser. Host pages may deny any of it, and the game goes on.

pub mod canvas;
pub mod double_tap;
pub mod download;
pub mod focus;
pub mod history;
pub mod host;
pub mod location;
pub mod page;
pub mod screen;
pub mod share;
pub mod socket;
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
    let bytes = || chance().to_le_bytes();
    let secret = u128::from(chance()) << 64 | u128::from(chance());
    let secure_chance = (bytes(), secret.to_le_bytes());
    Moment { now: now(), date: js_sys::Date::now() as Timestamp, chance: chance(), secure_chance }
}

pub fn arrive() -> Arrival {
    let (mut query, bookmark) = history::place();
    query.extend(location::take_seat().map(|secret| format!("&seat={secret}")));
    let addresses = Addresses {
        own: gloo::utils::window().location().href().ok().and_then(|page| page.parse().ok()),
        built: option_env!("AYO_PUBLIC_URL").and_then(|address| address.parse().ok()),
        live: socket::invitations_page(),
    };
    let saves = Saves::new(Rc::new(BrowserStorage::Lasting), Rc::new(BrowserStorage::Tab));
    Arrival { moment: moment(), query, bookmark, saves, addresses }
}
