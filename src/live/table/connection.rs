//! The page's client, and its saved copy, which a player's tabs share.

use ayo_live::{
    ConnectionStatus, InviteCode, LiveClient, LiveRefusal, NewTable, SeatName, SeatSecret,
    SocketEvent, TableSetup,
};

use super::records::game_id;
use crate::common::links::LiveLink;
use crate::common::page::{Channel, Context, Notice};
use crate::common::saves::{encode, seat_key};
use crate::msg;

#[derive(Clone, Debug)]
pub struct TableConnection {
    pub client: LiveClient,
    /// The link that the page was opened by, until the server has answered.
    arrived_by: Option<LiveLink>,
    /// What storage held when this tab last looked. Nothing is stored for a watcher.
    stored: String,
    /// This tab's client when it was last read or written.
    saved: String,
    /// The socket was closed while another page was showing, or is another client's.
    needs_socket: bool,
}

impl TableConnection {
    pub fn open(link: LiveLink, cx: &mut Context) -> TableConnection {
        let client = match link {
            LiveLink::New(setup) => new_table(setup, cx),
            LiveLink::Table(code) => LiveClient::join(code, cx.new_secret()),
            LiveLink::Seat(code, secret) => LiveClient::join(code, secret),
        };
        let (stored, saved) = Default::default();
        let mut connection =
            TableConnection { client, arrived_by: Some(link), stored, saved, needs_socket: false };
        match link {
            LiveLink::New(_) => {}
            LiveLink::Table(_) => connection.catch_up(cx),
            LiveLink::Seat(code, secret) => connection.bring_seat(code, secret, cx),
        }
        connection
    }

    /// Takes up another tab's seat, a request of its own that it could not send, or what was heard
    /// of the table while another page was showing.
    pub fn catch_up(&mut self, cx: &mut Context) {
        if self.was_deleted(cx) {
            self.adopt(LiveClient::join(self.client.code(), cx.new_secret()));
            self.stored.clear();
            self.arrived_by = None;
        }
        let Some((other, text)) = cx.saves.changed_seat(self.client.code(), &self.stored) else {
            return;
        };
        let is_waiting = other.pending().is_some() && !self.is_connected();
        let is_behind = self.needs_socket
            && self.client.pending().is_none()
            && other.seen() > self.client.seen();
        if other.secret() != self.client.secret() || is_waiting || is_behind {
            self.adopt(other);
        } else if other.pending().is_none() && self.client.pending().is_some() {
            // The other tab has written over this one's request, so it is saved again.
            self.saved.clear();
        }
        self.stored = text;
    }

    pub fn receive(&mut self, event: SocketEvent, cx: &Context) {
        let now = cx.moment.date;
        match event {
            _ if self.needs_socket => {}
            SocketEvent::Opened => self.client.socket_opened(),
            SocketEvent::Received(text) => self.client.received(&text, now),
            SocketEvent::Closed => self.client.socket_closed(now),
            SocketEvent::Woke => self.client.woke(now),
        }
    }

    pub fn cover(&mut self) {
        self.needs_socket = true;
    }

    /// Saves the client, and only then lets it use the socket.
    pub fn settle(&mut self, cx: &mut Context) {
        let now = cx.moment.date;
        if std::mem::take(&mut self.needs_socket) {
            self.client.socket_closed(now);
            self.client.woke(now);
        }
        self.check_arrival(cx);
        self.client.tick(now);
        if self.holds_a_seat() || !self.stored.is_empty() {
            let text = encode(&self.client);
            if text != self.saved {
                cx.saves.keep_seat(self.client.code(), text.clone());
                (self.stored, self.saved) = (text.clone(), text);
            }
        }
        cx.use_socket(Channel::Table, self.client.take_commands());
    }

    pub fn is_connected(&self) -> bool {
        self.client.status() == ConnectionStatus::Connected
    }

    /// Whether the secret has a seat, or may be about to.
    fn holds_a_seat(&self) -> bool {
        self.client.seat().is_some()
            || self.client.pending().is_some()
            || self.client.claim().is_some()
            || matches!(self.arrived_by, Some(LiveLink::New(_) | LiveLink::Seat(..)))
    }

    /// Whether the seat has gone with its game. One that the browser has merely lost is saved again.
    fn was_deleted(&self, cx: &mut Context) -> bool {
        let (code, client) = (self.client.code(), &self.client);
        let (Some(table), Some(seat)) = (client.confirmed(), client.seat()) else { return false };
        !self.stored.is_empty()
            && cx.saves.text(&seat_key(code)).is_none()
            && cx.saves.game(game_id(code, seat, table.earlier_games().len())).is_deleted()
    }

    /// A seat that this device holds already is not given up for another.
    fn bring_seat(&mut self, code: InviteCode, secret: SeatSecret, cx: &mut Context) {
        let Some((own, text)) = cx.saves.changed_seat(code, "") else { return };
        self.stored = text;
        if own.secret() == secret {
            self.adopt(own);
        } else if own.seat().is_some() {
            cx.notify(Notice::Refusal([msg!("live-seat-unused"), msg!("live-seat-unused.held")]));
            self.arrived_by = None;
            self.adopt(own);
        }
    }

    fn check_arrival(&mut self, cx: &mut Context) {
        match (self.arrived_by, self.client.status()) {
            (Some(LiveLink::New(setup)), ConnectionStatus::Ended(LiveRefusal::CodeTaken)) => {
                cx.saves.delete_seat(self.client.code());
                self.client = new_table(setup, cx);
            }
            (Some(LiveLink::Seat(..)), ConnectionStatus::Connected)
                if self.client.seat().is_none() =>
            {
                let sentences = [msg!("live-seat-unused"), msg!("live-seat-unused.unknown")];
                cx.notify(Notice::Refusal(sentences));
                self.arrived_by = None;
            }
            (_, ConnectionStatus::Connected) => self.arrived_by = None,
            _ => {}
        }
    }

    fn adopt(&mut self, client: LiveClient) {
        (self.saved, self.client) = (encode(&client), client);
        self.needs_socket = true;
    }
}

fn new_table(setup: TableSetup, cx: &Context) -> LiveClient {
    let name = SeatName::new(&cx.visit.settings.setup.players.names[0]);
    LiveClient::open(cx.new_code(), cx.new_secret(), NewTable { setup, name })
}
