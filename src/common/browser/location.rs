//! The address that the page was opened by.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::common::links::SEAT_FRAGMENT;

pub fn query() -> String {
    let location = window().location();
    let query = location.search().unwrap_or_default();
    // A colour typed by hand, as accent=#1a6b54, turns the rest of the link into a fragment.
    let cut_short = query.to_ascii_lowercase().ends_with("accent=");
    query + location.hash().unwrap_or_default().get(1..).filter(|_| cut_short).unwrap_or_default()
}

fn seat() -> Option<String> {
    Some(window().location().hash().ok()?.strip_prefix(SEAT_FRAGMENT)?.to_owned())
}

/// The secret of a private link, which leaves the address as it is read.
pub fn take_seat() -> Option<String> {
    let secret = seat()?;
    if let (Ok(history), Ok(query)) = (window().history(), window().location().search()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&query));
    }
    Some(secret)
}

pub fn reload() {
    _ = window().location().reload();
}

/// A private link to the table that is showing changes only the fragment, and so loads nothing.
pub fn reload_for_seats() -> EventListener {
    EventListener::new(&window(), "hashchange", |_| _ = seat().map(|_| reload()))
}
