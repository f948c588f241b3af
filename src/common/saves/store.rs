//! Versioned text in the browser's storage, which may be full or denied.

use std::any::Any;
use std::rc::Rc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::common::Timestamp;

/// Every key starts with this. Other pages of the same site may have keys of their own.
pub const PREFIX: &str = "ayo.";

/// In the tab's own storage, marks a save that lasting storage refused.
const UNSAVED: &str = "unsaved:";

/// Text by key. One that is denied holds nothing, and refuses every write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was written.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);

    /// It now holds something that a person made, and should not be cleared to make room.
    fn ask_to_keep(&self) {}

    /// Whether the browser has promised not to clear it.
    fn is_persistent(&self) -> bool {
        false
    }
}

/// Something kept between visits.
pub trait Stored: Sized {
    const KEY: &'static str;
    const VERSION: u32;

    type Format: Serialize + DeserializeOwned;

    fn to_format(&self) -> Self::Format;

    /// `None` if its parts make no sense together.
    fn from_format(format: Self::Format) -> Option<Self>;

    /// Opens the text of an earlier version.
    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        None
    }

    /// Makes one of two copies, which come in the order that they were changed. Merging again must
    /// change nothing. What cannot be part of the result, such as a different night, is first kept
    /// elsewhere in `saves`. A preference needs no more than the later change.
    fn merge(_earlier: Self, later: Self, _saves: &mut Saves) -> Self {
        later
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
    #[serde(default)]
    changed: Timestamp,
}

pub(super) fn version_of(text: &str) -> Option<u32> {
    // `encode` puts it first, which spares reading thousands of games twice.
    let first = || text.strip_prefix("{\"version\":")?.split_once(',')?.0.parse().ok();
    first().or_else(|| serde_json::from_str(text).ok().map(|Version { version, .. }| version))
}

/// When a save was last changed. It is 0 if the save does not say.
pub(super) fn changed_at(text: &str) -> Timestamp {
    serde_json::from_str(text).map_or(0, |Version { changed, .. }| changed)
}

/// Adds the time of its change to what `encode` gave.
pub(super) fn dated(mut text: String, changed: Timestamp) -> String {
    if changed > 0 {
        text.pop();
        text += &format!(",\"changed\":{changed}}}");
    }
    text
}

pub fn encode<T: Stored>(content: &T) -> String {
    serde_json::to_string(&Versioned { version: T::VERSION, content: content.to_format() })
        .expect("saves are plain data")
}

/// `None` if the text is damaged, or from a later release.
pub fn decode<T: Stored>(text: &str) -> Option<T> {
    match version_of(text)? {
        version if version == T::VERSION => T::from_format(serde_json::from_str(text).ok()?),
        version => T::migrate(version, text),
    }
}

/// One kind of save. Each feature names its own when it arrives.
#[derive(Clone, Copy)]
pub struct Kind {
    pub(super) key: &'static str,
    /// The text as this release writes it, or `None` if it cannot be read.
    pub(super) read: fn(&str) -> Option<String>,
    pub(super) merge: fn(&str, &str, &mut Saves) -> Option<String>,
}

impl Kind {
    pub fn of<T: Stored>() -> Kind {
        Kind {
            key: T::KEY,
            read: |text| Some(encode(&decode::<T>(text)?)),
            merge: |earlier, later, saves| {
                Some(encode(&T::merge(decode(earlier)?, decode(later)?, saves)))
            },
        }
    }
}

pub struct Saves {
    lasting: Rc<dyn Storage>,
    /// It outlasts a reload, and has room of its own.
    pub(super) tab: Rc<dyn Storage>,
    /// What lasting storage has refused. Every later write tries these again.
    unsaved: IndexMap<String, String>,
    /// What lasting storage held under each of those keys, when this tab last took account of it.
    beneath: IndexMap<String, String>,
    /// Those of the features that have arrived.
    pub(super) kinds: Vec<Kind>,
    now: Timestamp,
    /// What `Library` keeps between one opening and the next. The store knows no kind of save.
    pub(super) read_games: Option<Box<dyn Any>>,
    /// Unreadable saves that there was no room to copy, and so must not be written over.
    protected: Vec<String>,
    /// The kinds of save found unreadable, which the visitor has yet to be told of.
    unreadable: Vec<&'static str>,
    has_written: bool,
}

impl Saves {
    pub fn new(lasting: Rc<dyn Storage>, tab: Rc<dyn Storage>) -> Saves {
        let held = |key: String| Some((key.strip_prefix(UNSAVED)?.to_owned(), tab.get(&key)?));
        let unsaved = tab.keys().into_iter().filter_map(held).collect();
        Saves {
            lasting,
            tab,
            unsaved,
            beneath: IndexMap::new(),
            kinds: Vec::new(),
            now: 0,
            read_games: None,
            protected: Vec::new(),
            unreadable: Vec::new(),
            has_written: false,
        }
    }

