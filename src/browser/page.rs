//! The document round the app: what it has been given, and what it is told.

use gloo::utils::{document, document_element, window};
use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{Event, console};

use crate::state::named::Named;
use crate::state::settings::Theme;
use crate::state::{Day, Timestamp};

thread_local! {
    /// Making one costs far more than using it, and a list may hold a thousand dates.
    static DATE_FORMAT: Function = {
        let options = Object::new();
        let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
        Intl::DateTimeFormat::new(&Array::of1(&language().into()), &options).format()
    };
}

pub fn language() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// The Fluent text, which the start script has put in the page.
pub fn messages() -> String {
    document().get_element_by_id("messages").and_then(|it| it.text_content()).unwrap_or_default()
}

pub fn date(timestamp: Timestamp) -> String {
    let date = Date::new(&(timestamp as f64).into());
    let text = DATE_FORMAT.with(|format| format.call1(&JsValue::NULL, &date));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

pub fn day(day: Day) -> String {
    date(Date::new_with_year_month_day(1970, 0, 1 + day as i32).get_time() as Timestamp)
}

/// The one-file game, where the site has one to offer.
pub fn download_address() -> Option<String> {
    document_element().get_attribute("data-download")
}

/// The whole site as a zip, unless this copy came out of it.
pub fn zip_address() -> Option<String> {
    document_element().get_attribute("data-archive")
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

/// Gives the tab a title, and returns what puts the old one back.
pub fn borrow_title(title: &str) -> impl FnOnce() + use<> {
    let usual = document().title();
    document().set_title(title);
    move || document().set_title(&usual)
}

/// The start script answers a panic with a message and a way to reload.
pub fn report_panics() {
    // Yew replaces any hook that is not set through it.
    yew::set_custom_panic_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        let _ = Event::new("ayo-panic").map(|event| window().dispatch_event(&event));
    }));
}
