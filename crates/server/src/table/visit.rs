//! A page's visit to a live table: its hello, its place there, and the messages that follow.

use std::convert::Infallible;
use std::sync::Arc;

use ayo_live::{Hello, LiveRefusal, PROTOCOL_VERSION, PageMessage, ServerMessage};
use tungstenite::Utf8Bytes;

use super::line::Line;
use super::open_table::{OpenTable, TableFeed, store_new_table};
use super::sequel::perform;
use crate::ServerState;
use crate::limits::Visitor;
use crate::registry::Held;
use crate::socket::{Hangup, PageSocket};
use crate::storage::SecretHash;
use crate::visit::{Door, Reply, Role, Visit, carry};

pub struct TableDoor;

impl Door for TableDoor {
    async fn enter(
        server: &ServerState,
        visitor: &Visitor<'_>,
        socket: &mut PageSocket,
        hello: String,
    ) -> Result<Infallible, Hangup> {
        let hello = match PageMessage::from_json(&hello)? {
            PageMessage::Hello(hello) if hello.version <= PROTOCOL_VERSION => hello,
            PageMessage::Hello(_) => return Err(LiveRefusal::ServerTooOld.into()),
            _ => return Err(LiveRefusal::Malformed.into()),
        };
        let who = SecretHash::of(&hello.secret);
        let table = admit(server, visitor, &hello, who).await?;
        if !hello.knows(table.rules()) {
            return Err(LiveRefusal::PageTooOld.into());
        }
        let sent = table.shared_events(hello.seen, hello.checksum).await;
        let line = Line::at_table(who, socket.pulse(), hello.hidden);
        let feed = table.enter(&line, visitor.address, server.limits.max_watchers).await?;
        if table.has_clock() {
            // It keeps the table in memory while the clock runs, even with nobody there.
            let table = table.clone();
            tokio::spawn(async move { table.run_clock().await });
        }
        let visit = TableVisit {
            server,
            table: &table,
            visitor,
            feed,
            line: &line,
            sent,
            is_seated: false,
        };
        let hangup = carry(socket, visit).await;
        table.leave(&line).await;
        hangup
    }
}

/// Finds or opens the table. No count of an address applies to a seated player.
async fn admit(
    server: &ServerState,
    visitor: &Visitor<'_>,
    &Hello { room: code, ref open, .. }: &Hello,
    who: SecretHash,
) -> Result<Held<OpenTable>, LiveRefusal> {
    let found = server.tables.find(code, &visitor.account).await?;
    if let Some(table) = &found
        && table.is_seated(who).await
    {
        return Ok(table.clone());
    }
    visitor.may_stay()?;
    let Some(new) = open else {
        visitor.may_try_code(found.is_some())?;
        return match found {
            Some(table) => Ok(table),
            None if server.nights.find(code, &visitor.account).await?.is_some() => {
                Err(LiveRefusal::IsANight)
            }
            None => Err(LiveRefusal::UnknownTable),
        };
    };
    visitor.may_open()?;
    let create = store_new_table(&server.store, visitor, code, new.clone(), who);
    let table = server.tables.find_or(code, &visitor.account, create).await?;
    if table.is_seated(who).await { Ok(table) } else { Err(LiveRefusal::CodeTaken) }
}

struct TableVisit<'a> {
    server: &'a ServerState,
    table: &'a Held<OpenTable>,
    visitor: &'a Visitor<'a>,
    feed: TableFeed,
    line: &'a Arc<Line>,
    /// How many events the page has.
    sent: usize,
    is_seated: bool,
}

impl Visit for TableVisit<'_> {
    async fn hear(&mut self, json: Result<Utf8Bytes, LiveRefusal>) -> Result<Reply, LiveRefusal> {
        let (id, answer) = match json.and_then(|json| PageMessage::from_json(&json)) {
            Ok(PageMessage::Ping { seen, hidden }) => {
                self.table.set_hidden(self.line, hidden).await;
                self.sent = seen;
                (None, Ok(Reply::News))
            }
            Ok(PageMessage::Request(request)) => {
                let done =
                    perform(self.server, self.visitor, self.table, self.line.who, &request).await;
                (Some(request.id), done.map(|()| Reply::News))
            }
            Ok(PageMessage::Say { phrase }) => {
                (None, self.table.say(self.line.who, phrase).await.map(|()| Reply::Nothing))
            }
            Ok(PageMessage::Hello(_) | PageMessage::Unknown) => (None, Ok(Reply::Nothing)),
            Err(reason) => (None, Err(reason)),
        };
        let refuse = |reason| Reply::Message(ServerMessage::Refused { id, reason }.to_json());
        Ok(answer.unwrap_or_else(refuse))
    }

    async fn changed(&mut self) -> Option<String> {
        self.feed.next().await.map(|said| said.to_json())
    }

    async fn news(&mut self, _: bool) -> Option<String> {
        self.feed.changed.mark_unchanged();
        let update = self.table.update(self.line, self.sent).await;
        (self.sent, self.is_seated) = (update.after + update.events.len(), update.seat.is_some());
        Some(ServerMessage::Update(update).to_json())
    }

    fn role(&self) -> Role {
        if self.is_seated { Role::Player } else { Role::Crowd }
    }

    fn is_on_the_clock(&self) -> bool {
        self.is_seated && self.table.has_clock()
    }
}
