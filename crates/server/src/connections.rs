//! Accepts connections, and bounds each for as long as it speaks plain HTTP.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::time::sleep;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use crate::limits::{Lease, counted_address};
use crate::{ServerState, routes};

/// For a request's head to arrive, counted from the last response, and for a reader to take more.
const PATIENCE: Duration = Duration::from_secs(10);
/// For a request's head, for a response on its way out, and for each of the system's own buffers.
const BUFFER_BYTES: u32 = 64 << 10;
const CONNECTION_BYTES: usize = 2 * BUFFER_BYTES as usize;
/// A browser opens six, so this is a room of eighty all loading the page at once.
const MAX_PER_ADDRESS: usize = 500;
/// What memory an address has left is for its sockets and tables.
const MAX_WHEN_SHORT: usize = 100;
const BACKLOG: u32 = 1024;
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    cache-control: no-store\r\n\r\nThe server is full just now. Try again in a while.\n";

/// The other end of a request's connection, which may be a proxy.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// It pays for the connection until a socket has a lease of its own.
    pub lease: Arc<Lease>,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit these. Left alone, the system would hold megabytes for a slow reader.
    socket.set_send_buffer_size(BUFFER_BYTES)?;
    socket.set_recv_buffer_size(BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(listener: TcpListener, server: &Arc<ServerState>) {
    let routes = routes::all(server.clone());
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => admit(server, &routes, stream, peer.ip().to_canonical()).await,
            // Out of files, most likely, until a connection ends.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

/// An address with too many loses its oldest, so that a hoarder cannot shut out a neighbour.
async fn admit(server: &ServerState, routes: &Router, stream: TcpStream, address: IpAddr) {
    let account = server.admission.account(counted_address(address));
    let connections = account.http_connections();
    let is_hoarding = connections >= MAX_PER_ADDRESS && !server.trusted_proxies.contains(&address);
    if is_hoarding || (connections >= MAX_WHEN_SHORT && account.is_short_of_memory()) {
        account.end_oldest_http_connection().await;
    }
    let lease = loop {
        match account.lease(CONNECTION_BYTES) {
            Ok(lease) => break Arc::new(lease),
            Err(_) if account.end_oldest_http_connection().await => {}
            Err(_) => {
                _ = stream.into_std().and_then(|mut it| it.write(FULL));
                return;
            }
        }
    };
    let (peer, stopping) = (Peer { address, lease }, server.stopping.subscribe());
    account.add_http_connection(tokio::spawn(converse(stream, routes.clone(), peer, stopping)));
}

async fn converse(
    stream: TcpStream,
    routes: Router,
    peer: Peer,
    mut stopping: watch::Receiver<()>,
) {
    // A move is one small packet, which must not wait for another.
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(PATIENCE));
    let routes = routes.map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        request
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(BUFFER_BYTES as usize)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(routes))
        .with_upgrades();
    tokio::pin!(connection);
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
