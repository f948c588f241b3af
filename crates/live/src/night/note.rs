//! What one guest alone is told.

use ayo_night::{PersonId, Undoable};
use serde::{Deserialize, Serialize};

use super::request::{GuestId, Vote};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuestNote {
    /// The number of their last request that the host has dealt with.
    pub heard: u32,
    /// Why that request was not done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<GuestRefusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<usize>,
    /// Who they are at every night, for their phone to remember.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<PersonId>,
    /// The names of those whom the last name that they gave may mean.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub namesakes: Vec<String>,
    /// A name that waits for the host's approval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vote: Option<Vote>,
    /// Only a host's phone has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desk: Option<HostDesk>,
}

/// What a host may see and the room may not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostDesk {
    pub waiting: Vec<(GuestId, String)>,
    #[serde(default)]
    pub undo: Option<Undoable>,
}

impl GuestNote {
    /// Whether a closed door is behind them.
    pub fn is_inside(&self) -> bool {
        self.person.is_some() || self.desk.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuestRefusal {
    DoorClosed,
    NoName,
    NameTaken,
    NightFull,
    TurnedAway,
    VoteClosed,
    NotYourGame,
    WrongCode,
    TooManyTries,
    NotAHost,
    TooManyChanges,
    /// Their game has a report that is not agreed, and would be lost.
    ResultPending,
    /// Their game has been entered with another result.
    ResultDiffers,
    /// The night has moved on, or the reason is from a later version.
    #[serde(other)]
    NotNow,
}
