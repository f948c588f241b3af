//! Takes a database for this server alone, and says what to do about one that cannot be used.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure};
use rusqlite::{Connection, ErrorCode, MAIN_DB};
use rusqlite_migration::{M, Migrations};

/// Released migrations are never edited. Add to the end.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("../migrations/1-tables.sql")),
    M::up(include_str!("../migrations/2-nights.sql")),
];
/// For another program to let go of the database.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

const NOT_WRITABLE: &str =
    "this user may not write to it. Give the file and its folder to this user, with chown";

#[derive(Debug, thiserror::Error)]
#[error("another ayo serve is using it. Stop that one, or give this one its own --data")]
pub struct DatabaseInUse;

/// The connection, and the lock that is held for as long as its file is open.
pub fn open(path: &Path) -> anyhow::Result<(Connection, File)> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut connection = Connection::open(path)?;
    ensure!(!connection.is_readonly(MAIN_DB)?, NOT_WRITABLE);
    let lock = lock(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version <= MIGRATIONS.len() as i64,
        "it is from a newer release of Ayo, and has not been changed. Run that release, or restore \
         a backup from before it"
    );
    // FULL waits for the disk at each commit, so a confirmed move outlives a power cut.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
    Ok((connection, lock))
}

/// It is a file of its own, because on some systems a lock on the database would stop SQLite's.
fn lock(database: &Path) -> anyhow::Result<File> {
    let path = beside(&database.canonicalize()?, ".lock");
    // One that another user left can still be locked.
    let file = File::create(&path).or_else(|error| File::open(&path).map_err(|_| error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!(DatabaseInUse),
        locked => Ok(locked.map(|()| file)?),
    }
}

pub fn beside(path: &Path, ending: &str) -> PathBuf {
    OsString::from_iter([path.as_os_str(), ending.as_ref()]).into()
}

/// Puts what to do in front of the cause, where that is known.
pub fn with_remedy(error: anyhow::Error) -> anyhow::Error {
    const FULL: &str = "the disk is full or failing. Free some space on it";
    const DAMAGED: &str = "it is damaged, or not a database. Restore a backup";
    let remedy = error.chain().find_map(|cause| {
        let sqlite = cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
        match (sqlite, cause.downcast_ref().map(io::Error::kind)) {
            (Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure), _)
            | (_, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded)) => Some(FULL),
            (Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen), _)
            | (_, Some(ErrorKind::PermissionDenied)) => Some(NOT_WRITABLE),
            (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _) => Some(DAMAGED),
            _ => None,
        }
    });
    match remedy {
        Some(remedy) => error.context(remedy),
        None => error,
    }
}
