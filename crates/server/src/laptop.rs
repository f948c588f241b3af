//! The port of a host's laptop. A browser keeps nights under their address, so the laptop comes back
//! to the port of its last night whenever it can. A note beside the database remembers it.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::storage::beside;
use crate::{DEFAULT_PORT, connections};

const NOTE_VERSION: u64 = 1;
/// After this many, the system chooses.
const PORTS_TO_TRY: u16 = 20;
/// A server that was started a moment ago has this many pauses in which to answer.
const PAUSES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(250);

pub struct Laptop {
    note: PathBuf,
    /// `None` the first time, when no night can be anywhere else.
    usual_port: Option<u16>,
    has_had_a_night: Once,
}

impl Laptop {
    /// It comes before the database is opened, which would make this look like a second time.
    pub fn recall(data: &Path) -> Laptop {
        let note = note_of(data);
        let noted = read(&note).and_then(|note| note["port"].as_u64()?.try_into().ok());
        let usual_port = noted.or(data.exists().then_some(DEFAULT_PORT));
        Laptop { note, usual_port, has_had_a_night: Once::new() }
    }

    /// Listens on the usual port or the next that is free. Gives the usual one too, if it was taken.
    pub fn listen(&self, ip: IpAddr) -> io::Result<(TcpListener, Option<u16>)> {
        let first = self.usual_port.unwrap_or(DEFAULT_PORT);
        let listener = (first..first.saturating_add(PORTS_TO_TRY))
            .find_map(|port| listen_alone(SocketAddr::new(ip, port)).ok())
            .map_or_else(|| connections::listen(SocketAddr::new(ip, 0)), Ok)?;
        let port = listener.local_addr()?.port();
        Ok((listener, self.usual_port.filter(|&usual| usual != port)))
    }

    pub fn note_start(&self, listening: SocketAddr) {
        self.write(self.usual_port.unwrap_or(listening.port()), listening);
    }

    /// Until a night with people in it is run here, the earlier ones are what the host would miss.
    pub fn note_night(&self, listening: SocketAddr) {
        self.has_had_a_night.call_once(|| self.write(listening.port(), listening));
    }

    fn write(&self, port: u16, listening: SocketAddr) {
        let note = json!({"version": NOTE_VERSION, "port": port, "listening": listening});
        if let Err(error) = fs::write(&self.note, note.to_string()) {
            tracing::warn!("could not note the address in {}: {error}", self.note.display());
        }
    }
}

/// Where the laptop's server that has this database answers, if it does.
pub fn find_running(data: &Path) -> Option<SocketAddr> {
    (0..PAUSES).find_map(|_| {
        thread::sleep(PAUSE);
        let noted = read(&note_of(data))?["listening"].as_str()?.parse().ok()?;
        Some(noted).filter(|&address| is_ayo(from_this_machine(address)).unwrap_or(false))
    })
}

/// The address by which this machine reaches its own server.
pub fn from_this_machine(listening: SocketAddr) -> SocketAddr {
    match listening.ip().is_unspecified() {
        true => (Ipv4Addr::LOCALHOST, listening.port()).into(),
        false => listening,
    }
}

/// Windows and macOS share a port with a program that has it on localhost, where the browser goes.
fn listen_alone(address: SocketAddr) -> io::Result<TcpListener> {
    drop(connections::listen(from_this_machine(address))?);
    connections::listen(address)
}

/// The note may be last month's, and the port another program's by now.
fn is_ayo(address: SocketAddr) -> io::Result<bool> {
    let (mut stream, mut answer) = (TcpStream::connect_timeout(&address, PAUSE)?, String::new());
    stream.set_read_timeout(Some(PAUSE * 4))?;
    write!(stream, "GET /health HTTP/1.0\r\n\r\n")?;
    stream.take(4096).read_to_string(&mut answer)?;
    Ok(answer.contains(r#""saving":"#))
}

fn note_of(data: &Path) -> PathBuf {
    beside(data, ".port")
}

fn read(note: &Path) -> Option<Value> {
    serde_json::from_slice(&fs::read(note).ok()?).ok()
}
