//! What the state and a socket to the server know of each other.

use ayo_live::{Milliseconds, InviteCode};

/// A use of the server. Its socket is closed when there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerNeed {
    pub room: InviteCode,
    pub is_connected: bool,
    /// How soon the app must settle again, if nothing else happens.
    pub wait: Milliseconds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Received(String),
    Closed,
    /// The page has become visible or the network has changed, so the socket may be dead.
    Woke,
}
