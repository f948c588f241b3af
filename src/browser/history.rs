//! Keeps the browser's history in step with the app's trail: one entry for each screen or dialog.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::{host, storage};
use crate::state::saves::SavedPlace;
use crate::state::trail::Bookmark;

pub fn query() -> String {
    let location = window().location();
    let query = location.search().unwrap_or_default();
    // A colour typed by hand, as accent=#1a6b54, turns the rest of the link into a fragment.
    let cut_short = query.to_ascii_lowercase().ends_with("accent=");
    query + location.hash().unwrap_or_default().get(1..).filter(|_| cut_short).unwrap_or_default()
}

/// Where the current entry of the history is in the app.
fn bookmark() -> Option<Bookmark> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

/// The query to open, and where the visitor was if this is a reload.
pub fn place() -> (String, Option<Bookmark>) {
    if host::guest_name().is_none() {
        return (query(), bookmark());
    }
    storage::load_from_tab::<SavedPlace>()
        .map_or((query(), None), |place| (place.query, Some(place.bookmark)))
}

#[derive(Default)]
pub struct History {
    wanted: RefCell<Option<(Bookmark, Option<String>)>>,
    /// The app has asked to go back, and the browser has not yet arrived.
    travelling: Cell<bool>,
}

impl History {
    /// Calls `returned` when the visitor goes back or forward, until the listener is dropped.
    pub fn listen(self: &Rc<Self>, returned: impl Fn(Bookmark, String) + 'static) -> EventListener {
        let history = Rc::clone(self);
        EventListener::new(&window(), "popstate", move |_| {
            if history.travelling.take() {
                history.catch_up();
            } else if let Some(bookmark) = bookmark() {
                returned(bookmark, query());
            }
        })
    }

    /// Makes the history end in `bookmark`, with this query in the address if there is one.
    pub fn show(&self, bookmark: Bookmark, query: Option<String>) {
        // A frame shares its host's history, so an embed leaves it alone.
        if host::guest_name().is_some() {
            return query.into_iter().for_each(|query| {
                storage::save_in_tab(&SavedPlace { bookmark: bookmark.clone(), query })
            });
        }
        self.wanted.replace(Some((bookmark, query)));
        if !self.travelling.get() {
            self.catch_up();
        }
    }

    /// A browser may refuse, in a sandbox or when asked too often; the next change tries again.
    fn catch_up(&self) -> Option<()> {
        let (wanted, query) = self.wanted.take()?;
        let history = window().history().ok()?;
        let depth = bookmark().map_or(0, |bookmark| bookmark.depth());
        if depth > wanted.depth() {
            history.go_with_delta(wanted.depth() as i32 - depth as i32).ok()?;
            self.travelling.set(true);
            self.wanted.replace(Some((wanted, query)));
            return Some(());
        }

        let path = window().location().pathname().ok()?;
        let address = query.map(|query| if query.is_empty() { path } else { format!("?{query}") });
        let state = |depth: usize| JsValue::from(serde_json::to_string(&wanted.at(depth)).ok());
        // The entry that is being left keeps its own address, for when Back returns to it.
        let own_address = address.as_deref().filter(|_| depth == wanted.depth());
        history.replace_state_with_url(&state(depth), "", own_address).ok()?;
        (depth + 1..=wanted.depth()).try_for_each(|deeper| {
            history.push_state_with_url(&state(deeper), "", address.as_deref()).ok()
        })
    }
}
