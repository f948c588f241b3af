//! What a presenter needs on any screen: the clicker, a blank screen, and the sowing's controls.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{AppProps, send};
use crate::browser::{random_fist, screen};
use crate::state::app::{Action, App};
use crate::state::clicker::{self, Press};
use crate::state::table::{Playback, Stride, TableAction};
use crate::state::trail::Screen;

/// In a talk or a room's game Space means next, even if the mouse has left the focus on a button.
const PRESSED_BY_SPACE: &str =
    ":is(dialog, .night:not(.playing), :root:not([data-projector])) button";

/// Reads the reducer and not props, because a quick second press can come before the page is drawn.
#[hook]
pub fn use_clicker(state: UseReducerHandle<App>, act: Callback<Action>) {
    use_memo((), |()| {
        // In the capture phase, so that a key used here is not also taken for a house.
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), "keydown", options, move |event| {
            // A handle keeps every state that it has shown, so each press has its own.
            let state = state.clone();
            if event.dyn_ref().is_some_and(|event| press(event, &state, &act)) {
                event.prevent_default();
                event.stop_propagation();
            }
        })
    });
}

#[component]
pub fn Presenter(props: &AppProps) -> Html {
    let watched = props.app.projector() || matches!(props.app.trail.screen(), Screen::Night(_));
    use_effect_with(watched, |&watched| {
        let awake = watched.then(screen::keep_awake);
        move || drop(awake)
    });

    // Only a modal dialog can cover another.
    let node = use_node_ref();
    use_effect_with((node.clone(), props.app.blank), |(node, _)| {
        node.cast::<HtmlDialogElement>().map(|blank| blank.show_modal());
    });
    let onclick = send(&props.act, Action::Blank(false));
    html! {
        if props.app.blank {
            <dialog ref={node} class="blank" aria-label="The screen is blank. Press any key." {onclick} />
        }
    }
}

/// Returns whether it used the key.
fn press(event: &KeyboardEvent, app: &App, act: &Callback<Action>) -> bool {
    let key = event.key().to_ascii_lowercase();
    let on = |selector: &str| {
        event
            .target_dyn_into::<Element>()
            .is_some_and(|target| target.matches(selector) == Ok(true))
    };
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return false;
    }
    if key == "f5" && app.projector() {
        screen::fill();
        return true;
    }
    let typing = on("input, textarea, select") && !key.starts_with("page");
    let pressing = key == " " && on(PRESSED_BY_SPACE);
    let press = Press { key: &key, shift: event.shift_key(), chance: random_fist() };
    let Some(action) = clicker::action(app, press).filter(|_| !typing && !pressing) else {
        return false;
    };
    // A thumb that rests on a clicker must not race through the talk.
    if !event.repeat() || matches!(action, Action::Table(TableAction::Seek(_))) {
        act.emit(action);
    }
    true
}

/// Buttons that pause a move and step through it.
pub fn sowing_controls(playback: &Playback, act: &Callback<Action>) -> Html {
    let control = |label: &'static str, icon: &'static str, action: TableAction| {
        html! {
            <button type="button" class="quiet" aria-label={label} title={label} onclick={send(act, Action::Table(action))}>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
            </button>
        }
    };
    let (label, icon) = if playback.is_paused() {
        ("Go on", "M7 4v16l13-8z")
    } else {
        ("Pause", "M8 5v14M16 5v14")
    };
    html! {
        <div class="sowing-controls" role="group" aria-label="The sowing">
            {control("Back a lap", "M11 6l-6 6 6 6M19 6l-6 6 6 6", TableAction::Seek(Stride::LapBack))}
            {control("Back a seed", "M15 6l-6 6 6 6", TableAction::Seek(Stride::SeedBack))}
            {control(label, icon, TableAction::TogglePause)}
            {control("On a seed", "M9 6l6 6-6 6", TableAction::Seek(Stride::SeedOn))}
            {control("On a lap", "M5 6l6 6-6 6M13 6l6 6-6 6", TableAction::Seek(Stride::LapOn))}
        </div>
    }
}
