//! What the talk and the shared dialogs know of a games night, without knowing the host's feature.

use super::ballot::Ballot;
use super::command::OwnAction;
use crate::common::text::Message;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Audience {
    /// The night's.
    pub rules: Rules,
    /// `None` unless a server brings the room's phones in.
    pub invitation: Option<Invitation>,
    /// The votes on the question that is showing, if anyone in the room has a phone.
    pub ballot: Option<Ballot>,
    /// How many names wait for approval.
    pub waiting: usize,
}

/// How a phone in the room reaches the night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub link: String,
    /// For someone to read from the wall and type.
    pub short: String,
    /// The link leads to this machine alone.
    pub is_unreachable: bool,
    /// Why nobody can join now.
    pub obstacle: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoteAction {
    Close,
    Reopen,
}

impl OwnAction for VoteAction {}
