//! A page's end of the socket. It keeps a [`LiveClient`] for each table up to date, and sends the
//! request that any of them holds.

use super::message::{FromFollower, TableNews, ToFollower};
use crate::connection::Connection;
use crate::json::to_json;
use crate::{
    ConnectionStatus, InviteCode, LiveClient, LiveRefusal, Milliseconds, PROTOCOL_VERSION,
    SocketCommand, SocketEvent,
};

/// A message is sent once it has this much, so that it stays within the server's usual limit.
const FULL_MESSAGE_BYTES: usize = 3000;
/// How long a table that the server could not take waits to be tried again.
const RETRY_MS: Milliseconds = 30_000;

#[derive(Clone, Debug, Default)]
pub struct Follower {
    connection: Connection,
    tables: Vec<FollowedTable>,
}

#[derive(Clone, Debug)]
struct FollowedTable {
    client: LiveClient,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unsent,
    Asked,
    Current,
    RefusedAt(Milliseconds),
    /// The table or the seat is gone.
    Ended,
}

impl Follower {
    pub fn clients(&self) -> impl Iterator<Item = &LiveClient> {
        self.tables.iter().map(|table| &table.client)
    }

    pub fn client_mut(&mut self, code: InviteCode) -> Option<&mut LiveClient> {
        self.table_mut(code).map(|table| &mut table.client)
    }

    /// Follows a table, or takes up another tab's copy of one.
    pub fn follow(&mut self, client: LiveClient) {
        let Some(table) = self.table_mut(client.code()) else {
            return self.tables.push(FollowedTable { client, state: State::Unsent });
        };
        let own = &table.client;
        let has_new_request = client.pending().is_some() && client.pending() != own.pending();
        if has_new_request || client.secret() != own.secret() || client.seen() < own.seen() {
            table.state = State::Unsent;
        }
        table.client.become_copy_of(client);
    }

    pub fn unfollow(&mut self, is_unwanted: impl Fn(InviteCode) -> bool) {
        let dropped = self.tables.extract_if(.., |table| is_unwanted(table.client.code()));
        let rooms = Vec::from_iter(dropped.map(|table| table.client.code()));
        if !rooms.is_empty() && self.is_needed() {
            self.connection.send(FromFollower::Drop { rooms }.to_json());
        }
    }

    /// Whether it has a use for a socket.
    pub fn is_needed(&self) -> bool {
        self.tables.iter().any(|table| table.state != State::Ended)
    }

    pub fn is_connected(&self) -> bool {
        self.connection.status() == ConnectionStatus::Connected
    }

    /// The tables whose news may be old.
    pub fn unchecked(&self) -> impl Iterator<Item = &LiveClient> {
        let is_unchecked = |table: &&FollowedTable| match table.state {
            State::Current => !self.is_connected(),
            state => state != State::Ended,
        };
        self.tables.iter().filter(is_unchecked).map(|table| &table.client)
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        self.connection.take_commands()
    }

    /// How soon [`Follower::tick`] has something to do.
    pub fn next_tick(&self, now: Milliseconds) -> Option<Milliseconds> {
        self.connection.next_tick(now).filter(|_| self.is_needed())
    }

    /// Connects, pings, or asks for tables that are new. Calling it early does no harm.
    pub fn tick(&mut self, now: Milliseconds) {
        if !self.is_needed() {
            self.connection = Connection::default();
        } else if self.connection.is_joined() && self.connection.has_slept(now) {
            self.connection.connect_afresh(now);
        } else if self.connection.tick(now) {
            self.connection.send_for_answer(FromFollower::Ping.to_json(), now);
        }
        if self.connection.is_joined() {
            self.ask(now, |state| match state {
                State::RefusedAt(time) => now.abs_diff(time) >= RETRY_MS,
                _ => state == State::Unsent,
            });
        }
    }

    /// Returns the tables whose clients have changed.
    pub fn receive(&mut self, event: &SocketEvent, now: Milliseconds) -> Vec<InviteCode> {
        match event {
            _ if !self.is_needed() => {}
            SocketEvent::Opened => self.ask(now, |state| state != State::Ended),
            SocketEvent::Closed => self.connection.closed(now),
            // A new socket is sooner than finding out that the old one is dead.
            SocketEvent::Woke => self.connection.connect_afresh(now),
            SocketEvent::Received(json) => match ToFollower::from_json(json) {
                ToFollower::News { tables } => return self.take_news(tables, now),
                ToFollower::Closed { reason } => {
                    self.connection.turn_away(reason, now);
                    self.connection.persist();
                }
                ToFollower::Unknown => {}
            },
        }
        Vec::new()
    }

    fn take_news(&mut self, news: Vec<TableNews>, now: Milliseconds) -> Vec<InviteCode> {
        self.connection.answered(now);
        let mut changed = Vec::new();
        for news in news {
            if let Some(table) = self.table_mut(news.room) {
                changed.push(news.room);
                table.take_news(news, now);
            }
        }
        for table in self.tables.iter_mut().filter(|table| table.state == State::Current) {
            if table.client.mark_checked(now) && !changed.contains(&table.client.code()) {
                changed.push(table.client.code());
            }
        }
        changed
    }

    fn ask(&mut self, now: Milliseconds, is_due: impl Fn(State) -> bool) {
        let mut due = self.tables.iter_mut().filter(|table| is_due(table.state)).peekable();
        while due.peek().is_some() {
            let (mut tables, mut bytes) = (Vec::new(), 0);
            while let Some(table) = due.next_if(|_| bytes < FULL_MESSAGE_BYTES) {
                let seat = table.client.followed_seat();
                bytes += to_json(&seat).len();
                tables.push(seat);
                table.state = State::Asked;
            }
            let message = FromFollower::Follow { version: PROTOCOL_VERSION, tables }.to_json();
            if self.connection.is_joined() {
                self.connection.send_for_answer(message, now);
            } else {
                self.connection.send(message);
            }
        }
    }

    fn table_mut(&mut self, code: InviteCode) -> Option<&mut FollowedTable> {
        self.tables.iter_mut().find(|table| table.client.code() == code)
    }
}

impl FollowedTable {
    fn take_news(&mut self, TableNews { update, reason, id, .. }: TableNews, now: Milliseconds) {
        let reason = reason.unwrap_or(LiveRefusal::Other);
        match update {
            Some(update) => {
                id.into_iter().for_each(|id| _ = self.client.refuse(id, reason));
                let fits = self.client.take_update(update, true, now);
                let has_more_to_ask = !fits || self.state == State::Unsent;
                self.state = if has_more_to_ask { State::Unsent } else { State::Current };
            }
            None if reason.is_final() || reason == LiveRefusal::NotSeated => {
                self.client.turn_away(reason, now);
                self.state = State::Ended;
            }
            None => self.state = State::RefusedAt(now),
        }
    }
}
