//! What a phone may ask of the host's page. People go by their number in the night.

use ayo_rules::House;
use serde::{Deserialize, Serialize};

use crate::{SeatName, text};

/// The hash of a guest's secret, which the server gives to the host in the secret's place.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuestId(pub String);

/// A phone's numbers only rise, so a request that is sent twice is heard once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestRequest {
    pub number: u32,
    pub ask: GuestAsk,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum GuestAsk {
    Join {
        name: SeatName,
    },
    /// Takes a name that is on the host's list.
    Claim {
        person: usize,
    },
    /// Asks the host for a name that another phone has, as after a change of phone or of address.
    Reclaim {
        name: SeatName,
    },
    Vote(Vote),
    /// It names the guest's sitting, if any, so that it cannot end a later game.
    Skip {
        sitting: Option<u32>,
    },
    Leave,
    Return,
    Report(ResultReport),
    /// Makes this phone a host's.
    Unlock {
        code: String,
    },
    Order {
        order: HostOrder,
    },
    #[serde(other)]
    Unknown,
}

/// What only a host may do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HostOrder {
    /// One of the night's own lines.
    Record {
        event: String,
    },
    Result(ResultReport),
    /// Takes back the last result, if it is still this sitting's.
    Undo {
        sitting: u32,
    },
    Admit {
        guest: GuestId,
    },
    TurnAway {
        guest: GuestId,
    },
    /// Frees a name for another phone.
    Release {
        person: usize,
    },
    SetDoor {
        door: Door,
    },
    SeatOnPhones {
        pair: [usize; 2],
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Door {
    #[default]
    Open,
    /// A new name waits for the host.
    Approval,
    #[serde(other)]
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    pub poll: String,
    #[serde(with = "text")]
    pub house: House,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultReport {
    pub sitting: u32,
    /// `None` is a draw.
    pub winner: Option<usize>,
}
