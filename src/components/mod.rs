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
mod focus;
mod game_screen;
mod guest;
mod home;
mod join_code;
mod markup;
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

use self::markup::{button, button_if, group, send, tag};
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
