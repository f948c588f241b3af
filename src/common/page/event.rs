//! What the root tells the page on top, and the listeners.

use ayo_live::SocketEvent;

use super::command::AnyAction;
use super::socket::Channel;
use crate::common::links::Route;
use crate::common::table::{Click, TableAction};
use crate::engine::coach::{Answer, Query};

#[derive(Clone, Debug)]
pub enum Event {
    /// An action of a type that the root does not know. Whoever knows it acts on it.
    Own(AnyAction),
    /// Before each action: time to take up what other tabs have saved.
    CatchUp,
    /// Someone has used this tab.
    Touched,
    /// Another page is about to cover this one, so no move may be left half shown.
    Covered,
    Table(TableAction),
    Click(Click),
    Escape,
    /// A feature could not be fetched.
    Unfetched,
    Paste(Route),
    /// For the top one of the page's own.
    CloseDialog,
    /// The worker's. Studies go to the context's cache instead.
    Answer(Query, Answer),
    Socket(Channel, SocketEvent),
}
