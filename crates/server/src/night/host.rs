//! A host's visit to their night.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use ayo_live::night::{FromServer, HostCursor, NightHello, PhoneTable, Publication, ToServer};
use ayo_live::{InviteCode, LiveRefusal};
use tokio::time::{Instant, sleep_until};

use super::open_night::OpenNight;
use super::phone_table::WatchedTable;
use crate::ServerState;
use crate::admission::CountedConnection;
use crate::database::{DatabaseWrite, SecretHash};
use crate::lan::lan_addresses;
use crate::socket::{Hangup, PageSocket};

/// Requests are gathered for this long, so that no number of guests can keep the host's page busy.
const GATHERING: Duration = Duration::from_millis(80);
const MAX_PHONE_TABLES: usize = 250;

pub async fn visit(
    server: &ServerState,
    socket: &mut PageSocket,
    hello: NightHello,
    counted: &CountedConnection<'_>,
) -> Result<Infallible, Hangup> {
    let who = SecretHash::of(&hello.secret);
    let night = match server.nights.find(hello.room, None).await? {
        Some(night) if night.host == who => Some(night),
        _ => {
            counted.may_stay()?;
            counted.may_open_table()?;
            server.nights.find(hello.room, Some(who)).await?
        }
    };
    let night = night.filter(|night| night.host == who).ok_or(LiveRefusal::CodeTaken)?;
    let _counted = night.enter(who)?;
    server.store.write_later(DatabaseWrite::MarkNightUsed(night.code));
    let cursor = night.state().relay.add_host();
    night.tell_everyone();
    let (tables, addresses) = Default::default();
    let mut visit = HostVisit { server, counted, night: night.clone(), cursor, tables, addresses };
    let hangup = visit.run(socket).await;
    night.state().relay.remove_host(&visit.cursor);
    night.tell_everyone();
    hangup
}

struct HostVisit<'a> {
    server: &'a ServerState,
    counted: &'a CountedConnection<'a>,
    night: Arc<OpenNight>,
    cursor: HostCursor,
    tables: HashMap<InviteCode, WatchedTable>,
    addresses: Vec<String>,
}

impl HostVisit<'_> {
    async fn run(&mut self, socket: &mut PageSocket) -> Result<Infallible, Hangup> {
        let mut changed = self.night.for_host.subscribe();
        let (mut has_news, mut not_before) = (true, Instant::now());
        self.look_at_networks();
        loop {
            tokio::select! {
                json = socket.receive() => has_news |= self.hear(ToServer::from_json(&json??)?).await?,
                _ = changed.changed() => has_news = true,
                () = sleep_until(not_before), if has_news => {
                    let mut news = self.night.state().relay.host_news(&mut self.cursor);
                    if news.term.is_some() && self.is_at_the_laptop() {
                        self.server.nights.set_laptop_night(self.night.code);
                    }
                    news.addresses.clone_from(&self.addresses);
                    socket.send(FromServer::Hosting(news).to_json()).await?;
                    (has_news, not_before) = (false, Instant::now() + GATHERING);
                }
            }
        }
    }

    /// Returns whether the page waits for an answer.
    async fn hear(&mut self, message: ToServer) -> Result<bool, LiveRefusal> {
        match message {
            ToServer::Ping => self.look_at_networks(),
            ToServer::Lead => {
                self.night.state().relay.lead(&self.cursor);
                self.night.tell_everyone();
            }
            ToServer::Publish(publication) => {
                return self.publish(*publication).await.map(|()| false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    async fn publish(&mut self, publication: Publication) -> Result<(), LiveRefusal> {
        // The tables come first, so that no phone hears of one that is not there.
        if let Some(tables) = &publication.tables {
            self.watch(tables).await;
        }
        let mut state = self.night.state();
        if state.relay.is_leading(&self.cursor, publication.term) {
            let (night, settled) = (self.night.code, state.relay.publish(publication)?);
            for guest in settled {
                self.server.store.write_later(DatabaseWrite::ForgetRequest { night, guest });
            }
            self.night.for_guests.send_replace(());
        }
        Ok(())
    }

    /// A table that cannot be opened is left out, and its result is for the host to enter.
    async fn watch(&mut self, tables: &[PhoneTable]) {
        self.tables.retain(|&code, _| tables.iter().any(|table| table.code == code));
        for table in tables.iter().take(MAX_PHONE_TABLES) {
            if !self.tables.contains_key(&table.code)
                && let Ok(it) =
                    WatchedTable::open(self.server, &self.night, table, self.counted).await
            {
                self.tables.insert(table.code, it);
            }
        }
    }

    fn is_at_the_laptop(&self) -> bool {
        self.server.lan.is_some() && self.counted.address.is_loopback()
    }

    /// The laptop may have joined another Wi-Fi since the server started.
    fn look_at_networks(&mut self) {
        let found = self.server.lan.filter(|_| self.is_at_the_laptop()).map(lan_addresses);
        self.addresses = found.into_iter().flatten().map(|it| it.to_string()).collect();
    }
}
