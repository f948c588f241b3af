//! What every view is given, and what a page's view gives back.

use yew::prelude::*;

use super::command::Command;
use super::context::Context;
use crate::common::table::TableAction;
use crate::common::text::Message;

/// Views borrow the state, so none of it is copied for a beat of sowing.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub cx: &'a Context,
    pub act: &'a Callback<Command>,
    /// The same callback on every render, so that a house is drawn again only when it changes.
    pub play: &'a Callback<TableAction>,
}

impl Ui<'_> {
    pub fn send<E: 'static>(&self, action: impl Into<Command>) -> Callback<E> {
        send(self.act, action)
    }

    /// A listener that makes its action from what it hears.
    pub fn on<E: 'static, A: Into<Command>>(&self, make: impl Fn(E) -> A + 'static) -> Callback<E> {
        self.act.reform(move |event| make(event).into())
    }
}

/// A listener that sends one action, whatever the event.
pub fn send<A: Clone + 'static, E: 'static>(
    act: &Callback<A>,
    action: impl Into<A>,
) -> Callback<E> {
    let action = action.into();
    act.reform(move |_| action.clone())
}

pub struct Screen {
    pub main: Html,
    /// The title and the body of the page's own dialog, if one is open.
    pub dialog: Option<(Message, Html)>,
}

impl From<Html> for Screen {
    fn from(main: Html) -> Screen {
        Screen { main, dialog: None }
    }
}
