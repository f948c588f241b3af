//! The sockets of a games night: the host's page, and the guests' phones.

mod guest;
mod host;
mod open_night;
mod phone_table;

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::{Redirect, Response};
use ayo_live::LiveRefusal;
use ayo_live::night::{NIGHT_VERSION, ToServer};
pub use open_night::NightRegistry;

use crate::ServerState;
use crate::address::visitor_address;
use crate::socket::{Hangup, PageSocket};

/// A host's page sends the whole night when it connects.
const MAX_HOST_MESSAGE_BYTES: usize = 1 << 20;

pub async fn upgrade(
    State(server): State<Arc<ServerState>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = visitor_address(peer.ip(), &headers, &server.trusted_proxies);
    PageSocket::limit(upgrade, MAX_HOST_MESSAGE_BYTES).on_upgrade(move |socket| async move {
        let mut socket = PageSocket::new(socket, &server);
        let Err(hangup) = visit(&server, &mut socket, address).await;
        socket.close(hangup).await;
    })
}

/// `/join` is short enough to read from a wall, and can be printed before there is a night.
pub async fn join(State(server): State<Arc<ServerState>>) -> Redirect {
    match server.nights.laptop_night() {
        Some(room) => Redirect::temporary(&format!("./?mode=night&room={room}")),
        None => Redirect::temporary("./"),
    }
}

async fn visit(
    server: &ServerState,
    socket: &mut PageSocket,
    address: IpAddr,
) -> Result<Infallible, Hangup> {
    let counted = server.admission.connect(address)?;
    match ToServer::from_json(&socket.receive_hello(&counted).await?)? {
        ToServer::Hello(hello) if hello.version > NIGHT_VERSION => {
            Err(LiveRefusal::ServerTooOld.into())
        }
        ToServer::Hello(hello) if hello.host => host::visit(server, socket, hello, &counted).await,
        ToServer::Hello(hello) => guest::visit(server, socket, hello, &counted).await,
        _ => Err(LiveRefusal::Malformed.into()),
    }
}
