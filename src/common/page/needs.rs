//! What a page or a listener is waiting for from outside.

use std::time::Duration;

use ayo_live::night::TalkScene;

use super::command::OwnAction;
use super::socket::SocketNeed;
use crate::common::table::{MoveRequest, Table};
use crate::common::text::Message;
use crate::engine::coach::Query;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    /// When its table wants a `Tick`.
    pub tick: Option<Duration>,
    /// When the date that it shows will change.
    pub midnight: Option<Duration>,
    pub computer_move: Option<MoveRequest>,
    /// A job that takes a while, such as a whole review.
    pub background: Option<Query>,
    /// The study that is wanted now.
    pub study: Option<Query>,
    /// One of the release's text files, by its name. It comes back as a [`FetchedFile`].
    pub file: Option<String>,
    /// The worker is likely to be asked something soon.
    pub worker: bool,
    /// Nobody touches the screen, and it must not sleep.
    pub awake: bool,
    pub sockets: Vec<SocketNeed>,
    /// What the phones in the room should show.
    pub talk: Option<TalkScene>,
    /// What to say while the browser refuses to save, if the page has better than the usual words.
    pub unsaved_warning: Option<Message>,
    /// A call to a game, which is felt as well.
    pub call: Option<Message>,
    /// What waits for the visitor, to be said in the tab's title and with a sound.
    pub attention: Option<Message>,
    /// How many live games wait for the visitor, once that is known.
    pub games_waiting: Option<usize>,
    /// One of those is not the page on top, so the tab's title counts them.
    pub has_game_elsewhere: bool,
}

#[derive(Clone, Debug)]
pub struct FetchedFile {
    pub name: String,
    /// `None` if it did not arrive.
    pub text: Option<String>,
}

impl OwnAction for FetchedFile {}

impl Needs {
    /// A page's needs, with a listener's.
    pub fn add(&mut self, other: Needs) {
        self.worker |= other.worker;
        self.sockets.extend(other.sockets);
        self.call = self.call.take().or(other.call);
        self.attention = self.attention.take().or(other.attention);
        self.games_waiting = self.games_waiting.or(other.games_waiting);
        self.has_game_elsewhere |= other.has_game_elsewhere;
    }

    pub fn of(table: Option<&Table>) -> Needs {
        Needs {
            tick: table.and_then(Table::due),
            computer_move: table.and_then(Table::move_request),
            worker: table.is_some_and(|table| table.players().opponent.level().is_some()),
            ..Needs::default()
        }
    }
}
