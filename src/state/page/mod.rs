//! What every page is to the root, and what it may ask of it.

mod command;
mod context;
mod dialog;
mod menu;
mod notice;

pub use command::{Command, LiveCommand, LiveDialog};
pub use context::{Context, Download, Moment};
pub use dialog::Dialog;
pub use menu::MenuItem;
pub use notice::Notice;

use ayo_live::night::TalkScene;

use super::Millis;
use super::links::Route;
use super::players::Opponent;
use super::socket::{ServerNeed, SocketEvent};
use super::table::{Click, MoveRequest, Table, TableAction};
use super::text::Message;
use crate::engine::coach::{Answer, Query};
use crate::rules::Rules;

/// A page owns its state. Only the one on top of the stack is ever called.
pub trait Page {
    /// What would open it again as it is now.
    fn route(&self) -> Route;

    fn menu(&self, _cx: &Context) -> Vec<MenuItem> {
        Vec::new()
    }

    /// Where leaving it leads, if no page lies beneath.
    fn way_out(&self) -> Route {
        Route::Home
    }

    /// The board that is showing.
    fn table(&self) -> Option<&Table> {
        None
    }

    /// The game that is being played here, even while the coach shows another board.
    fn game(&self) -> Option<&Table> {
        None
    }

    /// What the phones in the room should show.
    fn talk(&self) -> Option<TalkScene> {
        None
    }

    /// Ways to study that game, for its list of moves.
    fn studies(&self) -> Vec<MenuItem> {
        Vec::new()
    }

    /// The rules under which pasted moves are read.
    fn rules(&self) -> Option<Rules> {
        self.table().map(|table| table.game().rules())
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::of(self.table())
    }

    /// What to say here while the browser refuses to save.
    fn unsaved_warning(&self) -> Option<Message> {
        None
    }

    /// Before each action: takes up what other tabs have saved.
    fn catch_up(&mut self, _cx: &mut Context) {}

    /// After each action: draws its consequences, and saves what has changed.
    fn settle(&mut self, _cx: &mut Context) {}

    /// Another page is about to cover it, so no move may be left half shown.
    fn rest(&mut self) {}

    fn play(&mut self, _action: TableAction, _cx: &mut Context) {}

    /// Only a game of the visitor's own has a seat to give away.
    fn seat_opponent(&mut self, _opponent: Opponent) {}

    /// The worker's answer to one of its queries. Studies go to the context's cache instead.
    fn hear(&mut self, _query: &Query, _answer: Answer) {}

    fn hear_socket(&mut self, _event: SocketEvent, _cx: &mut Context) {}

    fn obey(&mut self, _command: LiveCommand, _cx: &mut Context) {}

    fn paste(&mut self, route: Route, cx: &mut Context) {
        cx.ask(Command::Open(route));
    }

    fn turning_keys(&self) -> TurningKeys {
        TurningKeys::OnAProjector
    }

    fn click(&mut self, _click: Click, _cx: &mut Context) {}

    /// Whether a letter key would choose a house now.
    fn awaits_choice(&self) -> bool {
        self.table().is_some_and(Table::awaits_choice)
    }

    /// Returns whether Escape had anything to do.
    fn escape(&mut self) -> bool {
        false
    }

    /// How many dialogs of its own lie open. Shared ones open above them.
    fn open_dialogs(&self) -> usize {
        0
    }

    fn close_dialog(&mut self) {}

    fn dialog_takes_clicks(&self) -> bool {
        false
    }
}

/// Which keys mean next and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningKeys {
    OnAProjector,
    /// Left and Right do on any screen.
    Arrows,
    /// All of a presenter's keys do on any screen.
    Everywhere,
}

/// What a page is waiting for from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    /// When its table wants a `Tick`.
    pub tick: Option<Millis>,
    /// When the date that it shows will change.
    pub midnight: Option<Millis>,
    pub question: Option<MoveRequest>,
    /// A job that takes a while, such as a whole review.
    pub background: Option<Query>,
    /// The study that is wanted now.
    pub study: Option<Query>,
    /// The worker is likely to be asked something soon.
    pub worker: bool,
    /// Nobody touches the screen, and it must not sleep.
    pub awake: bool,
    pub server: Option<ServerNeed>,
    /// The socket to a night, which outlasts the page.
    pub room: Option<ServerNeed>,
    /// What waits for the visitor, to be said in the tab's title and with a sound.
    pub attention: Option<Message>,
}

impl Needs {
    pub fn of(table: Option<&Table>) -> Needs {
        Needs {
            tick: table.and_then(Table::due),
            question: table.and_then(Table::question),
            worker: table.is_some_and(|table| table.players().opponent.level().is_some()),
            ..Needs::default()
        }
    }
}
