//! What a table is made of: its set-up, what players ask for, and the events that result.

use std::num::NonZeroU16;

use ayo_rules::{House, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{InviteCode, SeatName, text};

/// What is chosen when a table is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSetup {
    #[serde(with = "text")]
    pub rules: Rules,
    /// The side of whoever opened the table, who also hides the seed.
    #[serde(with = "text")]
    pub host: Side,
    /// A first position, which skips the fists.
    #[serde(default, with = "text::optional", skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// The seconds for each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<NonZeroU16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fist {
    Left,
    Right,
}

/// What needs both players to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    /// Goes back to before the last move of whoever asked.
    TakeBack,
    Rematch,
}

/// What someone at a table wants to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Ask {
    Sit {
        #[serde(default)]
        name: SeatName,
    },
    Rename {
        name: SeatName,
    },
    Hide {
        seed: Fist,
    },
    Guess {
        guess: Fist,
    },
    Move {
        #[serde(with = "text")]
        house: House,
    },
    Offer {
        offer: OfferKind,
    },
    Accept {
        offer: OfferKind,
    },
    Decline {
        offer: OfferKind,
    },
    Resign,
    /// A watcher says that this side is theirs, and that they have lost its secret.
    Claim {
        #[serde(with = "text")]
        side: Side,
    },
    DeclineClaim,
    /// Goes on with the claimant at a new table, under this fresh random code.
    PlayOn {
        room: InviteCode,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRequest {
    /// Chosen by the page, and repeated in a refusal.
    #[serde(default)]
    pub id: u32,
    /// The number of the last event that the page had seen. Events count from 1.
    pub after: usize,
    pub ask: Ask,
}

/// One entry of a table's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum TableEvent {
    Sat {
        #[serde(with = "text")]
        by: Side,
        name: SeatName,
    },
    Renamed {
        #[serde(with = "text")]
        by: Side,
        name: SeatName,
    },
    Hid {
        #[serde(with = "text")]
        by: Side,
        /// Only the server's copy has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<Fist>,
    },
    /// Before anyone has sat down to guess. `Hid` follows when someone does.
    HidEarly {
        #[serde(with = "text")]
        by: Side,
        /// Only the server's copy has it.
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<Fist>,
    },
    Guessed {
        #[serde(with = "text")]
        by: Side,
        guess: Fist,
        /// Missing only while a page waits to hear whether its guess was right.
        seed: Option<Fist>,
    },
    Moved {
        #[serde(with = "text")]
        house: House,
    },
    Offered {
        #[serde(with = "text")]
        by: Side,
        offer: OfferKind,
    },
    Accepted {
        #[serde(with = "text")]
        by: Side,
        offer: OfferKind,
    },
    Declined {
        #[serde(with = "text")]
        by: Side,
        offer: OfferKind,
    },
    Resigned {
        #[serde(with = "text")]
        by: Side,
    },
    TimedOut {
        #[serde(with = "text")]
        by: Side,
    },
    Claimed {
        #[serde(with = "text")]
        side: Side,
    },
    ClaimDeclined {
        #[serde(with = "text")]
        by: Side,
    },
    /// The game goes on at another table. This one's seats are still their secrets'.
    Continued {
        #[serde(with = "text")]
        by: Side,
        room: InviteCode,
    },
    /// An event from a later version. It takes a number and changes nothing.
    #[serde(other)]
    Unknown,
}

impl TableEvent {
    /// The player who asked for it.
    pub(crate) fn asked_by(&self) -> Option<Side> {
        match *self {
            Self::Sat { by, .. }
            | Self::Renamed { by, .. }
            | Self::Hid { by, .. }
            | Self::HidEarly { by, .. }
            | Self::ClaimDeclined { by }
            | Self::Continued { by, .. }
            | Self::Guessed { by, .. }
            | Self::Offered { by, .. }
            | Self::Accepted { by, .. }
            | Self::Declined { by, .. }
            | Self::Resigned { by } => Some(by),
            Self::Moved { house } => Some(house.owner()),
            Self::Claimed { .. } | Self::TimedOut { .. } | Self::Unknown => None,
        }
    }

    /// Whether it gives someone a new turn.
    pub(crate) fn starts_turn(&self) -> bool {
        matches!(
            self,
            Self::Sat { .. }
                | Self::Guessed { .. }
                | Self::Moved { .. }
                | Self::Accepted { offer: OfferKind::TakeBack | OfferKind::Rematch, .. }
        )
    }

    /// The event as pages may see it.
    pub(crate) fn public(&self) -> TableEvent {
        match *self {
            Self::Hid { by, .. } => Self::Hid { by, seed: None },
            Self::HidEarly { by, .. } => Self::HidEarly { by, seed: None },
            _ => self.clone(),
        }
    }
}
