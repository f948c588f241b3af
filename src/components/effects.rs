//! Hooks that tie the state to the browser.
//!
//! Saves, the address and listeners are set in memos, which run before the page is drawn. Effects
//! can run a task later, and a reload or an event in between would be lost.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};
use yew::prelude::*;

use super::AppProps;
use crate::browser::history::History;
use crate::browser::{self, sound, storage, worker};
use crate::state::Millis;
use crate::state::app::Action;
use crate::state::saves::{Stored, decode};

/// A timer never fires sooner than this, so that a page is drawn between any two.
const FRAME: Millis = 16.0;

#[hook]
pub fn use_history(props: &AppProps) {
    let history = use_memo((), |()| History::default());
    let returns = use_state(|| 0.0);
    let (listening, act, returned) = (history.clone(), props.act.clone(), returns.setter());
    use_memo((), move |()| {
        listening.listen(move |bookmark, query| {
            act.emit(Action::Return { bookmark, query });
            // Forward to a closed dialog changes no state, but the history must still be put right.
            returned.set(browser::now());
        })
    });
    use_memo(
        (props.app.trail.bookmark(), props.app.address(), *returns),
        move |(bookmark, query, _)| {
            history.show(bookmark.clone(), query.clone());
        },
    );
}

/// Saves `content` when it changes. What was loaded is not written back, so an idle tab never
/// overwrites a busy one.
#[hook]
pub fn use_saved<T: Stored>(content: Option<T>) {
    let loaded = use_mut_ref(|| false);
    use_memo(content, move |content| {
        if let (true, Some(content)) = (loaded.replace(true), content) {
            storage::save(content);
        }
    });
}

/// Reports the save each time that another tab writes.
#[hook]
pub fn use_other_tabs<T: Stored>(hear: Callback<T::Opened>) {
    use_memo((), |()| {
        EventListener::new(&window(), "storage", move |_| {
            if let Some(opened) = storage::text::<T>().and_then(|text| decode::<T>(&text)) {
                hear.emit(opened);
            }
        })
    });
}

#[hook]
pub fn use_sound_permission(muted: bool) {
    use_memo(muted, |&muted| {
        let listen =
            |event: &'static str| EventListener::new(&document(), event, |_| sound::wake());
        (!muted).then(|| ["pointerup", "keyup"].map(listen))
    });
}

/// Loads the worker as soon as it is likely to be needed, and not before.
#[hook]
pub fn use_computer(needed: bool) {
    use_effect_with(needed, |&needed| {
        if needed {
            worker::preload();
        }
    });
}

/// Emits `due` when that time comes. With `None`, no timer runs.
#[hook]
pub fn use_alarm(due: Option<Millis>, ring: Callback<Millis>) {
    use_effect_with(due, |&due| {
        let timer = due.map(|due| {
            Timeout::new((due - browser::now()).max(FRAME).ceil() as u32, move || ring.emit(due))
        });
        move || drop(timer)
    });
}

/// Offers `press` each key, in lower case, that is not a shortcut, held down, or meant for a dialog
/// or a field. It returns whether it used the key.
#[hook]
pub fn use_keys(press: Callback<String, bool>) {
    let latest = use_mut_ref(|| press.clone());
    latest.replace(press);
    use_memo((), |()| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), "keydown", options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
            let press = latest.borrow().clone();
            if !(is_spoken_for(event) || shortcut || event.repeat())
                && press.emit(event.key().to_ascii_lowercase())
            {
                event.prevent_default();
            }
        })
    });
}

/// Opens a game that is pasted onto the page.
#[hook]
pub fn use_paste(props: &AppProps) {
    use_memo((props.app.offered_setup().rules, props.act.clone()), |(rules, act)| {
        let (rules, act) = (*rules, act.clone());
        EventListener::new(&document(), "paste", move |event| {
            let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            if let (false, Some(Ok(text))) =
                (is_spoken_for(event), clipboard.map(|data| data.get_data("text")))
            {
                act.emit(Action::Paste(text, rules));
            }
        })
    });
}

/// Whether an event belongs to a field or a dialog, and not to the page.
fn is_spoken_for(event: &Event) -> bool {
    let in_field = |target: Element| target.matches("input, textarea") == Ok(true);
    event.target_dyn_into().is_some_and(in_field)
        || matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}
