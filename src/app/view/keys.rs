//! Keys and pastes that are meant for the page, and not for a field or a dialog.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};
use yew::prelude::*;

use super::store::AppStore;
use crate::app::{Action, Press};
use crate::common::browser::screen;
use crate::common::page::Command;
use crate::common::table::TableAction;

/// In a talk or a room's game Space means next, even if the mouse has left the focus on a button.
const PRESSED_BY_SPACE: &str =
    ":is(dialog, .night:not(.playing), :root:not([data-projector])) button";

pub fn listen(store: &Rc<AppStore>, act: &Callback<Action>) -> [EventListener; 2] {
    let (store, pressing, pasting) = (Rc::clone(store), act.clone(), act.clone());
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let keys = EventListener::new_with_options(&window(), "keydown", first, move |event| {
        if event.dyn_ref().is_some_and(|event| press(event, &store, &pressing)) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    let pastes = EventListener::new(&document(), "paste", move |event| {
        let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        if let Some(Ok(text)) = clipboard.map(|data| data.get_data("text"))
            && !(in_dialog || is_on(event, "input, textarea"))
        {
            pasting.emit(Command::Paste(text, None).into());
        }
    });
    [keys, pastes]
}

/// Returns whether it used the key.
fn press(event: &KeyboardEvent, store: &AppStore, act: &Callback<Action>) -> bool {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return false;
    }
    let press = Press::new(&event.key(), &event.code(), event.shift_key());
    if press.key == "f5" && store.app.borrow().cx.visit.options.projector {
        screen::fill();
        return true;
    }
    let typing = is_on(event, "input, textarea, select") && !press.key.starts_with("page");
    let pressing = press.key == " " && is_on(event, PRESSED_BY_SPACE);
    let action = store.app.borrow().key_action(&press).filter(|_| !typing && !pressing);
    let Some(action) = action else { return false };
    // A thumb that rests on a clicker must not race through the talk.
    if !event.repeat() || matches!(action, Action::Command(Command::Table(TableAction::Seek(_)))) {
        act.emit(action);
    }
    true
}

fn is_on(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector) == Ok(true))
}
