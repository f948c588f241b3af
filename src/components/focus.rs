//! Where the keyboard's focus goes when the page changes under it.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// Moves the focus to a node whenever `cue` changes, and at first.
#[hook]
pub fn use_focus(cue: u32) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((node.clone(), cue), |(node, _)| {
        node.cast::<HtmlElement>().map(|element| element.focus());
    });
    node
}

/// When the button that a keyboard had reached goes, the coach's next step or the board takes over.
#[hook]
pub fn use_focus_rescue() {
    let reached = use_mut_ref(|| None::<Element>);
    let noting = reached.clone();
    use_memo((), |()| {
        EventListener::new(&document(), "focusin", move |event| {
            let by_keyboard = |target: &Element| target.matches(":focus-visible") == Ok(true);
            noting.replace(event.target_dyn_into().filter(by_keyboard));
        })
    });
    use_effect(move || {
        let gone = reached.borrow_mut().take_if(|element| !element.is_connected()).is_some();
        // An embed must not take the focus back from its host.
        if gone && document().has_focus() == Ok(true) {
            focus(".coach button").or_else(|| focus(".board"));
        }
    });
}

pub fn focus(selector: &str) -> Option<()> {
    document().query_selector(selector).ok()??.unchecked_ref::<HtmlElement>().focus().ok()
}
