//! A choice with when it was made, so that of two the later stands.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// Since 1970.
pub type Milliseconds = u64;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dated<T>(Milliseconds, T);

impl<T: Ord + Clone> Dated<T> {
    /// The change is later than the one before, even if the clock says otherwise.
    pub fn set(&mut self, value: T, now: Milliseconds) {
        if value != self.1 {
            *self = Dated(now.max(self.0.saturating_add(1)), value);
        }
    }

    pub fn merge(&mut self, other: &Dated<T>) {
        if other > self {
            self.clone_from(other);
        }
    }

    pub fn changed_at(&self) -> Milliseconds {
        self.0
    }
}

/// Any change is later than this.
impl<T> From<T> for Dated<T> {
    fn from(value: T) -> Dated<T> {
        Dated(0, value)
    }
}

impl<T> Deref for Dated<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.1
    }
}
