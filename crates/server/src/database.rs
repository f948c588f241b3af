//! The SQL. Events and set-ups are stored as the protocol's JSON.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use ayo_live::night::{GuestId, GuestRequest};
use ayo_live::{InviteCode, LiveRefusal, SeatSecret, TableEvent, TableSetup};
use rusqlite::{Connection, OptionalExtension, ToSql, TransactionBehavior, params};
use rusqlite_migration::{M, Migrations};
use sha2::{Digest, Sha256};

/// Released migrations are never edited. Add to the end.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/1-tables.sql")),
    M::up(include_str!("migrations/2-nights.sql")),
];

/// Expired tables go a few at a time, so that moves are not kept waiting.
pub const DELETED_AT_ONCE: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SecretHash([u8; 32]);

impl SecretHash {
    pub fn of(secret: &SeatSecret) -> SecretHash {
        SecretHash(Sha256::digest(secret.reveal()).into())
    }

    pub fn to_guest(self) -> GuestId {
        GuestId(hex::encode(self.0))
    }

    pub fn of_guest(guest: &GuestId) -> Result<SecretHash, LiveRefusal> {
        hex::FromHex::from_hex(&guest.0).map(SecretHash).map_err(|_| LiveRefusal::Malformed)
    }
}

#[derive(Clone)]
pub struct StoredEvent {
    pub event: TableEvent,
    /// Whose the seat is, if the event is a sitting down.
    pub secret_hash: Option<SecretHash>,
}

pub struct StoredTable {
    pub id: i64,
    pub setup: TableSetup,
    pub events: Vec<StoredEvent>,
}

pub struct StoredNight {
    pub host: SecretHash,
    /// In the order of their arrival.
    pub requests: Vec<(GuestId, GuestRequest)>,
}

pub enum DatabaseWrite {
    /// Gives the new table's id. It replaces an expired table of that code.
    Create {
        code: InviteCode,
        setup: TableSetup,
        first: StoredEvent,
    },
    Append {
        table: i64,
        number: usize,
        event: StoredEvent,
    },
    MarkUsed(InviteCode),
    /// Gives the number deleted.
    DeleteIdle(Duration),
    /// It replaces an expired night of that code.
    CreateNight {
        code: InviteCode,
        host: SecretHash,
    },
    KeepRequest {
        night: InviteCode,
        guest: GuestId,
        request: GuestRequest,
    },
    ForgetRequest {
        night: InviteCode,
        guest: GuestId,
    },
    MarkNightUsed(InviteCode),
    DeleteIdleNights(Duration),
}

pub struct Database(Connection);

impl Database {
    pub fn open(path: &Path) -> anyhow::Result<Database> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut connection = Connection::open(path)?;
        // FULL waits for the disk at each commit, so a confirmed move outlives a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST",
        )?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        Ok(Database(connection))
    }

    /// The table of that code, unless it has been idle for longer than `keep`.
    pub fn load(&self, code: InviteCode, keep: Duration) -> anyhow::Result<Option<StoredTable>> {
        let found: Option<(i64, String)> = self
            .0
            .prepare_cached("SELECT id, setup FROM tables WHERE code = ? AND used_at >= ?")?
            .query_row(params![code.to_string(), time_ago(keep)], |row| row.try_into())
            .optional()?;
        let Some((id, setup)) = found else { return Ok(None) };
        let events = self
            .0
            .prepare_cached(
                "SELECT event, secret_hash FROM events WHERE table_id = ? ORDER BY number",
            )?
            .query_and_then([id], |row| {
                let event = serde_json::from_str(row.get_ref(0)?.as_str()?)?;
                Ok(StoredEvent { event, secret_hash: row.get::<_, Option<_>>(1)?.map(SecretHash) })
            })?
            .collect::<anyhow::Result<_>>()?;
        Ok(Some(StoredTable { id, setup: serde_json::from_str(&setup)?, events }))
    }

    pub fn load_night(
        &self,
        code: InviteCode,
        keep: Duration,
    ) -> anyhow::Result<Option<StoredNight>> {
        let host = self
            .0
            .prepare_cached("SELECT host_hash FROM nights WHERE code = ? AND used_at >= ?")?
            .query_row(params![code.to_string(), time_ago(keep)], |row| row.get(0).map(SecretHash))
            .optional()?;
        let Some(host) = host else { return Ok(None) };
        let requests = self
            .0
            .prepare_cached(
                "SELECT guest, request FROM guest_requests WHERE night = ? ORDER BY id",
            )?
            .query_and_then([code.to_string()], |row| {
                Ok((GuestId(row.get(0)?), serde_json::from_str(row.get_ref(1)?.as_str()?)?))
            })?
            .collect::<anyhow::Result<_>>()?;
        Ok(Some(StoredNight { host, requests }))
    }

    /// Makes all the writes or none, with one wait for the disk.
    pub fn commit<'a>(
        &mut self,
        writes: impl Iterator<Item = &'a DatabaseWrite>,
    ) -> anyhow::Result<Vec<i64>> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let results = writes.map(|write| write.run(&transaction)).collect::<anyhow::Result<_>>()?;
        transaction.commit()?;
        Ok(results)
    }
}

