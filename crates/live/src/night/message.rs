//! The JSON that crosses a night's socket.

use ayo_rules::Rules;
use serde::{Deserialize, Serialize};

use super::note::GuestNote;
use super::request::{GuestId, GuestRequest};
use super::view::ViewChange;
use crate::json::as_json;
use crate::{InviteCode, LiveRefusal, SeatName, SeatSecret, text};

/// A page that says hello with an earlier one is told to reload.
pub const NIGHT_VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToServer {
    Hello(NightHello),
    Request(GuestRequest),
    /// Of a host's tabs, this one is now to hear the guests and speak to them.
    Lead,
    Publish(Box<Publication>),
    Ping,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightHello {
    pub version: u32,
    pub room: InviteCode,
    pub secret: SeatSecret,
    /// Opens the night, unless this secret has done so already.
    #[serde(default)]
    pub host: bool,
}

/// What has changed on the host's page. The first of a term holds everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Publication {
    pub term: u32,
    pub view: Option<ViewChange>,
    pub notes: Vec<(GuestId, GuestNote)>,
    pub tables: Option<Vec<PhoneTable>>,
}

/// A live table for the server to open, with two guests seated at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PhoneTable {
    pub code: InviteCode,
    #[serde(with = "text")]
    pub rules: Rules,
    /// South and North.
    pub players: [(GuestId, SeatName); 2],
    /// The table that they were at before one of them changed phones. Their game goes on from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub continues: Option<InviteCode>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromServer {
    Hosting(HostNews),
    Visiting(Box<GuestNews>),
    Closed {
        reason: LiveRefusal,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostNews {
    /// `None` while another tab leads. It changes whenever the lead does.
    pub term: Option<u32>,
    /// Where phones on the laptop's networks can reach the server.
    pub addresses: Vec<String>,
    pub requests: Vec<(GuestId, GuestRequest)>,
    /// Each phone table whose game is over, with the index of the side that won.
    pub results: Vec<(InviteCode, Option<usize>)>,
    /// Each phone table that the server could not open, and why. It goes on trying.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unopened: Vec<(InviteCode, LiveRefusal)>,
}

/// What has changed for one phone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuestNews {
    pub has_host: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<ViewChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<GuestNote>,
}

as_json!(ToServer, FromServer);
