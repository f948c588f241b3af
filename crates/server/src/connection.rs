//! One page's visit: its hello, its place at a table, and the messages that follow.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use ayo_live::{Hello, LiveRefusal, NewTable, PROTOCOL_VERSION, PageMessage, ServerMessage};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::ServerState;
use crate::address::visitor_address;
use crate::admission::CountedConnection;
use crate::database::SecretHash;
use crate::open_table::{OpenTable, TableFeed};
use crate::socket::{Hangup, PageSocket};
use crate::tables::SharedTable;

const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// An address past its limit cannot hold many sockets open by saying nothing.
const CROWDED_HELLO_WITHIN: Duration = Duration::from_secs(2);
/// Messages are short, and the default of 128 kB would be most of a connection's memory.
const READ_BUFFER_BYTES: usize = 512;

/// Any origin may connect. There are no cookies, so a page has only the secrets that it was given.
pub async fn upgrade(
    State(server): State<Arc<ServerState>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = visitor_address(peer.ip(), &headers, &server.trusted_proxies);
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(server.limits.max_message_bytes)
        .max_message_size(server.limits.max_message_bytes)
        .on_upgrade(move |socket| async move {
            let mut stopping = server.stopping.subscribe();
            let mut socket = PageSocket::new(socket, &server.limits);
            let Err(hangup) = visit(&server, &mut socket, address, &mut stopping).await;
            socket.close(hangup).await;
        })
}

async fn visit(
    server: &ServerState,
    socket: &mut PageSocket,
    address: IpAddr,
    stopping: &mut watch::Receiver<()>,
) -> Result<Infallible, Hangup> {
    let counted = server.admission.connect(address)?;
    let hello = read_hello(socket, &counted).await?;
    let who = SecretHash::of(&hello.secret);
    let slot = server.tables.slot(hello.room);
    let table = admit(&slot, hello.open, who, &counted).await?;
    let sent = table.shared_events(hello.seen, hello.checksum).await;
    let feed = table.enter(who, server.limits.max_watchers).await?;
    slot.clone().keep_time();
    let hangup = TableVisit { socket, table, feed, who, sent }.run(stopping).await;
    table.leave(who).await;
    hangup
}

async fn read_hello(
    socket: &mut PageSocket,
    counted: &CountedConnection<'_>,
) -> Result<Hello, Hangup> {
    let wait = if counted.is_past_address_limit { CROWDED_HELLO_WITHIN } else { HELLO_WITHIN };
    match timeout(wait, socket.receive()).await.map_err(|_| Hangup::Silent)??? {
        PageMessage::Hello(hello) if hello.version <= PROTOCOL_VERSION => Ok(hello),
        PageMessage::Hello(_) => Err(LiveRefusal::ServerTooOld.into()),
        _ => Err(LiveRefusal::Malformed.into()),
    }
}

/// Finds or opens the table. No limit on an address applies to a seated player.
async fn admit<'a>(
    slot: &'a SharedTable,
    open: Option<NewTable>,
    who: SecretHash,
    counted: &CountedConnection<'_>,
) -> Result<&'a OpenTable, LiveRefusal> {
    let found = slot.find().await?;
    if let Some(table) = found
        && table.is_seated(who).await
    {
        return Ok(table);
    }
    if counted.is_past_address_limit {
        return Err(LiveRefusal::TooManyConnections);
    }
    let Some(new) = open else {
        counted.may_try_code(found.is_some())?;
        return found.ok_or(LiveRefusal::UnknownTable);
    };
    counted.may_open_table()?;
    let table = slot.create(new, who).await?;
    if table.is_seated(who).await { Ok(table) } else { Err(LiveRefusal::CodeTaken) }
}

struct TableVisit<'a> {
    socket: &'a mut PageSocket,
    table: &'a OpenTable,
    feed: TableFeed,
    who: SecretHash,
    /// How many events the page has.
    sent: usize,
}

impl TableVisit<'_> {
    async fn run(&mut self, stopping: &mut watch::Receiver<()>) -> Result<Infallible, Hangup> {
        let mut stopped = std::pin::pin!(stopping.changed());
        self.send_update().await?;
        loop {
            tokio::select! {
                message = self.socket.receive() => self.answer(message?).await?,
                phrase = self.feed.next() => match phrase {
                    Some(said) => self.socket.send(&said).await?,
                    None => self.send_update().await?,
                },
                _ = &mut stopped => return Err(Hangup::Silent),
            }
        }
    }

    async fn answer(&mut self, message: Result<PageMessage, LiveRefusal>) -> Result<(), Hangup> {
        let (id, reason) = match message {
            Ok(PageMessage::Ping { seen }) => {
                self.sent = seen;
                return self.send_update().await;
            }
            Ok(PageMessage::Request(request)) => {
                match self.table.request(self.who, &request).await {
                    Ok(()) => return self.send_update().await,
                    Err(reason) => (Some(request.id), reason),
                }
            }
            Ok(PageMessage::Say { phrase }) => match self.table.say(self.who, phrase).await {
                Ok(()) => return Ok(()),
                Err(reason) => (None, reason),
            },
            Ok(PageMessage::Hello(_) | PageMessage::Unknown) => return Ok(()),
            Err(reason) => (None, reason),
        };
        self.socket.send(&ServerMessage::Refused { id, reason }).await
    }

    async fn send_update(&mut self) -> Result<(), Hangup> {
        self.feed.changed.mark_unchanged();
        let update = self.table.update(self.who, self.sent).await;
        self.sent = update.after + update.events.len();
        self.socket.send(&ServerMessage::Update(update)).await
    }
}
