//! A page's end of any socket: it keeps a heartbeat, and connects again after a break.

use std::mem::take;

use crate::heartbeat::{Heartbeat, SocketPhase};
use crate::{LiveRefusal, Milliseconds};

/// What the page must do with its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Close any socket, stop listening to it, and open another.
    Connect,
    Send(String),
    /// Close the socket, and stop listening to it.
    Close,
}

/// What has happened to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Received(String),
    /// It closed, failed or could not be made.
    Closed,
    /// The page has become visible or the network has changed, so the socket may be dead.
    Woke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionStatus {
    Connected,
    /// What is shown may be stale. If the server turned the last attempt away, this says why.
    Reconnecting(Option<LiveRefusal>),
    /// There will be no more attempts.
    Ended(LiveRefusal),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Connection {
    heartbeat: Heartbeat,
    turned_away: Option<LiveRefusal>,
    commands: Vec<SocketCommand>,
}

impl Connection {
    pub fn status(&self) -> ConnectionStatus {
        match (self.turned_away, self.heartbeat.phase()) {
            (Some(reason), _) if reason.is_final() => ConnectionStatus::Ended(reason),
            (_, SocketPhase::Quiet | SocketPhase::Asking) => ConnectionStatus::Connected,
            (reason, _) => ConnectionStatus::Reconnecting(reason),
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status(), ConnectionStatus::Ended(_))
    }

    /// Whether the server has answered this socket's hello.
    pub fn is_joined(&self) -> bool {
        self.heartbeat.is_joined()
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        take(&mut self.commands)
    }

    pub fn next_tick(&self, now: Milliseconds) -> Option<Milliseconds> {
        (!self.has_ended()).then(|| self.heartbeat.remaining(now))
    }

    /// Connects or gives up on a socket, if it is time to. Returns whether it is time to ping.
    #[must_use]
    pub fn tick(&mut self, now: Milliseconds) -> bool {
        match (self.next_tick(now), self.heartbeat.phase()) {
            (Some(0), SocketPhase::Quiet) if self.heartbeat.overslept(now) => {
                return self.woke(now);
            }
            (Some(0), SocketPhase::Quiet) => return true,
            (Some(0), _) => self.connect(now),
            _ => {}
        }
        false
    }

    /// Connects at once, or returns that there is a socket to ping.
    #[must_use]
    pub fn woke(&mut self, now: Milliseconds) -> bool {
        if self.is_joined() {
            self.heartbeat.doubt(now);
        } else {
            self.connect_afresh(now);
        }
        self.is_joined()
    }

    /// Whether the page has been stopped for so long that its socket is unlikely to have lived.
    pub fn has_slept(&self, now: Milliseconds) -> bool {
        self.heartbeat.overslept(now)
    }

    pub fn connect_afresh(&mut self, now: Milliseconds) {
        self.heartbeat = Heartbeat::default();
        self.connect(now);
    }

    pub fn send(&mut self, text: String) {
        self.commands.push(SocketCommand::Send(text));
    }

    /// Silence after this means a dead socket. With no connection, it is dropped.
    pub fn send_for_answer(&mut self, text: String, now: Milliseconds) {
        if self.is_joined() {
            self.heartbeat.ask(now);
            self.send(text);
        }
    }

    pub fn answered(&mut self, now: Milliseconds) {
        self.turned_away = None;
        self.heartbeat.hear(now);
    }

    pub fn closed(&mut self, now: Milliseconds) {
        // Pages hear of one restart at slightly different times, which spreads their return.
        self.heartbeat.close(now, (now as u32).wrapping_mul(0x9e37_79b9) >> 16);
        self.commands.push(SocketCommand::Close);
    }

    pub fn turn_away(&mut self, reason: LiveRefusal, now: Milliseconds) {
        self.turned_away = Some(reason);
        self.closed(now);
    }

    /// Goes on trying, after a refusal that would have been the last.
    pub fn persist(&mut self) {
        self.turned_away = None;
    }

    fn connect(&mut self, now: Milliseconds) {
        self.heartbeat.open(now);
        self.commands.push(SocketCommand::Connect);
    }
}
