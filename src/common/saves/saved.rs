//! A page's copy of one stored thing.

use crate::common::Timestamp;
use std::ops::Deref;

use super::store::{Saves, Stored, changed_at, dated, encode};

#[derive(Clone, Debug, Default)]
pub struct Saved<T> {
    value: T,
    /// What storage held when this copy last read or wrote it.
    text: Option<String>,
}

impl<T: Stored + Default> Saved<T> {
    pub fn open(saves: &mut Saves) -> Saved<T> {
        Saved::open_or(T::default(), saves)
    }

    /// With `value` until something is stored.
    pub fn open_or(value: T, saves: &mut Saves) -> Saved<T> {
        let mut saved = Saved { value, text: None };
        saved.catch_up(saves);
        saved
    }

    /// Takes up what has been stored since, and returns whether anything has. If storage has been
    /// emptied, the copy stands.
    pub fn catch_up(&mut self, saves: &mut Saves) -> bool {
        let Some(text) = saves.text(T::KEY).filter(|text| Some(text) != self.text.as_ref()) else {
            return false;
        };
        let Some(value) = saves.open(T::KEY, &text) else { return false };
        *self = Saved { value, text: Some(text) };
        true
    }

    /// Stores the value, if nothing has been stored yet.
    pub fn keep(&mut self, saves: &mut Saves) {
        if self.text.is_none() && !self.catch_up(saves) {
            let text = encode(&self.value);
            saves.write(T::KEY, text.clone());
            self.text = Some(text);
        }
    }

    /// Writes an earlier version's text over with this one's, so that what it alone held is gone.
    pub fn upgrade(&mut self, saves: &mut Saves) {
        let text = dated(encode(&self.value), self.changed());
        if self.text.as_ref().is_some_and(|stored| *stored != text) {
            saves.write(T::KEY, text.clone());
            self.text = Some(text);
        }
    }

    pub fn change<R>(&mut self, saves: &mut Saves, edit: impl FnOnce(&mut T) -> R) -> R {
        self.catch_up(saves);
        let before = encode(&self.value);
        let result = edit(&mut self.value);
        let text = encode(&self.value);
        if text != before {
            let text = dated(text, saves.time_after(self.changed()));
            saves.write(T::KEY, text.clone());
            self.text = Some(text);
        }
        result
    }

    fn changed(&self) -> Timestamp {
        self.text.as_deref().map_or(0, changed_at)
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
