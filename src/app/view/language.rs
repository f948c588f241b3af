//! Fetches the words of a language that has been chosen.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use crate::app::Action;
use crate::common::browser::language::{fetch_words, show_words};

#[hook]
pub fn use_language(wanted: Option<String>, act: &Callback<Action>) {
    let act = act.clone();
    use_effect_with(wanted, |wanted| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(code) = wanted.clone() {
            let is_wanted = Rc::clone(&is_wanted);
            wasm_bindgen_futures::spawn_local(async move {
                let words = fetch_words(&code).await;
                if is_wanted.get() {
                    let arrived = words.map(|words| show_words(&code, &words)).is_ok();
                    act.emit(Action::Words { code, arrived });
                }
            });
        }
        move || is_wanted.set(false)
    });
}
