//! Going on at a new table, with someone who has lost their seat's secret.

use ayo_live::{Ask, LiveRefusal, TableRequest};

use super::open_table::{OpenTable, store_table};
use crate::ServerState;
use crate::limits::Visitor;
use crate::registry::Held;
use crate::storage::SecretHash;

/// Does what a page asks. Agreeing to a claim first makes the table that it names.
pub async fn perform(
    server: &ServerState,
    visitor: &Visitor<'_>,
    table: &Held<OpenTable>,
    who: SecretHash,
    request: &TableRequest,
) -> Result<(), LiveRefusal> {
    if let Ask::PlayOn { room } = request.ask
        && let Some((setup, events)) = table.sequel(who, request).await?
    {
        visitor.may_open()?;
        let players = Vec::from_iter(events.iter().filter_map(|event| event.secret_hash));
        let create = store_table(&server.store, visitor, room, setup, events);
        let sequel = server.tables.find_or(room, &visitor.account, create).await?;
        // It is there already if the server stopped before it could tell the old table.
        for player in players {
            if !sequel.is_seated(player).await {
                return Err(LiveRefusal::CodeTaken);
            }
        }
    }
    table.request(visitor, who, request).await
}
