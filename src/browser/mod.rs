//! What the app asks of the browser. Host pages may deny any of it, and the game goes on.

pub mod download;
pub mod history;
pub mod host;
pub mod screen;
pub mod share;
pub mod sound;
pub mod storage;
pub mod worker;

use crate::state::Millis;
use crate::state::address::{Addresses, SavedAddress};
use crate::state::app::{Arrival, Notice};
use crate::state::coach::{Coach, SavedCoach};
use crate::state::guess::Fist;
use crate::state::night::SavedNight;
use crate::state::saves::{SavedGame, SavedSettings};
use crate::state::settings::{Named, Theme};
use crate::state::trail::Screen;
use crate::state::tutorial::SavedProgress;

const DAY: Millis = 86_400_000.0;

pub fn now() -> Millis {
    gloo::utils::window().performance().map_or(0.0, |performance| performance.now())
}

pub fn chance() -> u32 {
    getrandom::u32().expect("every browser with WebAssembly has crypto.getRandomValues")
}

pub fn random_fist() -> Fist {
    if chance().is_multiple_of(2) { Fist::Left } else { Fist::Right }
}

pub fn arrive() -> Arrival {
    let mut notices: Vec<Notice> = Vec::new();
    let (query, bookmark) = history::place();
    let latest_game = storage::load::<SavedGame>(&mut notices);
    // A reload brings back this tab's game, whatever another tab has played since.
    let in_a_game =
        bookmark.as_ref().is_some_and(|bookmark| bookmark.screens.last() == Some(&Screen::Game));
    let own_game = in_a_game.then(storage::load_from_tab::<SavedGame>).flatten().or(latest_game);
    let tutorial = storage::load::<SavedProgress>(&mut notices);
    let settings = storage::load::<SavedSettings>(&mut notices);
    let night = storage::load::<SavedNight>(&mut notices);
    let addresses = Addresses {
        built: option_env!("AYO_PUBLIC_URL").and_then(|address| address.parse().ok()),
        typed: storage::load::<SavedAddress>(&mut notices),
        own: gloo::utils::window().location().href().ok().and_then(|page| page.parse().ok()),
    };
    let progress = storage::load::<SavedCoach>(&mut notices).unwrap_or_default();
    let coach = Coach::new(progress, (js_sys::Date::now() / DAY) as usize);
    let now = now();
    Arrival { now, query, bookmark, settings, tutorial, coach, addresses, own_game, night, notices }
}

pub fn show_theme(theme: Theme) {
    let _ = gloo::utils::document_element().set_attribute("data-theme", theme.word());
}

pub fn show_projector(on: bool) {
    let _ = gloo::utils::document_element().toggle_attribute_with_force("data-projector", on);
}

/// The one-file game, where the site has one to offer.
pub fn download_address() -> Option<String> {
    gloo::utils::document_element().get_attribute("data-download")
}