impl DatabaseWrite {
    fn run(&self, database: &Connection) -> anyhow::Result<i64> {
        let now = time_ago(Duration::ZERO);
        let change = |sql: &str, values: &[&dyn ToSql]| -> anyhow::Result<i64> {
            Ok(database.prepare_cached(sql)?.execute(values)?.try_into()?)
        };
        match self {
            Self::Create { code, setup, first } => {
                let id = database
                    .prepare_cached("REPLACE INTO tables (code, setup, used_at) VALUES (?, ?, ?)")?
                    .insert(params![code.to_string(), serde_json::to_string(setup)?, now])?;
                append(database, id, 1, first)?;
                Ok(id)
            }
            Self::Append { table, number, event } => append(database, *table, *number, event),
            Self::MarkUsed(code) => change(
                "UPDATE tables SET used_at = ? WHERE code = ?",
                params![now, code.to_string()],
            ),
            Self::DeleteIdle(keep) => change(
                "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE used_at < ? LIMIT ?)",
                params![time_ago(*keep), i64::try_from(DELETED_AT_ONCE)?],
            ),
            Self::CreateNight { code, host } => change(
                "REPLACE INTO nights (code, host_hash, used_at) VALUES (?, ?, ?)",
                params![code.to_string(), host.0, now],
            ),
            Self::KeepRequest { night, guest, request } => change(
                "REPLACE INTO guest_requests (night, guest, request) VALUES (?, ?, ?)",
                params![night.to_string(), guest.0, serde_json::to_string(request)?],
            ),
            Self::ForgetRequest { night, guest } => change(
                "DELETE FROM guest_requests WHERE night = ? AND guest = ?",
                params![night.to_string(), guest.0],
            ),
            Self::MarkNightUsed(code) => change(
                "UPDATE nights SET used_at = ? WHERE code = ?",
                params![now, code.to_string()],
            ),
            Self::DeleteIdleNights(keep) => {
                change("DELETE FROM nights WHERE used_at < ?", params![time_ago(*keep)])
            }
        }
    }
}

fn append(
    database: &Connection,
    table: i64,
    number: usize,
    stored: &StoredEvent,
) -> anyhow::Result<i64> {
    let (number, event) = (i64::try_from(number)?, serde_json::to_string(&stored.event)?);
    database
        .prepare_cached(
            "INSERT INTO events (table_id, number, event, secret_hash) VALUES (?, ?, ?, ?)",
        )?
        .execute(params![table, number, event, stored.secret_hash.map(|hash| hash.0)])?;
    Ok(number)
}

/// In milliseconds since 1970.
fn time_ago(age: Duration) -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(age).as_millis() as i64
}
