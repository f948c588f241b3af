//! A rule set's puzzles, or its lessons' positions, which are fetched when a page wants them.

use std::ops::Deref;

use crate::common::page::FetchedFile;
use crate::rules::Rules;

/// It has no items until it has arrived.
#[derive(Clone, Debug)]
pub struct PracticeFile<T> {
    name: String,
    items: Vec<T>,
    /// It did not arrive, or could not be read. It is asked for again once this is cleared.
    pub has_failed: bool,
}

impl<T> PracticeFile<T> {
    pub fn new(kind: &str, rules: Rules) -> PracticeFile<T> {
        let name = format!("practice/{kind}-{rules}.tsv");
        PracticeFile { name, items: Vec::new(), has_failed: false }
    }

    /// Its name, while it should be on its way.
    pub fn wanted(&self) -> Option<String> {
        (self.items.is_empty() && !self.has_failed).then(|| self.name.clone())
    }

    /// Any other file is one that the page no longer waits for.
    pub fn receive(&mut self, file: FetchedFile, read: impl FnOnce(&str) -> Option<Vec<T>>) {
        if self.wanted() == Some(file.name) {
            self.items = file.text.as_deref().and_then(read).unwrap_or_default();
            self.has_failed = self.items.is_empty();
        }
    }
}

impl<T> Deref for PracticeFile<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}
