//! One `<dialog>` shows whichever is on top, so the browser holds and returns the focus.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::announcer::{Announcement, DialogAnnouncer};
use crate::common::text::Message;
use crate::common::words::{plain, say};

const ID: &str = "modal";

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    /// Its title and its body.
    pub dialog: Option<(Message, Html)>,
    pub spoken: Announcement,
    pub onclose: Callback<()>,
}

#[component]
pub fn Modal(ModalProps { dialog, spoken, onclose }: &ModalProps) -> Html {
    let heading = use_node_ref();
    // The title's first words, so that choosing a language leaves the focus where it is.
    let title = dialog.as_ref().map(|(title, _)| title.clone());
    let title = Option::clone(&use_memo(title, |title| title.as_ref().map(plain)));
    use_effect_with((heading.clone(), title.clone()), |(heading, _)| {
        heading.cast::<HtmlElement>().map(|heading| heading.focus());
    });

    // Escape closes the top dialog alone, and not the element that shows them all.
    let close = onclose.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event.prevent_default();
            close.emit(());
        }
    };
    // A phone's back gesture cancels the element, and cannot always be prevented.
    let oncancel = onclose.reform(|event: Event| event.prevent_default());
    html! {
        <dialog id={ID} aria-labelledby="dialog-title" {onkeydown} {oncancel}>
            if let (Some((name, body)), Some(key)) = (dialog, title) {
                <header key="header">
                    <h2 ref={heading} id="dialog-title" tabindex="-1">{say(name)}</h2>
                    <button type="button" class="close" aria-label={plain!("close")} onclick={onclose.reform(|_| ())} />
                </header>
                <div {key} class="dialog-body">{body}</div>
                <DialogAnnouncer key="announcer" announcement={spoken.clone()} />
            }
        </dialog>
    }
}

/// Opens or closes the element at once. Yew may put off drawing it for a task, and a key pressed
/// meanwhile would move the focus that it is to give back.
pub fn set_open(open: bool) {
    show(document().get_element_by_id(ID).map(JsCast::unchecked_into), open);
}

/// Older browsers throw if a dialog is opened twice.
fn show(dialog: Option<HtmlDialogElement>, open: bool) {
    match dialog.filter(|dialog| dialog.open() != open) {
        Some(dialog) if open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    }
}

#[derive(PartialEq, Properties)]
pub struct BlankScreenProps {
    pub onclick: Callback<MouseEvent>,
}

/// Only a modal dialog can cover another.
#[component]
pub fn BlankScreen(BlankScreenProps { onclick }: &BlankScreenProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| show(node.cast(), true));
    html! { <dialog ref={node} class="blank" aria-label={plain!("blank-screen")} {onclick} /> }
}
