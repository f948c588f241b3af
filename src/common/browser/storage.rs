//! Local and session storage. Each embed has keys of its own, so it disturbs neither another nor
//! the visitor's saves.

use std::cell::RefCell;
use std::sync::Once;

use gloo::utils::window;
use indexmap::IndexMap;
use js_sys::{Object, Promise};
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;

use super::embed::frame_id;
use crate::common::saves::Storage;

#[wasm_bindgen]
extern "C" {
    // web-sys's binding does not catch, and there is no `navigator.storage` on plain http.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Text by key.
pub type HeldSaves = IndexMap<String, String>;

thread_local! {
    static IS_PERSISTENT: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
    /// Stands in for the tab's storage where that is denied. The history carries it over a reload.
    pub static HELD: RefCell<HeldSaves> = RefCell::default();
}

pub enum BrowserStorage {
    Lasting,
    Tab,
}

impl BrowserStorage {
    fn is_held(&self) -> bool {
        matches!(self, BrowserStorage::Tab) && self.area().is_none()
    }

    fn area(&self) -> Option<web_sys::Storage> {
        match self {
            BrowserStorage::Lasting => window().local_storage().ok()?,
            BrowserStorage::Tab => window().session_storage().ok()?,
        }
    }
}

fn suffix() -> String {
    frame_id().map(|id| format!("@{id:x}")).unwrap_or_default()
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        if self.is_held() {
            return HELD.with_borrow(|held| held.keys().cloned().collect());
        }
        let (all, suffix) = (self.area().map(|area| Object::keys(&area)), suffix());
        let own = |key: JsValue| Some(key.as_string()?.strip_suffix(&suffix)?.to_owned());
        all.into_iter().flatten().filter_map(own).filter(|key| !key.contains('@')).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        if self.is_held() {
            return HELD.with_borrow(|held| held.get(key).cloned());
        }
        self.area()?.get_item(&(key.to_owned() + &suffix())).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if self.is_held() {
            HELD.with_borrow_mut(|held| held.insert(key.to_owned(), text.to_owned()));
            return true;
        }
        let key = key.to_owned() + &suffix();
        self.area().is_some_and(|area| area.set_item(&key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if self.is_held() {
            HELD.with_borrow_mut(|held| held.shift_remove(key));
        }
        let _ = self.area().map(|area| area.remove_item(&(key.to_owned() + &suffix())));
    }

    fn is_persistent(&self) -> bool {
        IS_PERSISTENT.get()
    }

    /// Some browsers put this to the visitor, so it is asked once, and never from another's page.
    fn ask_to_keep(&self) {
        static ASKED: Once = Once::new();
        ASKED.call_once(|| {
            if let Some(Ok(answer)) = frame_id().is_none().then(persist) {
                spawn_local(async {
                    IS_PERSISTENT.set(answer.await.is_ok_and(|it| it.is_truthy()))
                });
            }
        });
    }
}
