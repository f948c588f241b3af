//! The uses that a tab can make of the server.

use ayo_live::{InviteCode, Milliseconds};

/// A tab has at most one socket of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Table,
    Night,
    /// All the visitor's live games, but for one that is showing.
    Games,
}

impl Channel {
    pub const ALL: [Channel; 3] = [Channel::Table, Channel::Night, Channel::Games];

    /// Beneath the server's folder.
    pub fn path(self) -> &'static str {
        match self {
            Channel::Table => "live",
            Channel::Night => "live/night",
            Channel::Games => "live/games",
        }
    }
}

/// A socket is closed when nothing needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketNeed {
    pub channel: Channel,
    pub code: InviteCode,
    pub is_connected: bool,
    /// How soon the app must settle again, if nothing else happens.
    pub wait: Milliseconds,
}
