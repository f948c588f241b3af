//! Everything that can happen to the app.

use ayo_live::SocketEvent;

use super::bookmark::Bookmark;
use crate::common::links::Feature;
use crate::common::page::{Channel, Command, FeatureTable};
use crate::common::table::TableAction;
use crate::engine::coach::{Answer, Query};

#[derive(Clone, Debug)]
pub enum Action {
    Command(Command),
    Escape,
    Blank(bool),
    DismissNotices,
    /// The browser's Back or Forward has reached this entry of its history.
    Return(Bookmark),
    /// Another tab may have saved something.
    CatchUp,
    Socket(Channel, SocketEvent),
    /// A feature has been fetched, or could not be.
    Fetched(Feature, Option<FeatureTable>),
    /// A language's words have been fetched, or could not be.
    Words {
        code: String,
        arrived: bool,
    },
    /// With no answer, the query cannot be answered here.
    Analysed {
        query: Query,
        answer: Option<Answer>,
        unaided: bool,
    },
}

impl Action {
    /// Whether someone at this tab has just done it, to what the page shows.
    pub(super) fn is_by_hand(&self) -> bool {
        use Command::{Click, Open, Own, Table};
        matches!(
            self,
            Action::Command(
                Own(_) | Click(_) | Open(_) | Table(TableAction::Tap(_) | TableAction::Key(_))
            )
        )
    }
}

impl<C: Into<Command>> From<C> for Action {
    fn from(command: C) -> Action {
        Action::Command(command.into())
    }
}
