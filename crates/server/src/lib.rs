//! Serves Ayo's site, keeps its live tables, and carries messages between a night's host and guests.
//!
//! A socket's task asks its table, the table has the event written, and only then is anyone told.
//! Whatever a client makes the server hold is leased from one budget, in the name of its address.

mod connections;
mod lan;
mod laptop;
mod limits;
mod night;
mod registry;
mod routes;
mod site;
mod socket;
mod storage;
mod table;
mod visit;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use ayo_live::InviteCode;
use tokio::signal;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

pub use lan::lan_addresses;
use laptop::Laptop;
pub use laptop::{find_running, from_this_machine};
use limits::Admission;
pub use limits::ServerLimits;
use night::OpenNight;
use registry::Registry;
pub use site::BuiltInSite;
use site::ServedSite;
use storage::DatabaseHandle;
pub use storage::{DatabaseInUse, back_up};
use table::OpenTable;

pub const DEFAULT_PORT: u16 = 8080;
/// How long connections get to end when the server stops.
const GRACE: Duration = Duration::from_secs(2);

pub struct ServerOptions {
    pub ip: IpAddr,
    /// With none, a host's laptop finds its own.
    pub port: Option<u16>,
    /// A host at this machine is told where the phones in the room can reach it.
    pub lan: bool,
    pub data: PathBuf,
    pub built_in: BuiltInSite,
    /// Serves this folder in place of the site that was built in.
    pub site: Option<PathBuf>,
    pub trusted_proxies: Vec<IpAddr>,
    pub limits: ServerLimits,
}

pub struct Listening {
    pub address: SocketAddr,
    /// The laptop's usual port, which another program has.
    pub moved_from: Option<u16>,
}

/// What every connection shares.
struct ServerState {
    limits: ServerLimits,
    trusted_proxies: Vec<IpAddr>,
    admission: Admission,
    site: ServedSite,
    store: DatabaseHandle,
    tables: Arc<Registry<OpenTable>>,
    nights: Arc<Registry<OpenNight>>,
    /// Where the phones in a room can reach the server, if it is for them.
    lan: Option<watch::Receiver<Vec<SocketAddr>>>,
    laptop: Laptop,
    listening: SocketAddr,
    /// The night that is run from this machine's own browser.
    laptop_night: Mutex<Option<InviteCode>>,
    /// Each connection holds a receiver, so the server can both tell them to stop and wait for them.
    stopping: watch::Sender<()>,
}

/// Serves until told to stop by a signal.
pub fn serve(options: ServerOptions, on_listening: impl FnOnce(Listening)) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_multi_thread()
        // It parses hosts' large messages, and one at a time bounds the memory that takes.
        .max_blocking_threads(1)
        .enable_all()
        .build()?
        .block_on(run(options, on_listening))
}

async fn run(options: ServerOptions, on_listening: impl FnOnce(Listening)) -> anyhow::Result<()> {
    let ServerOptions { ip, port, lan, data, built_in, site, trusted_proxies, limits } = options;
    let stop_signal = stop_signal()?;
    rlimit::increase_nofile_limit(u64::MAX)?;
    let mut site = ServedSite::load(site.as_deref(), built_in)?;
    let laptop = Laptop::recall(&data);
    let store = DatabaseHandle::open(&data, limits.disk_bytes())
        .with_context(|| format!("could not open the database {}", data.display()))?;
    let address = SocketAddr::new(ip, port.unwrap_or(DEFAULT_PORT));
    let found = match port {
        None if lan => laptop.listen(ip),
        _ => connections::listen(address).map(|listener| (listener, None)),
    };
    let (listener, moved_from) = found.with_context(|| {
        format!("could not listen on {address} (--port and --address choose another place)")
    })?;
    let listening = listener.local_addr()?;
    if lan {
        laptop.note_start(listening);
    }
    if let Some(port) = moved_from {
        site.announce_move(port);
    }
    let server = Arc::new(ServerState {
        admission: Admission::new(limits, store.clone()),
        tables: Registry::new(store.clone(), limits.keep),
        nights: Registry::new(store.clone(), limits.keep),
        lan: lan.then(|| lan::follow(lan::LOOK_EVERY, move || lan_addresses(listening))),
        laptop_night: Mutex::default(),
        stopping: watch::Sender::new(()),
        laptop,
        listening,
        site,
        store,
        limits,
        trusted_proxies,
    });
    on_listening(Listening { address: listening, moved_from });
    tracing::info!("keeping tables in {}", data.display());
    if let Some(advice) = server.site.how_to_get_one() {
        tracing::warn!("{advice}");
    }

    tokio::select! {
        () = stop_signal => {}
        () = connections::accept(listener, &server) => {}
        () = delete_expired(&server) => {}
        () = server.admission.keep_tidy() => {}
    }
    server.stopping.send_replace(());
    _ = timeout(GRACE, server.stopping.closed()).await;
    server.store.close().await;
    tracing::info!("stopped");
    Ok(())
}

async fn delete_expired(server: &ServerState) {
    let period = server.limits.keep.clamp(Duration::from_secs(1), Duration::from_secs(600));
    loop {
        server.tables.delete_expired().await;
        server.nights.delete_expired().await;
        server.store.erase_deleted(server.admission.sockets() == 0).await;
        sleep(period).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    // With a handler, a limit on file size makes a write fail, where it would end the process.
    _ = signal(SignalKind::from_raw(libc::SIGXFSZ))?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = signal::ctrl_c().await })
}
