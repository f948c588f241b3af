//! Keeps the browser's history in step with the stack: one entry for each page or dialog.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::app::Bookmark;
use crate::common::browser::storage::{BrowserStorage, HELD, HeldSaves};
use crate::common::browser::{embed, location};
use crate::common::saves::{Storage, Stored, decode, encode};

/// A line of the current entry's state: first its bookmark, and then the saves that it carries.
fn state_line(index: usize) -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()?.lines().nth(index).map(String::from)
}

/// Where the current entry of the history is in the app.
fn bookmark() -> Option<Bookmark> {
    decode(&state_line(0)?)
}

/// The query to open, and where the visitor was if this is a reload.
pub fn place() -> (String, Option<Bookmark>) {
    if embed::frame_id().is_none() {
        HELD.set(state_line(1).and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default());
        return (location::query(), bookmark());
    }
    let bookmark: Option<Bookmark> =
        BrowserStorage::Tab.get(Bookmark::KEY).and_then(|it| decode(&it));
    (bookmark.as_ref().and_then(|it| it.query.clone()).unwrap_or_else(location::query), bookmark)
}

#[derive(Default)]
pub struct History {
    wanted: RefCell<Option<(Bookmark, HeldSaves)>>,
    /// The app has asked to go back, and the browser has not yet arrived.
    travelling: Cell<bool>,
}

impl History {
    /// Calls `returned` when the visitor goes back or forward, until the listener is dropped.
    pub fn listen(self: &Rc<Self>, returned: impl Fn(Bookmark) + 'static) -> EventListener {
        let history = Rc::clone(self);
        EventListener::new(&window(), "popstate", move |_| {
            if history.travelling.take() {
                history.catch_up();
            } else if let Some(bookmark) = bookmark() {
                // Forward to a closed dialog changes no state, but the history must be put right.
                history.wanted.take();
                returned(bookmark);
            }
        })
    }

    /// Makes the history end in `bookmark`.
    pub fn show(&self, bookmark: Bookmark) {
        let wanted = Some((bookmark.clone(), HELD.with_borrow(Clone::clone)));
        if self.wanted.replace(wanted.clone()) == wanted {
            return;
        }
        // A frame shares its host's history, so an embed leaves it alone.
        if embed::frame_id().is_some() {
            BrowserStorage::Tab.set(Bookmark::KEY, &encode(&bookmark));
        } else if !self.travelling.get() {
            self.catch_up();
        }
    }

    /// A browser may refuse, in a sandbox or when asked too often; the next change tries again.
    fn catch_up(&self) -> Option<()> {
        let (wanted, held) = self.wanted.borrow().clone()?;
        let history = window().history().ok()?;
        let depth = bookmark().map_or(0, |bookmark| bookmark.depth());
        if depth > wanted.depth() {
            history.go_with_delta(wanted.depth() as i32 - depth as i32).ok()?;
            self.travelling.set(true);
            return Some(());
        }

        let path = window().location().pathname().ok()?;
        let address =
            wanted.query.as_ref().map(|it| if it.is_empty() { path } else { format!("?{it}") });
        let held = serde_json::to_string(&held).ok()?;
        let state = |depth: usize| JsValue::from(format!("{}\n{held}", encode(&wanted.at(depth))));
        // The entry that is being left keeps its own address, for when Back returns to it.
        let own_address = address.as_deref().filter(|_| depth == wanted.depth());
        history.replace_state_with_url(&state(depth), "", own_address).ok()?;
        (depth + 1..=wanted.depth()).try_for_each(|deeper| {
            history.push_state_with_url(&state(deeper), "", address.as_deref()).ok()
        })
    }
}
