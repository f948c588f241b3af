//! What a page, a listener and a feature are to the root, and what they may ask of it.

mod audience;
mod ballot;
mod command;
mod context;
mod dialog;
mod event;
mod input;
mod live_games;
mod menu;
mod needs;
mod notice;
mod socket;
#[cfg(feature = "app")]
mod ui;
mod visit;

use crate::common::text::Message;
use std::any::Any;

use crate::common::links::Route;
use crate::common::table::Table;

pub use audience::{Audience, Invitation, VoteAction};
pub use ballot::Ballot;
pub use command::{AnyAction, Command, Download, NewGameRequest, OwnAction, OwnName};
pub use context::{Context, Listener, Moment, Showing};
pub use dialog::Dialog;
pub use event::Event;
pub use input::{Input, TurningKeys};
pub use live_games::{LiveGames, LiveStanding};
pub use menu::MenuItem;
pub use needs::{FetchedFile, Needs};
pub use notice::Notice;
pub use socket::{Channel, SocketNeed};
#[cfg(feature = "app")]
pub use ui::{Screen, Ui, send};
pub use visit::{Setting, Visit};

/// A page owns its state. Only the one on top of the stack is told anything.
pub trait Page: Any {
    /// What would open it again as it is now.
    fn route(&self) -> Route;

    fn update(&mut self, _event: Event, _cx: &mut Context) {}

    /// After each action: draws its consequences, and saves what has changed.
    fn settle(&mut self, _cx: &mut Context) {}

    /// The board that is showing.
    fn table(&self) -> Option<&Table> {
        None
    }

    /// The game that is being played here, even while the coach shows another board.
    fn game(&self) -> Option<&Table> {
        None
    }

    /// What a screen reader is told, with a number that changes whenever it should be said again.
    fn announcement(&self, _cx: &Context) -> Option<(u32, Vec<Message>)> {
        self.table()?.announcement()
    }

    fn menu(&self, _cx: &Context) -> Vec<MenuItem> {
        Vec::new()
    }

    fn input(&self) -> Input {
        Input::of(self.table())
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::of(self.table())
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen;
}

/// A page, or else the route that stands in for the one that was asked for.
pub type Opened = Result<Box<dyn Page>, Box<Route>>;

/// All that the root knows of a feature. Whatever only this reaches goes into its download.
#[derive(Clone, Copy, Debug)]
pub struct FeatureTable {
    /// Once, when it has arrived.
    pub start: fn(&mut Context),
    /// Leaves with the root any listener that a page needs, whichever feature that page is of.
    pub prepare: fn(&Route, &mut Context),
    pub open: fn(Route, &mut Context) -> Opened,
    /// The body of one of its dialogs, over the game that is being played.
    #[cfg(feature = "app")]
    pub dialog: fn(&Dialog, Option<&Table>, Ui) -> Option<yew::Html>,
}
