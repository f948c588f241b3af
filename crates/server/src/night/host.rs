//! A host's visit to their night.

use std::convert::Infallible;
use std::future::pending;
use std::net::SocketAddr;

use ayo_live::LiveRefusal;
use ayo_live::night::{FromServer, HostCursor, NightHello, Publication, ToServer};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tungstenite::Utf8Bytes;

use super::open_night::{OpenNight, OpenNightState};
use super::phone_table::PhoneTables;
use crate::ServerState;
use crate::limits::Visitor;
use crate::registry::Held;
use crate::socket::{Hangup, PageSocket};
use crate::storage::{DatabaseWrite, SecretHash, StoredNight};
use crate::visit::{Reply, Role, Visit, carry};

const PARSED_AT_ONCE_BYTES: usize = 16 << 10;

pub async fn visit(
    server: &ServerState,
    visitor: &Visitor<'_>,
    socket: &mut PageSocket,
    hello: NightHello,
) -> Result<Infallible, Hangup> {
    let who = SecretHash::of(&hello.secret);
    let night = &admit(server, visitor, hello, who).await?;
    let _present = night.enter(who, visitor.address, |_| Ok(()))?;
    socket.widen(server.limits.host_message_bytes()).await?;
    let cursor = night.state().relay.add_host();
    night.tell_everyone();
    let visit = HostVisit {
        server,
        visitor,
        night,
        cursor,
        changed: night.for_host.subscribe(),
        addresses: server.lan.clone().filter(|_| visitor.address.is_loopback()),
        tables: PhoneTables::default(),
    };
    carry(socket, visit).await
}

/// Finds or opens the night. No count of an address applies to its host.
async fn admit(
    server: &ServerState,
    visitor: &Visitor<'_>,
    NightHello { room: code, .. }: NightHello,
    host: SecretHash,
) -> Result<Held<OpenNight>, LiveRefusal> {
    let found = server.nights.find(code, &visitor.account).await?;
    if let Some(night) = found.filter(|night| night.host == host) {
        return Ok(night);
    }
    visitor.may_stay()?;
    visitor.may_open()?;
    let create = async {
        visitor.count_row(0);
        server.store.write(DatabaseWrite::CreateNight { code, host }).await?;
        Ok(StoredNight { host, requests: Vec::new() })
    };
    let night = server.nights.find_or(code, &visitor.account, create).await?;
    if night.host == host { Ok(night) } else { Err(LiveRefusal::CodeTaken) }
}

/// A large message takes long enough to hold up other people's moves, so it goes to another thread.
async fn parse(json: Utf8Bytes) -> Result<ToServer, LiveRefusal> {
    if json.len() <= PARSED_AT_ONCE_BYTES {
        return ToServer::from_json(&json);
    }
    spawn_blocking(move || ToServer::from_json(&json)).await.expect("parsing never panics")
}

struct HostVisit<'a> {
    server: &'a ServerState,
    visitor: &'a Visitor<'a>,
    night: &'a Held<OpenNight>,
    cursor: HostCursor,
    changed: watch::Receiver<()>,
    /// Only a host at the laptop is told them.
    addresses: Option<watch::Receiver<Vec<SocketAddr>>>,
    tables: PhoneTables,
}

impl Visit for HostVisit<'_> {
    async fn hear(&mut self, json: Result<Utf8Bytes, LiveRefusal>) -> Result<Reply, LiveRefusal> {
        match parse(json?).await? {
            ToServer::Ping => {
                self.tables.open_wanted(self.server, self.visitor, self.night).await;
                Ok(Reply::News)
            }
            ToServer::Lead => {
                self.night.state().relay.lead(&self.cursor);
                self.night.tell_everyone();
                Ok(Reply::News)
            }
            ToServer::Publish(publication) => self.publish(*publication).await,
            _ => Ok(Reply::Nothing),
        }
    }

    async fn changed(&mut self) -> Option<String> {
        let new_addresses = async {
            match &mut self.addresses {
                Some(addresses) => addresses.changed().await,
                None => pending().await,
            }
        };
        tokio::select! {
            _ = self.changed.changed() => None,
            Ok(()) = new_addresses => None,
        }
    }

    async fn news(&mut self, _: bool) -> Option<String> {
        self.changed.mark_unchanged();
        let mut news = self.night.state().relay.host_news(&mut self.cursor);
        if let Some(addresses) = &self.addresses {
            news.addresses = addresses.borrow().iter().map(SocketAddr::to_string).collect();
            if news.term.is_some() {
                *self.server.laptop_night.lock().unwrap() = Some(self.night.code());
            }
        }
        news.unopened = self.tables.unopened();
        Some(FromServer::Hosting(news).to_json())
    }

    fn role(&self) -> Role {
        Role::Host
    }
}

impl HostVisit<'_> {
    async fn publish(&mut self, publication: Publication) -> Result<Reply, LiveRefusal> {
        let header = publication.view.as_ref().and_then(|view| view.header.as_ref());
        if self.addresses.is_some() && header.is_some_and(|header| header.people > 0) {
            self.server.laptop.note_night(self.server.listening);
        }
        let unopened = self.tables.unopened();
        // The tables come first, so that no phone hears of one that is not there.
        if let Some(tables) = &publication.tables
            && self.may_publish(&self.night.state(), &publication)?.is_some()
        {
            self.tables.want(tables);
            self.tables.open_wanted(self.server, self.visitor, self.night).await;
        }
        let mut state = self.night.state();
        if let Some(bytes) = self.may_publish(&state, &publication)? {
            state.lease.resize(&self.visitor.account, bytes)?;
            for guest in state.relay.publish(publication)? {
                let night = self.night.code();
                self.server.store.write_later(DatabaseWrite::ForgetRequest { night, guest });
            }
            self.night.for_guests.send_replace(());
        }
        Ok(if self.tables.unopened() == unopened { Reply::Nothing } else { Reply::News })
    }

    /// The night's size afterwards, or `None` if another tab has led since it was written.
    fn may_publish(
        &self,
        OpenNightState { relay, .. }: &OpenNightState,
        publication: &Publication,
    ) -> Result<Option<usize>, LiveRefusal> {
        let is_leading = relay.is_leading(&self.cursor, publication.term);
        is_leading.then(|| relay.bytes_after(publication)).transpose()
    }
}

impl Drop for HostVisit<'_> {
    fn drop(&mut self) {
        self.night.state().relay.remove_host(&self.cursor);
        self.night.tell_everyone();
    }
}
