//! Merging text under any key, for those who do not know its type: a loaded file, or a write that
//! was refused.

use std::collections::BinaryHeap;

use super::store::{Kind, Saves, changed_at, dated};
use crate::common::links::Feature;

/// Everything in either, once, in an order that does not depend on which came first.
pub fn union(one: Vec<String>, other: Vec<String>) -> Vec<String> {
    // A heap sorts in much less code than a slice does, and this is in the first download.
    let mut all = BinaryHeap::from_iter(one.into_iter().chain(other)).into_sorted_vec();
    all.dedup();
    all
}

/// The download that can merge what is under `key`, unless that is the core.
pub fn owner_of(key: &str) -> Option<Feature> {
    Some(match key.split('.').nth(1)? {
        "tutorial" | "strategy" | "puzzles" | "blunders" | "drill" | "explore" => Feature::Learn,
        "seats" => Feature::Table,
        "guest" => Feature::Live,
        "night" | "season" | "night-names" | "room" | "embed-form" => Feature::Host,
        _ => return None,
    })
}

impl Saves {
    pub fn add_kinds(&mut self, kinds: &[Kind]) {
        self.kinds.extend(kinds);
        self.merge_refused();
    }

    pub fn has_kinds_of(&self, feature: Feature) -> bool {
        self.kinds.iter().any(|kind| owner_of(kind.key) == Some(feature))
    }

    /// A key is its kind's, with or without a full stop and an id.
    pub(super) fn kind_of(&self, key: &str) -> Option<Kind> {
        let is_id = |rest: &str| rest.strip_prefix('.').is_some_and(|id| !id.contains('.'));
        let fits = |rest: &str| rest.is_empty() || is_id(rest);
        self.kinds.iter().copied().find(|kind| key.strip_prefix(kind.key).is_some_and(fits))
    }

    /// Merges a copy from elsewhere with what is under `key`, and returns whether that changed.
    /// With `None`, the copy cannot be read.
    pub fn merge_in(&mut self, key: &str, text: &str) -> Option<bool> {
        let kind = self.kind_of(key)?;
        let theirs = (changed_at(text), (kind.read)(text)?);
        let own = self.text(key).and_then(|own| {
            let read = (kind.read)(&own);
            if read.is_none() {
                self.set_aside(kind.key, key, &own);
            }
            Some((changed_at(&own), read?))
        });
        let merged = match &own {
            Some(own) if *own == theirs => return Some(false),
            Some(own) => {
                let (earlier, later) = (own.min(&theirs), own.max(&theirs));
                (later.0, (kind.merge)(&earlier.1, &later.1, self)?)
            }
            None => theirs,
        };
        // Merging may only have put things in order.
        let mut tidied = |own: &str| (kind.merge)(own, own, self);
        let is_news = own
            .as_ref()
            .is_none_or(|own| own.1 != merged.1 && tidied(&own.1).as_ref() != Some(&merged.1));
        if own.as_ref() != Some(&merged) {
            self.write(key, dated(merged.1, merged.0));
        }
        Some(is_news)
    }
}
