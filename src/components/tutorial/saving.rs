//! Saves a learner's progress without losing what another tab has saved.

use yew::prelude::*;

use crate::browser::storage;
use crate::components::effects::use_saved;
use crate::state::tutorial::{SavedProgress, Tutorial};

#[hook]
pub fn use_saved_progress(tutorial: &Tutorial) {
    let before = use_mut_ref(|| None);
    let merged = use_memo(SavedProgress::of(tutorial), |progress| {
        let before = before.replace(Some(progress.clone()?));
        let stored = storage::load::<SavedProgress>(&mut Vec::new());
        SavedProgress::merged(tutorial, before.as_ref(), stored)
    });
    use_saved((*merged).clone());
}
