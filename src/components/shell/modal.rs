//! One `<dialog>` shows whichever is on top, so the browser holds and returns the focus.

use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::announcer::{Announcement, DialogAnnouncer};
use crate::components::words::{plain, say};
use crate::state::text::Message;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    /// Its title and its body.
    pub dialog: Option<(Message, Html)>,
    pub spoken: Announcement,
    pub onclose: Callback<()>,
}

#[component]
pub fn Modal(ModalProps { dialog, spoken, onclose }: &ModalProps) -> Html {
    let (node, heading) = (use_node_ref(), use_node_ref());
    let title = dialog.as_ref().map(|(title, _)| plain(title));
    // Yew may put off effects for a task, and a key pressed meanwhile would move the focus that
    // the dialog is to give back.
    use_memo(title.is_some(), |&open| show(&node, open));
    use_effect_with((node.clone(), heading.clone(), title.clone()), |(node, heading, title)| {
        show(node, title.is_some());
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
        <dialog ref={node} aria-labelledby="dialog-title" {onkeydown} {oncancel}>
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

/// Older browsers throw if a dialog is opened twice.
fn show(node: &NodeRef, open: bool) {
    match node.cast::<HtmlDialogElement>().filter(|dialog| dialog.open() != open) {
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
    use_effect_with(node.clone(), |node| show(node, true));
    html! { <dialog ref={node} class="blank" aria-label={plain!("blank-screen")} {onclick} /> }
}
