//! What a view, a page or a listener may ask of the root.

use std::any::Any;
use std::rc::Rc;

use ayo_live::SocketCommand;

use super::dialog::Dialog;
use super::notice::Notice;
use super::socket::Channel;
use super::visit::Setting;
use crate::common::links::{Feature, Route};
use crate::common::players::{Opponent, Setup};
use crate::common::table::coach::CoachAction;
use crate::common::table::{Click, TableAction};
use crate::rules::{Game, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// For the page on top, and the listeners.
    Own(AnyAction),
    /// For the board that is showing.
    Table(TableAction),
    Click(Click),
    /// A link, or moves or a position under these rules or else the page's.
    Paste(String, Option<Rules>),
    Open(Route),
    /// Opens a page in place of this one.
    Replace(Route),
    /// Goes back a page.
    Leave,
    OpenDialog(Dialog),
    CloseDialog,
    CloseDialogs,
    Set(Setting),
    SetProjector(bool),
    /// Opens a page in the layout for a room, whose phones then follow it.
    Present(Route),
    Notify(Notice),
    /// Takes away what was said of the last thing that was not done.
    WithdrawRefusal,
    /// Fetches a feature that no open page belongs to. The page hears how that went.
    Fetch(Feature),
    Download(Download),
    Socket(Channel, SocketCommand),
}

/// An action that passes through the root unread, so that its code stays in its own download.
pub trait OwnAction: Any + Clone {}

#[derive(Clone, Debug)]
pub struct AnyAction(Rc<dyn Any>);

impl AnyAction {
    pub fn get<A: OwnAction>(&self) -> Option<A> {
        self.0.downcast_ref().cloned()
    }

    /// One of another type is dropped, such as an action for a page that has since been left.
    pub fn with<A: OwnAction>(&self, act: impl FnOnce(A)) {
        if let Some(action) = self.get() {
            act(action);
        }
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &AnyAction) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Any page can begin to set up a game.
#[derive(Clone, Debug, PartialEq)]
pub enum NewGameRequest {
    /// Goes to the fists, with this set-up or else the usual one.
    FromTheStart(Option<Setup>),
    /// The same players again, whatever names were typed for another game.
    Rematch(Setup),
    /// From where this game stands.
    From(Game),
}

impl OwnAction for NewGameRequest {}

impl OwnAction for CoachAction {}

/// A new opponent for the game that is being played.
impl OwnAction for Opponent {}

/// The visitor's name in the game that is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnName(pub String);

impl OwnAction for OwnName {}

/// A file for the browser to hand to the visitor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Download {
    pub name: &'static str,
    /// Its media type.
    pub kind: &'static str,
    pub text: String,
}

impl Command {
    pub fn new_game(setup: Option<Setup>) -> Command {
        NewGameRequest::FromTheStart(setup).into()
    }

    pub fn play_from(game: Game) -> Command {
        NewGameRequest::From(game).into()
    }
}

impl<A: OwnAction> From<A> for Command {
    fn from(action: A) -> Command {
        Command::Own(AnyAction(Rc::new(action)))
    }
}

impl From<TableAction> for Command {
    fn from(action: TableAction) -> Command {
        Command::Table(action)
    }
}

impl From<Setting> for Command {
    fn from(setting: Setting) -> Command {
        Command::Set(setting)
    }
}

impl From<Download> for Command {
    fn from(file: Download) -> Command {
        Command::Download(file)
    }
}
