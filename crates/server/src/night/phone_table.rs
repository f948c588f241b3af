//! Live tables for pairs of guests, whose results go to their host.

use std::collections::HashMap;

use ayo_live::night::PhoneTable;
use ayo_live::{Ask, InviteCode, LiveRefusal, NewTable, TableRequest, TableSetup};
use ayo_rules::{Outcome, Side};
use tokio::task::JoinHandle;

use super::open_night::OpenNight;
use crate::ServerState;
use crate::limits::{Lease, Visitor};
use crate::registry::Held;
use crate::storage::SecretHash;
use crate::table::store_new_table;

/// The task that waits for a table's result.
const WATCH_BYTES: usize = 2 << 10;

/// Those that one host's socket has asked for.
#[derive(Default)]
pub struct PhoneTables {
    watched: HashMap<InviteCode, WatchedTable>,
    /// With why each has not been opened yet.
    wanted: Vec<(PhoneTable, LiveRefusal)>,
}

/// It is watched until this is dropped.
struct WatchedTable {
    task: JoinHandle<()>,
    _lease: Lease,
}

impl PhoneTables {
    pub fn want(&mut self, tables: &[PhoneTable]) {
        self.watched.retain(|&code, _| tables.iter().any(|table| table.code == code));
        let new = tables.iter().filter(|table| !self.watched.contains_key(&table.code));
        self.wanted = new.map(|table| (table.clone(), LiveRefusal::NotNow)).collect();
    }

    pub async fn open_wanted(
        &mut self,
        server: &ServerState,
        visitor: &Visitor<'_>,
        night: &Held<OpenNight>,
    ) {
        for (table, _) in std::mem::take(&mut self.wanted) {
            match WatchedTable::open(server, visitor, night, &table).await {
                Ok(watched) => _ = self.watched.insert(table.code, watched),
                Err(reason) => self.wanted.push((table, reason)),
            }
        }
    }

    pub fn unopened(&self) -> Vec<(InviteCode, LiveRefusal)> {
        self.wanted.iter().map(|(table, reason)| (table.code, *reason)).collect()
    }
}

impl WatchedTable {
    /// Doing this twice does no harm, as after a restart.
    async fn open(
        server: &ServerState,
        visitor: &Visitor<'_>,
        night: &Held<OpenNight>,
        &PhoneTable { code, rules, ref players, continues }: &PhoneTable,
    ) -> Result<WatchedTable, LiveRefusal> {
        let [(south, south_name), (north, north_name)] = players.clone();
        let [south, north] = [SecretHash::of_guest(&south)?, SecretHash::of_guest(&north)?];
        let lease = visitor.account.lease(WATCH_BYTES)?;
        let create = async {
            visitor.may_open()?;
            let earlier = match continues {
                Some(code) => server.tables.find(code, &visitor.account).await?,
                None => None,
            };
            let position = match earlier {
                Some(table) => table.position_in_play().await,
                None => None,
            };
            let setup = TableSetup { rules, position, host: Side::South, ..TableSetup::default() };
            let new = NewTable { setup, name: south_name };
            store_new_table(&server.store, visitor, code, new, south).await
        };
        let table = server.tables.find_or(code, &visitor.account, create).await?;
        if !table.is_seated(south).await {
            // It has found a table's code, and pays as any other guess does.
            visitor.may_open()?;
            return Err(LiveRefusal::CodeTaken);
        }
        if !table.is_seated(north).await {
            let sit = TableRequest { id: 0, after: 1, ask: Ask::Sit { name: north_name } };
            table.request(visitor, north, &sit).await?;
        }
        let night = night.clone();
        let task = tokio::spawn(async move {
            let winner = match table.first_outcome().await {
                Outcome::Win(side) => Some(side.index()),
                Outcome::Draw => None,
            };
            night.state().relay.finish(code, winner);
            night.for_host.send_replace(());
        });
        Ok(WatchedTable { task, _lease: lease })
    }
}

impl Drop for WatchedTable {
    fn drop(&mut self) {
        self.task.abort();
    }
}
