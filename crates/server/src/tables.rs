//! The tables in memory. One stays there for as long as a socket or its clock holds it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use ayo_live::{InviteCode, LiveRefusal, NewTable, TableEvent};
use tokio::sync::OnceCell;

use crate::database::{DELETED_AT_ONCE, DatabaseWrite, SecretHash, StoredEvent, StoredTable};
use crate::open_table::OpenTable;
use crate::store::DatabaseHandle;

pub struct TableRegistry {
    slots: Mutex<HashMap<InviteCode, Weak<SharedTable>>>,
    store: DatabaseHandle,
    keep: Duration,
}

/// The one place in memory for a code's table, so that two visitors never load a copy each.
pub struct SharedTable {
    code: InviteCode,
    table: OnceCell<OpenTable>,
    registry: Arc<TableRegistry>,
}

impl TableRegistry {
    pub fn new(store: DatabaseHandle, keep: Duration) -> TableRegistry {
        TableRegistry { slots: Mutex::default(), store, keep }
    }

    pub fn slot(self: &Arc<Self>, code: InviteCode) -> Arc<SharedTable> {
        let mut slots = self.slots.lock().unwrap();
        slots.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let slot =
                Arc::new(SharedTable { code, table: OnceCell::new(), registry: self.clone() });
            slots.insert(code, Arc::downgrade(&slot));
            slot
        })
    }

    pub fn in_use(&self) -> Vec<Arc<SharedTable>> {
        self.slots.lock().unwrap().values().filter_map(Weak::upgrade).collect()
    }

    pub async fn delete_expired(&self) {
        for slots in self.in_use().chunks(DELETED_AT_ONCE) {
            slots.iter().for_each(|slot| slot.mark_used());
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        while self.store.write(DatabaseWrite::DeleteIdle(self.keep)).await.is_ok_and(|n| n > 0) {}
    }
}

impl SharedTable {
    /// The table, if it is in memory or on the disk.
    pub async fn find(&self) -> Result<Option<&OpenTable>, LiveRefusal> {
        let TableRegistry { store, keep, .. } = &*self.registry;
        let load = || async {
            let (code, keep) = (self.code, *keep);
            let stored = store.read(move |database| database.load(code, keep)).await?;
            let stored = stored.ok_or(LiveRefusal::UnknownTable)?;
            store.write_later(DatabaseWrite::MarkUsed(code));
            Ok(OpenTable::new(stored, store.clone()))
        };
        match self.table.get_or_try_init(load).await {
            Err(LiveRefusal::UnknownTable) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Makes the table that `find` did not find, unless someone else just has.
    pub async fn create(&self, new: NewTable, host: SecretHash) -> Result<&OpenTable, LiveRefusal> {
        let (store, NewTable { setup, name }) = (&self.registry.store, new);
        let create = || async {
            let event = TableEvent::Sat { by: setup.host, name };
            let first = StoredEvent { event, secret_hash: Some(host) };
            let events = vec![first.clone()];
            let id = store.write(DatabaseWrite::Create { code: self.code, setup, first }).await?;
            Ok(OpenTable::new(StoredTable { id, setup, events }, store.clone()))
        };
        self.table.get_or_try_init(create).await
    }

    /// Keeps the table in memory while its clock runs, even with nobody there.
    pub fn keep_time(self: Arc<Self>) {
        if self.table.get().is_some_and(OpenTable::has_clock) {
            tokio::spawn(async move {
                if let Some(table) = self.table.get() {
                    table.run_clock().await;
                }
            });
        }
    }

    fn mark_used(&self) {
        if self.table.initialized() {
            self.registry.store.write_later(DatabaseWrite::MarkUsed(self.code));
        }
    }
}

impl Drop for SharedTable {
    fn drop(&mut self) {
        self.mark_used();
        let mut slots = self.registry.slots.lock().unwrap();
        // A visitor may have put a new slot here since the last holder let go.
        if slots.get(&self.code).is_some_and(|slot| slot.strong_count() == 0) {
            slots.remove(&self.code);
        }
    }
}
