//! A page's WebSocket, with the limits on what it sends and how slowly it reads.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use ayo_live::{LiveRefusal, PageMessage, ServerMessage};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::ServerLimits;

/// The silence after which the server pings. A browser answers even for a tab that is asleep.
const PING_AFTER: Duration = Duration::from_secs(6);
/// How long a page has to answer a ping, or to take a message.
const PATIENCE: Duration = Duration::from_secs(8);
/// Closing with input unread resets the connection, which could overtake the last message.
const LINGER: Duration = Duration::from_millis(500);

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

pub struct PageSocket {
    socket: WebSocket,
    rate: DefaultDirectRateLimiter,
    heard_at: Instant,
    is_pinged: bool,
}

impl PageSocket {
    pub fn new(socket: WebSocket, limits: &ServerLimits) -> PageSocket {
        let rate = RateLimiter::direct(Quota::per_second(limits.max_messages_per_second));
        PageSocket { socket, rate, heard_at: Instant::now(), is_pinged: false }
    }

    /// The next message, or why it cannot be read. Dropping the future loses nothing.
    pub async fn receive(&mut self) -> Result<Result<PageMessage, LiveRefusal>, Hangup> {
        loop {
            let wait = if self.is_pinged { PING_AFTER + PATIENCE } else { PING_AFTER };
            let frame = match timeout_at(self.heard_at + wait, self.socket.recv()).await {
                Ok(frame) => frame.ok_or(Hangup::Silent)?.map_err(explain)?,
                Err(_) if self.is_pinged => return Err(Hangup::Silent),
                Err(_) => {
                    self.is_pinged = true;
                    self.send_frame(Message::Ping(Bytes::new())).await?;
                    continue;
                }
            };
            (self.heard_at, self.is_pinged) = (Instant::now(), false);
            self.rate.check().map_err(|_| LiveRefusal::TooFast)?;
            match frame {
                Message::Text(json) => return Ok(PageMessage::from_json(&json)),
                Message::Binary(_) => return Ok(Err(LiveRefusal::Malformed)),
                Message::Close(_) => return Err(Hangup::Silent),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    pub async fn send(&mut self, message: &ServerMessage) -> Result<(), Hangup> {
        self.send_frame(Message::text(message.to_json())).await
    }

    pub async fn close(mut self, hangup: Hangup) {
        if let Hangup::Refused(reason) = hangup {
            _ = self.send(&ServerMessage::Closed { reason }).await;
            sleep(LINGER).await;
        }
        _ = timeout(LINGER, self.socket.send(Message::Close(None))).await;
    }

    async fn send_frame(&mut self, frame: Message) -> Result<(), Hangup> {
        match timeout(PATIENCE, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Hangup::Silent),
        }
    }
}

fn explain(error: axum::Error) -> Hangup {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => LiveRefusal::TooLarge.into(),
        Some(tungstenite::Error::Utf8(_)) => LiveRefusal::Malformed.into(),
        _ => Hangup::Silent,
    }
}
