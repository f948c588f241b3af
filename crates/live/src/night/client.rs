//! A page's socket to a night.

use super::message::{FromServer, NIGHT_VERSION, NightHello, ToServer};
use crate::connection::Connection;
use crate::{ConnectionStatus, InviteCode, Milliseconds, SeatSecret, SocketCommand, SocketEvent};

#[derive(Clone, Debug)]
pub struct NightClient {
    hello: NightHello,
    connection: Connection,
}

impl NightClient {
    pub fn new(code: InviteCode, secret: SeatSecret, host: bool) -> NightClient {
        let hello = NightHello { version: NIGHT_VERSION, room: code, secret, host };
        NightClient { hello, connection: Connection::default() }
    }

    pub fn code(&self) -> InviteCode {
        self.hello.room
    }

    pub fn status(&self) -> ConnectionStatus {
        self.connection.status()
    }

    /// Whether the server has answered this socket's hello.
    pub fn is_joined(&self) -> bool {
        self.connection.is_joined()
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        self.connection.take_commands()
    }

    /// How soon [`NightClient::tick`] has something to do.
    pub fn next_tick(&self, now: Milliseconds) -> Option<Milliseconds> {
        self.connection.next_tick(now)
    }

    pub fn tick(&mut self, now: Milliseconds) {
        // Over plain http a phone locks. Its call must not then wait on a ping that is never answered.
        if !self.hello.host && self.is_joined() && self.connection.has_slept(now) {
            self.connection.connect_afresh(now);
        } else if self.connection.tick(now) {
            self.ping(now);
        }
    }

    /// Goes on trying, after a refusal that would have been the last.
    pub fn persist(&mut self) {
        self.connection.persist();
    }

    /// Returns any news, and whether it is this socket's first.
    pub fn receive(
        &mut self,
        event: &SocketEvent,
        now: Milliseconds,
    ) -> Option<(FromServer, bool)> {
        match event {
            SocketEvent::Opened => self.connection.send(ToServer::Hello(self.hello).to_json()),
            SocketEvent::Closed => self.connection.closed(now),
            SocketEvent::Woke if self.is_joined() && self.connection.has_slept(now) => {
                self.tick(now)
            }
            // Even a refusal may no longer hold.
            SocketEvent::Woke => {
                if self.connection.woke(now) {
                    self.ping(now);
                }
            }
            SocketEvent::Received(json) => match FromServer::from_json(json) {
                FromServer::Closed { reason } => self.connection.turn_away(reason, now),
                FromServer::Unknown => {}
                news => {
                    let is_first = !self.is_joined();
                    self.connection.answered(now);
                    return Some((news, is_first));
                }
            },
        }
        None
    }

    /// With no connection, it is dropped.
    pub fn send(&mut self, message: &ToServer) {
        if self.is_joined() {
            self.connection.send(message.to_json());
        }
    }

    fn ping(&mut self, now: Milliseconds) {
        self.connection.send_for_answer(ToServer::Ping.to_json(), now);
    }
}
