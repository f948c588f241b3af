//! The life of every socket, at a table or a night: its upgrade, its hello, and catching up.
//!
//! Nothing queues for a page. Its visit remembers what it has been told, and works out the rest
//! whenever the socket is ready for more.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Extension, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ayo_live::LiveRefusal;
use tokio::time::{Instant, sleep_until};
use tungstenite::Utf8Bytes;
use tungstenite::handshake::server::create_response_with_body;

use crate::ServerState;
use crate::connections::Peer;
use crate::limits::{Visitor, visitor_address};
use crate::socket::{Hangup, PageSocket};

/// Changes are gathered for this long for all but players, so no crowd can keep a page busy, and no
/// page the server.
const GATHERING: Duration = Duration::from_millis(50);

/// The way in to a table or a night.
pub trait Door {
    /// Judges the hello, and calls [`carry`] with the visit that it begins.
    fn enter(
        server: &ServerState,
        visitor: &Visitor,
        socket: &mut PageSocket,
        hello: String,
    ) -> impl Future<Output = Result<Infallible, Hangup>> + Send;
}

pub trait Visit {
    /// Takes the page's next message, or why it was not text. An error ends the visit.
    async fn hear(&mut self, json: Result<Utf8Bytes, LiveRefusal>) -> Result<Reply, LiveRefusal>;

    /// Waits for a change, or for a message to pass on. Dropping the future loses nothing.
    async fn changed(&mut self) -> Option<String>;

    /// What the page lacks. A page that has asked is answered even if it lacks nothing.
    async fn news(&mut self, is_asked: bool) -> Option<String>;

    fn role(&self) -> Role;

    /// Whether a game's clock needs to know at once if the connection dies.
    fn is_on_the_clock(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    Host,
    /// A guest or a watcher, who takes turns with the rest of their address.
    Crowd,
}

pub enum Reply {
    Nothing,
    News,
    Message(String),
}

/// Any origin may connect. There are no cookies, so a page has only the secrets that it was given.
pub async fn upgrade<D: Door>(
    State(server): State<Arc<ServerState>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (StatusCode::BAD_REQUEST, "This address is for a WebSocket.").into_response();
    };
    let address = visitor_address(peer.address, request.headers(), &server.trusted_proxies);
    let upgrading = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let Ok(stream) = upgrading.await else { return };
        let mut socket = PageSocket::new(stream, &server, server.admission.account(address)).await;
        match server.admission.connect(address) {
            Ok(visitor) => {
                drop(peer.lease);
                let Err(hangup) = greet::<D>(&server, &visitor, &mut socket).await;
                socket.close(hangup).await;
            }
            Err(reason) => socket.close(reason.into()).await,
        }
    });
    response
}

async fn greet<D: Door>(
    server: &ServerState,
    visitor: &Visitor<'_>,
    socket: &mut PageSocket,
) -> Result<Infallible, Hangup> {
    let hello = socket.receive_hello(visitor).await?.to_string();
    D::enter(server, visitor, socket, hello).await
}

pub async fn carry(socket: &mut PageSocket, mut visit: impl Visit) -> Result<Infallible, Hangup> {
    let (mut is_asked, mut has_changed, mut not_before) = (true, false, Instant::now());
    loop {
        if is_asked || (has_changed && not_before <= Instant::now()) {
            socket.wait_for_turn().await;
            let news = match visit.role() {
                Role::Crowd => socket.account().one_at_a_time(visit.news(is_asked)).await,
                Role::Player | Role::Host => visit.news(is_asked).await,
            };
            if let Some(news) = news {
                socket.send(news).await?;
                if visit.role() != Role::Player {
                    not_before = Instant::now() + GATHERING;
                }
            }
            (is_asked, has_changed) = (false, false);
        }
        socket.watch_closely(visit.is_on_the_clock());
        tokio::select! {
            json = socket.receive() => match visit.hear(json?).await? {
                Reply::Nothing => {}
                Reply::News => is_asked = true,
                Reply::Message(message) => socket.send(message).await?,
            },
            message = visit.changed() => match message {
                Some(message) => socket.send(message).await?,
                None => has_changed = true,
            },
            () = sleep_until(not_before), if has_changed => {}
        }
    }
}
