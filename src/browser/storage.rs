//! Saves. Storage that is denied or full is passed over in silence.

use std::cell::RefCell;

use gloo::utils::window;
use web_sys::Storage;

use crate::state::app::Notice;
use crate::state::saves::{Stored, decode, encode};

thread_local! {
    /// The keys of unreadable saves that there was no room to copy, and so must not be written over.
    static PROTECTED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Each embed has keys of its own, so it disturbs neither another nor the visitor's saved game.
fn key_of<T: Stored>() -> String {
    super::host::guest_name().map_or(T::KEY.into(), |name| format!("{}@{name:x}", T::KEY))
}

fn lasting() -> Option<Storage> {
    window().local_storage().ok()?
}

fn of_this_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

/// The latest save from any tab. One that cannot be read is kept aside, with a notice.
pub fn load<T: Stored>(notices: &mut Vec<Notice>) -> Option<T::Opened> {
    let storage = lasting()?;
    let text = storage.get_item(&key_of::<T>()).ok()??;
    let opened = decode::<T>(&text);
    if opened.is_none() {
        keep_aside::<T>(&storage, &text);
        notices.push(Notice::Unreadable(T::DESCRIPTION));
    }
    opened
}

/// The latest save as it is written, to tell cheaply whether it has changed.
pub fn text<T: Stored>() -> Option<String> {
    lasting()?.get_item(&key_of::<T>()).ok()?
}

pub fn load_from_tab<T: Stored>() -> Option<T::Opened> {
    decode::<T>(&of_this_tab()?.get_item(&key_of::<T>()).ok()??)
}

pub fn save<T: Stored>(content: &T) {
    let text = encode(content);
    let writable = lasting().filter(|_| PROTECTED.with_borrow(|keys| !keys.contains(&T::KEY)));
    for storage in [writable, of_this_tab()].into_iter().flatten() {
        let _ = storage.set_item(&key_of::<T>(), &text);
    }
}

pub fn save_in_tab<T: Stored>(content: &T) {
    let _ = of_this_tab().map(|storage| storage.set_item(&key_of::<T>(), &encode(content)));
}

fn keep_aside<T: Stored>(storage: &Storage, text: &str) {
    let key = key_of::<T>();
    let mut names = (1..).map(|number: u32| format!("{key}.unreadable.{number}"));
    let unused = names.find(|name| !matches!(storage.get_item(name), Ok(Some(_))));
    if unused.is_some_and(|name| storage.set_item(&name, text).is_ok()) {
        let _ = storage.remove_item(&key);
    } else {
        PROTECTED.with_borrow_mut(|keys| keys.push(T::KEY));
    }
}
