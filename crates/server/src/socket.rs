//! A page's WebSocket, with its heartbeat and the limits on what it sends and is sent.

use std::mem::replace;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ayo_live::{LiveRefusal, ServerMessage};
use futures_util::{SinkExt, StreamExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Bytes, Message, Utf8Bytes};

use crate::ServerState;
use crate::limits::{Account, Allowance, Lease, Visitor};

const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// An address past its limit cannot hold many sockets open by saying nothing.
const CROWDED_HELLO_WITHIN: Duration = Duration::from_secs(2);
/// Most messages are short, and the default of 128 kB would be most of a connection's memory.
const READ_BUFFER_BYTES: RangeInclusive<usize> = 512..=16 << 10;
/// A socket keeps a buffer as large as the largest frame that it has sent, so messages are cut up.
const FRAME_BYTES: usize = 4096;
/// The work of any message, as the bytes that would take as long.
pub const MESSAGE_COST: usize = 2048;
/// A second's worth of ordinary play, which never waits behind the rest of its address.
const OWN_BYTES_PER_SECOND: u64 = 16 << 10;
const OWN_SAVED_UP: Duration = Duration::from_secs(4);
/// The silence after which the server pings. A browser answers even for a tab that is asleep.
const PING_AFTER: Duration = Duration::from_secs(6);
/// The same, for a player in a timed game.
const CLOSE_PING_AFTER: Duration = Duration::from_secs(1);
/// How long a page has to answer a ping, or to take a message.
const PATIENCE: Duration = Duration::from_secs(8);
/// Closing with input unread resets the connection, which could overtake the reason for closing.
const LINGER: Duration = Duration::from_secs(2);
const LINGER_BYTES: u64 = 8 << 20;

/// Why a connection is over.
pub enum Hangup {
    /// The page left or stopped answering, or the server is stopping.
    Silent,
    Refused(LiveRefusal),
}

impl From<LiveRefusal> for Hangup {
    fn from(reason: LiveRefusal) -> Hangup {
        Hangup::Refused(reason)
    }
}

/// When a socket was last heard from.
#[derive(Clone)]
pub struct Pulse(Arc<Mutex<Instant>>);

impl Pulse {
    pub fn silence(&self) -> Duration {
        self.0.lock().unwrap().elapsed()
    }

    fn last(&self) -> Instant {
        *self.0.lock().unwrap()
    }

    fn beat(&self) {
        *self.0.lock().unwrap() = Instant::now();
    }
}

trait Transport: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Transport for T {}

pub struct PageSocket {
    socket: WebSocketStream<Box<dyn Transport>>,
    account: Arc<Account>,
    /// For the buffers of a socket that takes large messages.
    widened: Option<Lease>,
    rate: DefaultDirectRateLimiter,
    own_traffic: Allowance,
    next_turn: Instant,
    pulse: Pulse,
    ping_after: Duration,
    /// When it is given up, if a ping has yet to be answered.
    answer_by: Option<Instant>,
    stopping: watch::Receiver<()>,
}

impl PageSocket {
    pub async fn new(stream: Upgraded, server: &ServerState, account: Arc<Account>) -> PageSocket {
        PageSocket {
            socket: speak(Box::new(TokioIo::new(stream)), server.limits.max_message_bytes).await,
            account,
            widened: None,
            rate: RateLimiter::direct(Quota::per_second(server.limits.max_messages_per_second)),
            own_traffic: Allowance::new(OWN_BYTES_PER_SECOND, Duration::from_secs(1), OWN_SAVED_UP),
            next_turn: Instant::now(),
            pulse: Pulse(Arc::new(Mutex::new(Instant::now()))),
            ping_after: PING_AFTER,
            answer_by: None,
            stopping: server.stopping.subscribe(),
        }
    }

    pub fn account(&self) -> &Account {
        &self.account
    }

    pub fn pulse(&self) -> Pulse {
        self.pulse.clone()
    }

    /// It is pinged sooner, so that its pulse shows a break within seconds.
    pub fn watch_closely(&mut self, is_watched: bool) {
        self.ping_after = if is_watched { CLOSE_PING_AFTER } else { PING_AFTER };
    }

    /// Takes messages of this size from now on. The page must be waiting for its hello's answer,
    /// because anything that has been read ahead is lost.
    pub async fn widen(&mut self, bytes: usize) -> Result<(), LiveRefusal> {
        // One buffer holds a frame, and another joins the frames of a message.
        self.widened = Some(self.account.lease(2 * bytes)?);
        self.socket = speak(replace(self.socket.get_mut(), Box::new(io::empty())), bytes).await;
        Ok(())
    }

