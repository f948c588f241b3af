//! The SQL. Events and set-ups are stored as the protocol's JSON.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, SystemTime};

use ayo_live::night::{GuestId, GuestRequest};
use ayo_live::{InviteCode, LiveRefusal, Milliseconds, SeatSecret, TableEvent, TableSetup};
use rusqlite::{Connection, OptionalExtension, ToSql, TransactionBehavior, params};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::opening::{self, BUSY_TIMEOUT, with_remedy};

const GUESTS_REQUEST: &str = "guest_requests WHERE night = ? AND guest = ?";
/// What has expired goes a few at a time, so that moves are not kept waiting.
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
    /// Who asked, if the event is a sitting down or a claim.
    pub secret_hash: Option<SecretHash>,
    /// Since 1970. It is stored as the event's `at`, and is 0 for one that has none.
    pub time: Milliseconds,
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

#[derive(Clone, Copy)]
pub enum RecordKind {
    Table,
    Night,
}

pub enum DatabaseWrite {
    /// Gives the new table's id. It replaces an expired table of that code.
    Create {
        code: InviteCode,
        setup: TableSetup,
        events: Vec<StoredEvent>,
    },
    Append {
        table: i64,
        number: usize,
        event: StoredEvent,
    },
    MarkUsed(RecordKind, InviteCode),
    /// Gives the number deleted.
    DeleteIdle(RecordKind, Duration),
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
}

pub struct Database {
    connection: Connection,
    /// Rows, since [`Database::take_deleted`].
    deleted: usize,
    _lock: File,
}

impl Database {
    pub fn open(path: &Path) -> anyhow::Result<Database> {
        opening::open(path).map(|(connection, _lock)| Database { connection, deleted: 0, _lock })
    }

    pub fn take_deleted(&mut self) -> usize {
        std::mem::take(&mut self.deleted)
    }

    /// Without the free pages, which are used again. It is 0 if the disk does not answer.
    pub fn used_bytes(&self) -> u64 {
        let read = |pragma| -> rusqlite::Result<u32> {
            self.connection.prepare_cached(pragma)?.query_row([], |row| row.get(0))
        };
        let [pages, free, size] =
            ["PRAGMA page_count", "PRAGMA freelist_count", "PRAGMA page_size"]
                .map(|pragma| u64::from(read(pragma).unwrap_or(0)));
        pages.saturating_sub(free) * size
    }

    pub fn rewrite(&self) -> anyhow::Result<()> {
        self.connection.execute_batch("VACUUM").map_err(|error| with_remedy(error.into()))
    }

    /// It does not wait for a backup that is reading the log, as moves would wait too.
    pub fn empty_log(&self) -> anyhow::Result<()> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let is_busy: rusqlite::Result<bool> =
            self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        self.connection.busy_timeout(BUSY_TIMEOUT)?;
        anyhow::ensure!(!is_busy?, "another program is reading the database");
        Ok(())
    }

    /// The table of that code, unless it has been idle for longer than `keep`.
    pub fn load_table(
        &self,
        code: InviteCode,
        keep: Duration,
    ) -> anyhow::Result<Option<StoredTable>> {
        let found: Option<(i64, String)> = self
            .connection
            .prepare_cached("SELECT id, setup FROM tables WHERE code = ? AND used_at >= ?")?
            .query_row(params![code.to_string(), time_ago(keep)], |row| row.try_into())
            .optional()?;
        let Some((id, setup)) = found else { return Ok(None) };
        let events = self
            .connection
            .prepare_cached(
                "SELECT event, secret_hash FROM events WHERE table_id = ? ORDER BY number",
            )?
            .query_and_then([id], |row| {
                let json: Value = serde_json::from_str(row.get_ref(0)?.as_str()?)?;
                let time = json["at"].as_u64().unwrap_or(0);
                let secret_hash = row.get::<_, Option<_>>(1)?.map(SecretHash);
                Ok(StoredEvent { event: serde_json::from_value(json)?, secret_hash, time })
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
            .connection
            .prepare_cached("SELECT host_hash FROM nights WHERE code = ? AND used_at >= ?")?
            .query_row(params![code.to_string(), time_ago(keep)], |row| row.get(0).map(SecretHash))
            .optional()?;
        let Some(host) = host else { return Ok(None) };
        let requests = self
            .connection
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
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let results = writes
            .map(|write| write.run(&transaction, &mut self.deleted))
            .collect::<anyhow::Result<_>>()?;
        transaction.commit()?;
        Ok(results)
    }
}

impl RecordKind {
    fn sql_table(self) -> &'static str {
        match self {
            RecordKind::Table => "tables",
            RecordKind::Night => "nights",
        }
    }
}

impl DatabaseWrite {
    fn run(&self, database: &Connection, deleted: &mut usize) -> anyhow::Result<i64> {
        let now = time_ago(Duration::ZERO);
        let change = |sql: &str, values: &[&dyn ToSql]| -> anyhow::Result<i64> {
            Ok(database.prepare_cached(sql)?.execute(values)?.try_into()?)
        };
        let mut delete = |sql: &str, values: &[&dyn ToSql]| -> anyhow::Result<i64> {
            let rows = change(&format!("DELETE FROM {sql}"), values)?;
            *deleted += usize::try_from(rows)?;
            Ok(rows)
        };
        match self {
            Self::Create { code, setup, events } => {
                delete("tables WHERE code = ?", params![code.to_string()])?;
                let id = database
                    .prepare_cached("INSERT INTO tables (code, setup, used_at) VALUES (?, ?, ?)")?
                    .insert(params![code.to_string(), serde_json::to_string(setup)?, now])?;
                for (number, event) in (1..).zip(events) {
                    append(database, id, number, event)?;
                }
                Ok(id)
            }
            Self::Append { table, number, event } => append(database, *table, *number, event),
            Self::MarkUsed(kind, code) => change(
                &format!("UPDATE {} SET used_at = ? WHERE code = ?", kind.sql_table()),
                params![now, code.to_string()],
            ),
            Self::DeleteIdle(kind, keep) => delete(
                &format!(
                    "{0} WHERE code IN (SELECT code FROM {0} WHERE used_at < ? LIMIT ?)",
                    kind.sql_table()
                ),
                params![time_ago(*keep), i64::try_from(DELETED_AT_ONCE)?],
            ),
            Self::CreateNight { code, host } => {
                delete("nights WHERE code = ?", params![code.to_string()])?;
                change(
                    "INSERT INTO nights (code, host_hash, used_at) VALUES (?, ?, ?)",
                    params![code.to_string(), host.0, now],
                )
            }
            Self::KeepRequest { night, guest, request } => {
                delete(GUESTS_REQUEST, params![night.to_string(), guest.0])?;
                change(
                    "INSERT INTO guest_requests (night, guest, request) VALUES (?, ?, ?)",
                    params![night.to_string(), guest.0, serde_json::to_string(request)?],
                )
            }
            Self::ForgetRequest { night, guest } => {
                delete(GUESTS_REQUEST, params![night.to_string(), guest.0])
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
    let mut json = serde_json::to_value(&stored.event)?;
    json["at"] = stored.time.into();
    let (number, event) = (i64::try_from(number)?, json.to_string());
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
