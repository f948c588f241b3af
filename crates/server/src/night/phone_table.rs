//! A live table for two guests, whose result goes to their host.

use std::sync::Arc;

use ayo_live::night::PhoneTable;
use ayo_live::{Ask, LiveRefusal, NewTable, TableRequest, TableSetup};
use ayo_rules::{Outcome, Side};
use tokio::task::JoinHandle;

use super::open_night::OpenNight;
use crate::ServerState;
use crate::admission::CountedConnection;
use crate::database::SecretHash;

/// It is watched until this is dropped.
pub struct WatchedTable(JoinHandle<()>);

impl WatchedTable {
    /// Doing this twice does no harm, as after a restart.
    pub async fn open(
        server: &ServerState,
        night: &Arc<OpenNight>,
        PhoneTable { code, rules, players }: &PhoneTable,
        counted: &CountedConnection<'_>,
    ) -> Result<WatchedTable, LiveRefusal> {
        let [(south, south_name), (north, north_name)] = players.clone();
        let [south, north] = [SecretHash::of_guest(&south)?, SecretHash::of_guest(&north)?];
        let slot = server.tables.slot(*code);
        if slot.find().await?.is_none() {
            counted.may_open_table()?;
        }
        let setup = TableSetup { rules: *rules, host: Side::South, ..TableSetup::default() };
        let table = slot.create(NewTable { setup, name: south_name }, south).await?;
        if !table.is_seated(south).await {
            return Err(LiveRefusal::CodeTaken);
        }
        if !table.is_seated(north).await {
            let sit = TableRequest { id: 0, after: 1, ask: Ask::Sit { name: north_name } };
            table.request(north, &sit).await?;
        }
        let (night, code) = (night.clone(), *code);
        Ok(WatchedTable(tokio::spawn(async move {
            let Ok(Some(table)) = slot.find().await else { return };
            let winner = match table.first_outcome().await {
                Outcome::Win(side) => Some(side.index()),
                Outcome::Draw => None,
            };
            night.state().relay.finish(code, winner);
            night.for_host.send_replace(());
        })))
    }
}

impl Drop for WatchedTable {
    fn drop(&mut self) {
        self.0.abort();
    }
}
