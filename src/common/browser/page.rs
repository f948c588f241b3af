//! The document round the app: what it has been given, and what it is told.

use gloo::utils::{document, document_element, window};
use web_sys::{Event, console};

use crate::common::named::Named;
use crate::common::settings::Theme;

/// The one-file game, where the site has one to offer.
pub fn download_address() -> Option<String> {
    document_element().get_attribute("data-download")
}

/// The whole site as a zip, unless this copy came out of it.
pub fn zip_address() -> Option<String> {
    document_element().get_attribute("data-archive")
}

/// The laptop's usual port, when its server has had to take another.
pub fn moved_from() -> Option<String> {
    document_element().get_attribute("data-moved-from")
}

pub fn show_theme(theme: Theme) {
    let _ = document_element().set_attribute("data-theme", theme.word());
}

pub fn show_projector(on: bool) {
    let _ = document_element().toggle_attribute_with_force("data-projector", on);
}

/// `None` while the page has no use for the server.
pub fn show_connection(is_connected: Option<bool>) {
    let _ = match is_connected {
        Some(true) => document_element().set_attribute("data-connection", "connected"),
        Some(false) => document_element().set_attribute("data-connection", "reconnecting"),
        None => document_element().remove_attribute("data-connection"),
    };
}

pub fn show_title(title: &str) {
    document().set_title(title);
}

/// The start script answers a panic with a message and a way to reload.
pub fn report_panics() {
    // Yew replaces any hook that is not set through it.
    yew::set_custom_panic_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        let _ = Event::new("ayo-panic").map(|event| window().dispatch_event(&event));
    }));
}
