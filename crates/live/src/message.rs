//! The JSON that crosses the socket. It is released: add to it, and change nothing.

use ayo_rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use crate::json::as_json;
use crate::{
    ClockReading, InviteCode, LiveRefusal, Milliseconds, SeatName, SeatSecret, TableEvent,
    TableRequest, TableSetup, text,
};

pub const PROTOCOL_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PageMessage {
    Hello(Hello),
    Request(TableRequest),
    Say {
        phrase: FixedPhrase,
    },
    /// The heartbeat. It is answered with the events after `seen`.
    Ping {
        seen: usize,
        /// The page is out of sight.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        hidden: bool,
    },
    #[serde(other)]
    Unknown,
}

/// The first message on a socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub room: InviteCode,
    pub secret: SeatSecret,
    #[serde(default)]
    pub seen: usize,
    /// From the update that brought event `seen`.
    #[serde(default)]
    pub checksum: u32,
    /// Opens the table, unless this secret has done so already.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open: Option<NewTable>,
    /// The page is out of sight.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// The names of the rule sets that the page can play.
    #[serde(default)]
    pub rules: Vec<String>,
}

impl Hello {
    /// The first pages named none, and knew three.
    pub fn knows(&self, rules: Rules) -> bool {
        matches!(rules, Rules::Ayo | Rules::Ayoayo | Rules::Oware)
            || self.rules.iter().any(|name| name == rules.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewTable {
    pub setup: TableSetup,
    #[serde(default)]
    pub name: SeatName,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    Update(TableUpdate),
    Refused {
        /// The request's, if it was a request.
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<u32>,
        reason: LiveRefusal,
    },
    Said {
        /// `None` is a watcher.
        #[serde(default, with = "text::optional")]
        by: Option<Side>,
        phrase: FixedPhrase,
    },
    /// The last message on a socket that the server turns away.
    Closed {
        reason: LiveRefusal,
    },
    #[serde(other)]
    Unknown,
}

/// The events that a page lacks, and how things stand after them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableUpdate {
    /// Comes with a log that is sent from its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<TableSetup>,
    /// The number of the event that `events` follow.
    pub after: usize,
    pub events: Vec<TableEvent>,
    /// Of the whole log. It shows when a page knows more than a server restored from a backup.
    pub checksum: u32,
    /// The seat that belongs to this page's secret.
    #[serde(default, with = "text::optional")]
    pub seat: Option<Side>,
    pub presence: Presence,
    /// The mover's time, with what remains of the allowance for sowing. A clock that stands has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<Milliseconds>,
    /// The mover's grace.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grace_ms: Option<Milliseconds>,
    /// The server has no connection to the mover.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cut_off: bool,
    /// How long the table has been as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idle_ms: Option<Milliseconds>,
}

impl TableUpdate {
    pub fn clock(&self) -> Option<ClockReading> {
        let (time, grace) = (self.clock_ms?, self.grace_ms.unwrap_or(0));
        Some(ClockReading { time, grace, is_cut_off: self.cut_off })
    }
}

/// Who has a table open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub south: bool,
    pub north: bool,
    pub watchers: usize,
}

impl Presence {
    pub fn has(self, side: Side) -> bool {
        [self.south, self.north][side.index()]
    }
}

/// All that can be said at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FixedPhrase {
    /// A watcher's greeting to the players.
    Greeting,
    /// The reply of the player ahead.
    Answer,
    GoodLuck,
    WellPlayed,
    Thanks,
    #[serde(other)]
    Unknown,
}

as_json!(PageMessage, ServerMessage);
