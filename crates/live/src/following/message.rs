//! The JSON that crosses the socket at `live/games`.

use serde::{Deserialize, Serialize};

use crate::json::as_json;
use crate::{InviteCode, LiveRefusal, SeatSecret, TableRequest, TableUpdate};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromFollower {
    /// Comes first, and again for more tables. One that is followed already starts afresh.
    Follow {
        version: u32,
        tables: Vec<FollowedSeat>,
    },
    Drop {
        rooms: Vec<InviteCode>,
    },
    Ping,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FollowedSeat {
    pub room: InviteCode,
    pub secret: SeatSecret,
    #[serde(default)]
    pub seen: usize,
    #[serde(default)]
    pub checksum: u32,
    /// One that was made with no connection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<TableRequest>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToFollower {
    News {
        tables: Vec<TableNews>,
    },
    Closed {
        reason: LiveRefusal,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableNews {
    pub room: InviteCode,
    /// Missing if the table is not followed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub update: Option<TableUpdate>,
    /// Why it is not, or else why its request was not done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<LiveRefusal>,
    /// That request's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
}

as_json!(FromFollower, ToFollower);
