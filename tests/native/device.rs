//! A browser's storage, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use ayo::common::links::Feature;
use ayo::common::page::FeatureTable;
use ayo::common::saves::Storage;

use crate::visit::Visit;

#[derive(Default)]
pub struct Memory {
    pub items: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
    /// There is room for anything but this.
    pub refused_key: Cell<Option<&'static str>>,
    pub asked_to_keep: Cell<bool>,
    pub persistent: Cell<bool>,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if self.refused_key.get() == Some(key) {
            return false;
        }
        if !self.full.get() {
            self.items.borrow_mut().insert(key.into(), text.into());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn is_persistent(&self) -> bool {
        self.persistent.get()
    }

    fn ask_to_keep(&self) {
        self.asked_to_keep.set(true);
    }
}

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub struct Device {
    pub storage: Rc<Memory>,
    /// It counts every action of every tab, and is their date and their chance.
    pub ticks: Rc<Cell<u64>>,
    /// The page's address, if it has a server.
    pub live_address: Option<String>,
    /// No feature can be fetched.
    pub is_offline: Rc<Cell<bool>>,
    /// Its tabs are out of sight.
    pub is_hidden: Rc<Cell<bool>>,
}

impl Device {
    pub fn holding(saves: &[(&str, &str)]) -> Device {
        let device = Device::default();
        saves.iter().for_each(|(key, text)| _ = device.storage.set(key, text.trim()));
        device
    }

    /// One whose chance differs from the usual device's.
    pub fn another() -> Device {
        Device { ticks: Rc::new(Cell::new(1 << 20)), ..Device::default() }
    }

    pub fn fetch(&self, feature: Feature) -> Option<FeatureTable> {
        let table = match feature {
            Feature::Play => ayo::play::entry(),
            Feature::Extras => ayo::play::extras::entry(),
            Feature::Learn => ayo::learn::entry(),
            Feature::Live => ayo::live::entry(),
            Feature::Table => ayo::live::table_entry(),
            Feature::Host => ayo::host::entry(),
        };
        (!self.is_offline.get()).then_some(table)
    }

    /// A new tab, before anything has happened by itself.
    pub fn open(&self, query: &str) -> Visit {
        Visit::arrive(self, Rc::default(), query, None)
    }

    /// A new tab, once it is still.
    pub fn visit(&self, query: &str) -> Visit {
        let mut visit = self.open(query);
        visit.wait();
        visit
    }

    /// The moves of each game in the visitor's list.
    pub fn games(&self) -> Vec<String> {
        let games = self.open("mode=games").kept_games();
        games.iter().map(|kept| kept.record.game.notation().to_string()).collect()
    }
}