    pub async fn receive_hello(&mut self, visitor: &Visitor<'_>) -> Result<Utf8Bytes, Hangup> {
        let wait = if visitor.is_past_address_limit { CROWDED_HELLO_WITHIN } else { HELLO_WITHIN };
        let late = visitor.may_stay().err().unwrap_or(LiveRefusal::Malformed);
        Ok(timeout(wait, self.receive()).await.map_err(|_| late)???)
    }

    /// The next text, or why it is not text. Dropping the future loses nothing.
    pub async fn receive(&mut self) -> Result<Result<Utf8Bytes, LiveRefusal>, Hangup> {
        loop {
            self.wait_for_turn().await;
            let until = self.answer_by.unwrap_or(self.pulse.last() + self.ping_after);
            let heard = tokio::select! {
                heard = timeout_at(until, self.socket.next()) => heard,
                _ = self.stopping.changed() => return Err(Hangup::Silent),
            };
            let message = match heard {
                Ok(heard) => heard.ok_or(Hangup::Silent)?.map_err(|error| self.explain(&error))?,
                Err(_) if self.answer_by.is_some() => return Err(Hangup::Silent),
                Err(_) => {
                    self.answer_by = Some(Instant::now() + PATIENCE);
                    self.send_frame(Message::Ping(Bytes::new()), Instant::now() + PATIENCE).await?;
                    continue;
                }
            };
            self.pulse.beat();
            self.answer_by = None;
            self.rate.check().map_err(|_| LiveRefusal::TooFast)?;
            self.count_traffic(message.len());
            match message {
                Message::Text(json) => return Ok(Ok(json)),
                Message::Binary(_) => return Ok(Err(LiveRefusal::Malformed)),
                Message::Close(_) => return Err(Hangup::Silent),
                Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => {}
            }
        }
    }

    pub async fn send(&mut self, json: String) -> Result<(), Hangup> {
        let is_large = json.len() > FRAME_BYTES;
        self.count_traffic(json.len());
        let _lease = is_large.then(|| self.account.lease(json.capacity())).transpose()?;
        let (mut rest, mut kind, deadline) =
            (Bytes::from(json), Data::Text, Instant::now() + PATIENCE);
        while !rest.is_empty() {
            let piece = rest.split_to(rest.len().min(FRAME_BYTES));
            let frame = Frame::message(piece, OpCode::Data(kind), rest.is_empty());
            self.send_frame(Message::Frame(frame), deadline).await?;
            kind = Data::Continue;
        }
        Ok(())
    }

    /// Holds back a socket that has been busy, while its address is past its traffic.
    pub async fn wait_for_turn(&mut self) {
        if self.next_turn > Instant::now() {
            sleep_until(self.next_turn).await;
        }
    }

    pub async fn close(&mut self, hangup: Hangup) {
        let goodbye = async {
            if let Hangup::Refused(reason) = hangup {
                self.socket.send(ServerMessage::Closed { reason }.to_json().into()).await?;
            }
            self.socket.close(None).await?;
            let stream = self.socket.get_mut();
            stream.shutdown().await?;
            anyhow::Ok(io::copy(&mut stream.take(LINGER_BYTES), &mut io::sink()).await?)
        };
        _ = timeout(LINGER, goodbye).await;
    }

    async fn send_frame(&mut self, frame: Message, deadline: Instant) -> Result<(), Hangup> {
        match timeout_at(deadline, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Hangup::Silent),
        }
    }

    fn count_traffic(&mut self, bytes: usize) {
        if bytes <= FRAME_BYTES && self.own_traffic.overdrawn_for().is_zero() {
            self.own_traffic.spend(bytes + MESSAGE_COST);
        } else {
            self.account.traffic.spend(bytes + MESSAGE_COST);
            self.next_turn = Instant::now() + self.account.traffic.overdrawn_for();
        }
    }

    fn explain(&self, error: &tungstenite::Error) -> Hangup {
        use tungstenite::Error::{Capacity, Protocol, Utf8};
        match error {
            Capacity(_) if self.widened.is_some() => LiveRefusal::NightTooLarge.into(),
            Capacity(_) => LiveRefusal::TooLarge.into(),
            Protocol(_) | Utf8(_) => LiveRefusal::Malformed.into(),
            _ => Hangup::Silent,
        }
    }
}

async fn speak(stream: Box<dyn Transport>, bytes: usize) -> WebSocketStream<Box<dyn Transport>> {
    let config = WebSocketConfig::default()
        .read_buffer_size((bytes / 64).clamp(*READ_BUFFER_BYTES.start(), *READ_BUFFER_BYTES.end()))
        .write_buffer_size(0)
        // Or the answers to a page's pings would pile up while it does not read.
        .max_write_buffer_size(2 * FRAME_BYTES)
        .max_frame_size(Some(bytes))
        .max_message_size(Some(bytes));
    WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await
}
