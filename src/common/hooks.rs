//! Hooks that more than one component needs.

use std::time::Duration;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::common::browser;

/// A timer never fires sooner than this, so that a page is drawn between any two.
const FRAME: Duration = Duration::from_millis(16);

/// Emits `due` when that time comes. With `None`, no timer runs.
#[hook]
pub fn use_alarm(due: Option<Duration>, ring: Callback<Duration>) {
    use_effect_with(due, |&due| {
        let timer = due.map(|due| {
            let wait = due.saturating_sub(browser::now()).max(FRAME);
            Timeout::new(wait.as_micros().div_ceil(1000) as u32, move || ring.emit(due))
        });
        move || drop(timer)
    });
}
