//! The dialogs. One `<dialog>` shows whichever is on top, so the browser holds and returns the focus.

mod about;
mod greeting;
mod guess;
mod how_to_play;
mod keys;
mod lessons;
mod menu;
mod moves;
mod paste;
mod position;
mod puzzles;
mod setup;
mod share;

use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::join_code::JoinCode;
use super::{AppProps, send};
use crate::state::app::Action;
use crate::state::trail::Dialog;

#[component]
pub fn Dialogs(props: &AppProps) -> Html {
    let (node, heading) = (use_node_ref(), use_node_ref());
    let top = props.app.trail.dialog();
    use_effect_with((node.clone(), heading.clone(), top), |(node, heading, top)| {
        let Some(dialog) = node.cast::<HtmlDialogElement>() else { return };
        if top.is_none() {
            dialog.close();
        } else if let (Ok(()), Some(heading)) = (dialog.show_modal(), heading.cast::<HtmlElement>())
        {
            let _ = heading.focus();
        }
    });

    let (shared, act) = (props.clone(), &props.act);
    let content = top.map(|dialog| match dialog {
        Dialog::Guess => ("Guess the hand", html! { <guess::GuessTheHand ..shared /> }),
        Dialog::Setup => ("Your game", html! { <setup::SetupForm ..shared /> }),
        Dialog::Share => ("Share", html! { <share::ShareLink ..shared /> }),
        Dialog::SendMove => ("Send your move", html! { <share::ShareLink ..shared /> }),
        Dialog::Paste => ("Open a game", html! { <paste::PasteGame ..shared /> }),
        Dialog::Lessons => ("Lessons", lessons::lessons(props)),
        Dialog::Greeting => ("Greet the players", greeting::greeting(props)),
        Dialog::About => ("About Ayo", about::about()),
        Dialog::Keys => ("Keys", keys::keys()),
        Dialog::JoinCode => ("Play along", html! { <JoinCode ..shared /> }),
        Dialog::Menu => ("Menu", html! { <menu::Menu ..shared /> }),
        Dialog::Position => ("Set up a position", position::position_form(props)),
        Dialog::Puzzles => ("Puzzles", puzzles::puzzle_list(props)),
        Dialog::Moves => ("Moves", html! { <moves::MoveList ..shared /> }),
        Dialog::HowToPlay => ("How to play", html! { <how_to_play::HowToPlay ..shared /> }),
        Dialog::Night(panel) => super::night::panel(panel, props),
    });
    // Escape closes the top dialog alone, and not the element that shows them all.
    let close = act.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event.prevent_default();
            close.emit(Action::Close);
        }
    };
    // A phone's back gesture cancels the element, and cannot always be prevented.
    let oncancel = act.reform(|event: Event| {
        event.prevent_default();
        Action::Close
    });
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" {onkeydown} {oncancel}>
            if let Some((title, body)) = content {
                <header key="header">
                    <h2 ref={heading} id="dialog-title" tabindex="-1">{title}</h2>
                    <button type="button" class="close" aria-label="Close" onclick={send(act, Action::Close)} />
                </header>
                <div key={title} class="dialog-body">{body}</div>
            }
        </dialog>
    }
}
