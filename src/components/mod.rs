//! Yew function components: props in, actions out.

mod board;
mod choices;
mod coach;
mod copy_box;
mod diagram;
mod dialogs;
mod effects;
mod embed_page;
mod fists;
mod game_screen;
mod guest;
mod home;
mod join_code;
mod night;
mod notices;
mod presenter;
mod prose;
mod root;
mod rules_sheet;
mod table;
mod tutorial;

pub use root::Root;

use std::rc::Rc;

use yew::prelude::*;

use crate::state::app::{Action, App};

/// The props of a screen or a dialog: the whole state, and the way to change it.
#[derive(Clone, Properties)]
pub struct AppProps {
    pub app: Rc<App>,
    pub act: Callback<Action>,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &AppProps) -> bool {
        Rc::ptr_eq(&self.app, &other.app)
    }
}

/// A listener that sends one action, whatever the event.
fn send<A: Clone + 'static, E: 'static>(act: &Callback<A>, action: A) -> Callback<E> {
    act.reform(move |_| action.clone())
}

/// A text button. Every plain button is made here, which keeps the download small.
fn button(class: &'static str, label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    button_if(true, class, label, onclick)
}

/// A button that is not always of use.
fn button_if(
    enabled: bool,
    class: &'static str,
    label: impl Into<AttrValue>,
    onclick: Callback<MouseEvent>,
) -> Html {
    fn build(
        on: bool,
        class: &'static str,
        label: AttrValue,
        onclick: Callback<MouseEvent>,
    ) -> Html {
        html! { <button type="button" {class} disabled={!on} {onclick}>{label}</button> }
    }
    build(enabled, class, label.into(), onclick)
}
