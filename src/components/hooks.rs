//! Hooks that more than one component needs.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser;
use crate::state::Millis;

/// A timer never fires sooner than this, so that a page is drawn between any two.
const FRAME: Millis = 16.0;

/// Emits `due` when that time comes. With `None`, no timer runs.
#[hook]
pub fn use_alarm(due: Option<Millis>, ring: Callback<Millis>) {
    use_effect_with(due, |&due| {
        let timer = due.map(|due| {
            Timeout::new((due - browser::now()).max(FRAME).ceil() as u32, move || ring.emit(due))
        });
        move || drop(timer)
    });
}
