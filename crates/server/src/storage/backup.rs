//! A copy of the database, made while a server may be using it.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path};

use anyhow::{Context, ensure};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::opening::{beside, with_remedy};

const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";

/// An earlier backup at `target` is replaced only once the new one is whole and on the disk.
pub fn back_up(data: &Path, target: &Path) -> anyhow::Result<()> {
    ensure!(data.is_file(), "there is no database at {}. Name it with --data", data.display());
    check_target(data, target)
        .and_then(|()| copy(data, &path::absolute(target)?).map_err(with_remedy))
        .with_context(|| format!("could not back up {} to {}", data.display(), target.display()))
}

fn check_target(data: &Path, target: &Path) -> anyhow::Result<()> {
    let Ok(target) = target.canonicalize() else { return Ok(()) };
    ensure!(target.is_file(), "that is not a file. Give the backup a name of its own");
    ensure!(
        target != data.canonicalize()? && !beside(&target, "-wal").exists(),
        "that is a server's database. Give the backup a name of its own"
    );
    let mut start = Vec::new();
    File::open(&target)?.take(SQLITE_HEADER.len() as u64).read_to_end(&mut start)?;
    ensure!(SQLITE_HEADER.starts_with(&start), "that file is not a backup. Choose another name");
    Ok(())
}

fn copy(data: &Path, target: &Path) -> anyhow::Result<()> {
    let draft = NamedTempFile::new_in(target.parent().unwrap_or(target))?;
    let name = draft.path().to_str().context("its folder's name is not UTF-8")?;
    // A reader that may not write would leave its -wal and -shm files behind.
    Connection::open_with_flags(data, OpenFlags::SQLITE_OPEN_READ_WRITE)?
        .execute("VACUUM INTO ?", [name])?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
