//! What a phone may ask of the host's page. People go by their number in the night.

use ayo_night::{NightPhase, PersonId, Wall};
use serde::{Deserialize, Serialize};

use super::talk::Answer;
use crate::SeatName;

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
    /// As the person whom this phone was at an earlier night.
    Rejoin {
        name: SeatName,
        id: Option<PersonId>,
    },
    /// Which of the note's `namesakes` was meant, if any.
    Identify {
        namesake: Option<usize>,
    },
    /// Gives up a name that was picked by mistake.
    Disown,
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
    Leave {
        #[serde(default)]
        seen: Seen,
    },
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

/// Where a guest stood when they asked. A request can wait a long time for the Wi-Fi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    pub sitting: Option<u32>,
    /// How many they had played.
    pub games: u32,
    pub in_knockout: bool,
}

impl Seen {
    pub fn of(person: usize, wall: &Wall) -> Seen {
        let games = wall.people().get(person).map_or(0, |it| it.record.games);
        Seen { sitting: wall.sitting_of(person), games, in_knockout: wall.is_in_knockout() }
    }
}

/// What only a host may do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HostOrder {
    /// One of the night's own lines.
    Record {
        event: String,
        /// It is not carried out in any other.
        #[serde(default)]
        phase: Option<NightPhase>,
    },
    Add {
        name: SeatName,
    },
    Rename {
        person: usize,
        name: SeatName,
    },
    Result(ResultReport),
    /// Takes back the last thing that the host did, if it is still this step.
    Undo {
        #[serde(default)]
        step: u64,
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
    #[serde(rename = "house")]
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultReport {
    pub sitting: u32,
    /// `None` is a draw.
    pub winner: Option<usize>,
}
