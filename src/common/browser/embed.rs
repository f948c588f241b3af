//! The game in a frame on someone else's page.

use gloo::utils::{document_element, window};
use js_sys::{JSON, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Window};

use super::location;
use crate::common::links::{Colour, ParsedLink};
use crate::common::saves;

thread_local! {
    static FRAME_ID: Option<u64> = identify_this_frame();
}

/// In an embed, a number that tells it from any other: the same after a reload, and different for
/// two frames on one page.
pub fn frame_id() -> Option<u64> {
    FRAME_ID.with(|id| *id)
}

fn identify_this_frame() -> Option<u64> {
    let query = location::query();
    ParsedLink::of(&query).options.branding?;
    let mut places = Vec::new();
    // A page of another origin lets its frames be counted and compared, and nothing more.
    let mut frame: Window = window();
    while let Some(parent) =
        frame.parent().ok().flatten().filter(|parent| !Object::is(parent, &frame))
    {
        let is_this_frame = |index: &u32| {
            Reflect::get_u32(&parent, *index).is_ok_and(|sibling| Object::is(&sibling, &frame))
        };
        places.push((0..parent.length()).find(is_this_frame));
        frame = parent;
    }
    Some(saves::frame_id(&query, &places))
}

/// Lets the style sheets and the start script know.
pub fn mark_page() {
    let _ = document_element().toggle_attribute_with_force("data-embed", frame_id().is_some());
}

pub fn wear_accent(accent: Colour) {
    let [by_day, by_night] = accent.as_text();
    let style = document_element().unchecked_into::<HtmlElement>().style();
    let _ =
        style.set_property("--accent", &format!("var(--day, {by_day}) var(--night, {by_night})"));
    let _ = style.set_property("--fill", &accent.to_string());
    let _ = style.set_property("--on-fill", &accent.ink().to_string());
}

/// The events hold no name and nothing private, so any page may hear them.
pub fn tell_parent(json: &str) {
    if let (Ok(Some(parent)), Ok(message)) = (window().parent(), JSON::parse(json)) {
        let _ = parent.post_message(&message, "*");
    }
}