    /// Whether anything would be lost if the tab were closed.
    pub fn is_failing(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The time for a change to something that was last changed at `before`. It is always the later,
    /// even if that came from a device whose clock is ahead.
    pub fn time_after(&self, before: Timestamp) -> Timestamp {
        self.now.max(before.saturating_add(1))
    }

    /// Whether only this tab holds what was last written under `key`.
    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.contains_key(key)
    }

    /// The keys of refused saves that another tab may since have written.
    pub fn contested(&self) -> Vec<String> {
        self.unsaved.keys().filter(|key| self.rival(key).is_some()).cloned().collect()
    }

    /// Merges each refused save with what another tab has written, and tries it again.
    pub fn catch_up(&mut self, now: Timestamp) {
        self.now = now;
        self.merge_refused();
    }

    pub(super) fn merge_refused(&mut self) {
        for key in self.contested() {
            let Some((kind, rival)) = self.kind_of(&key).zip(self.rival(&key)) else { continue };
            self.beneath.insert(key.clone(), rival.clone());
            if self.merge_in(&key, &rival).is_none() {
                self.unreadable.push(kind.key);
                if !self.copy_aside(&key, &rival) {
                    self.protected.push(key);
                }
            }
            self.retry();
        }
    }

    fn rival(&self, key: &str) -> Option<String> {
        let is_new = |text: &String| self.beneath.get(key) != Some(text);
        self.lasting.get(key).filter(|text| is_new(text) && !self.is_protected(key))
    }

    pub fn is_empty(&self) -> bool {
        !self.keys().iter().any(|key| key.starts_with(PREFIX))
    }

    /// Whether this tab has saved anything since it opened.
    pub fn has_written(&self) -> bool {
        self.has_written
    }

    pub fn is_persistent(&self) -> bool {
        self.lasting.is_persistent()
    }

    pub fn ask_to_keep(&self) {
        self.lasting.ask_to_keep();
    }

    pub fn take_unreadable(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.unreadable)
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.lasting.keys();
        keys.retain(|key| !self.unsaved.contains_key(key));
        keys.extend(self.unsaved.keys().cloned());
        keys
    }

    pub fn text(&self, key: &str) -> Option<String> {
        let stored = || self.lasting.get(key).filter(|_| !self.is_protected(key));
        self.unsaved.get(key).cloned().or_else(stored)
    }

    /// For a view, which may not change anything.
    pub fn peek<T: Stored>(&self) -> Option<T> {
        decode(&self.text(T::KEY)?)
    }

    /// Opens what is under `key`. If it cannot be read, it is kept aside.
    pub fn open<T: Stored>(&mut self, key: &str, text: &str) -> Option<T> {
        let opened = decode(text);
        if opened.is_none() {
            self.set_aside(T::KEY, key, text);
        }
        opened
    }

    pub fn write(&mut self, key: &str, text: String) {
        self.has_written = true;
        let was_unsaved = self.is_unsaved(key);
        let must_wait = self.is_protected(key) || (was_unsaved && self.rival(key).is_some());
        if must_wait || !self.lasting.set(key, &text) {
            if let Some(stored) = self.lasting.get(key).filter(|_| !was_unsaved) {
                self.beneath.insert(key.to_owned(), stored);
            }
            self.tab.set(&format!("{UNSAVED}{key}"), &text);
            self.unsaved.insert(key.to_owned(), text);
            return;
        }
        if was_unsaved {
            self.stop_holding(key);
        }
        self.retry();
    }

    pub fn remove(&mut self, key: &str) {
        self.stop_holding(key);
        self.lasting.remove(key);
        self.retry();
    }

    /// Stops at the first refusal, so that a full store is not asked for everything at each write.
    fn retry(&mut self) {
        let may_go =
            |saves: &Saves, key: &str| !saves.is_protected(key) && saves.rival(key).is_none();
        while let Some((key, text)) = self.unsaved.iter().find(|(key, _)| may_go(self, key)) {
            if !self.lasting.set(key, text) {
                return;
            }
            self.stop_holding(&key.clone());
        }
    }

    fn stop_holding(&mut self, key: &str) {
        self.unsaved.shift_remove(key);
        self.beneath.shift_remove(key);
        self.tab.remove(&format!("{UNSAVED}{key}"));
    }

    fn is_protected(&self, key: &str) -> bool {
        self.protected.iter().any(|protected| protected == key)
    }

    /// Returns whether there was room.
    pub fn copy_aside(&mut self, key: &str, text: &str) -> bool {
        let mut names = (1..).map(|number: u32| format!("{key}.unreadable.{number}"));
        let place = names.find(|name| self.lasting.get(name).is_none_or(|kept| kept == text));
        place.is_some_and(|name| self.lasting.set(&name, text))
    }

    pub(super) fn set_aside(&mut self, kind: &'static str, key: &str, text: &str) {
        self.unreadable.push(kind);
        if self.copy_aside(key, text) {
            self.remove(key);
        } else {
            self.unsaved.shift_remove(key);
            self.protected.push(key.to_owned());
        }
    }
}
