//! The tables or the nights that are in memory. One stays there for as long as it is held.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use ayo_live::{InviteCode, LiveRefusal};
use tokio::sync::OnceCell;

use crate::limits::Account;
use crate::storage::{DELETED_AT_ONCE, Database, DatabaseHandle, DatabaseWrite, RecordKind};

/// What is kept on the disk under a code.
pub trait Kept: Sized {
    const KIND: RecordKind;
    type Stored: Send + 'static;

    /// Nothing, if it has been idle for longer than `keep`.
    fn read(
        from: &Database,
        code: InviteCode,
        keep: Duration,
    ) -> anyhow::Result<Option<Self::Stored>>;

    fn open(
        stored: Self::Stored,
        store: &DatabaseHandle,
        payer: &Arc<Account>,
    ) -> Result<Self, LiveRefusal>;
}

pub struct Registry<T: Kept> {
    slots: Mutex<HashMap<InviteCode, Weak<Slot<T>>>>,
    store: DatabaseHandle,
    keep: Duration,
}

/// The one place in memory for a code, so that two visitors never load a copy each.
struct Slot<T: Kept> {
    code: InviteCode,
    value: OnceCell<T>,
    registry: Arc<Registry<T>>,
}

pub struct Held<T: Kept>(Arc<Slot<T>>);

impl<T: Kept> Registry<T> {
    pub fn new(store: DatabaseHandle, keep: Duration) -> Arc<Registry<T>> {
        Arc::new(Registry { slots: Mutex::default(), store, keep })
    }

    pub fn count(&self) -> usize {
        self.slots.lock().unwrap().len()
    }

    /// From memory, or else from the disk at the payer's expense.
    pub async fn find(
        self: &Arc<Self>,
        code: InviteCode,
        payer: &Arc<Account>,
    ) -> Result<Option<Held<T>>, LiveRefusal> {
        match self.find_or(code, payer, async { Err(LiveRefusal::UnknownTable) }).await {
            Err(LiveRefusal::UnknownTable) => Ok(None),
            found => found.map(Some),
        }
    }

    /// If there is none, `create` is awaited, and must put one on the disk.
    pub async fn find_or(
        self: &Arc<Self>,
        code: InviteCode,
        payer: &Arc<Account>,
        create: impl Future<Output = Result<T::Stored, LiveRefusal>>,
    ) -> Result<Held<T>, LiveRefusal> {
        let (slot, keep) = (self.slot(code), self.keep);
        let load = || async {
            let stored = match self.store.read(move |from| T::read(from, code, keep)).await? {
                Some(stored) => {
                    self.store.write_later(DatabaseWrite::MarkUsed(T::KIND, code));
                    stored
                }
                None => create.await?,
            };
            T::open(stored, &self.store, payer)
        };
        // Boxed, so that a socket's task does not keep room for it.
        Box::pin(slot.value.get_or_try_init(load)).await?;
        Ok(Held(slot))
    }

    pub async fn delete_expired(&self) {
        let in_use = Vec::from_iter(self.slots.lock().unwrap().values().cloned());
        for slots in in_use.chunks(DELETED_AT_ONCE) {
            slots.iter().filter_map(Weak::upgrade).for_each(|slot| slot.mark_used());
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        let delete = || self.store.write(DatabaseWrite::DeleteIdle(T::KIND, self.keep));
        while delete().await.is_ok_and(|deleted| deleted > 0) {}
    }

    fn slot(self: &Arc<Self>, code: InviteCode) -> Arc<Slot<T>> {
        let mut slots = self.slots.lock().unwrap();
        slots.get(&code).and_then(Weak::upgrade).unwrap_or_else(|| {
            let slot = Arc::new(Slot { code, value: OnceCell::new(), registry: self.clone() });
            slots.insert(code, Arc::downgrade(&slot));
            slot
        })
    }
}

impl<T: Kept> Slot<T> {
    fn mark_used(&self) {
        if self.value.initialized() {
            self.registry.store.write_later(DatabaseWrite::MarkUsed(T::KIND, self.code));
        }
    }
}

impl<T: Kept> Drop for Slot<T> {
    fn drop(&mut self) {
        self.mark_used();
        let mut slots = self.registry.slots.lock().unwrap();
        // A visitor may have put a new slot here since the last holder let go.
        if slots.get(&self.code).is_some_and(|slot| slot.strong_count() == 0) {
            slots.remove(&self.code);
        }
    }
}

impl<T: Kept> Held<T> {
    pub fn code(&self) -> InviteCode {
        self.0.code
    }
}

impl<T: Kept> Clone for Held<T> {
    fn clone(&self) -> Held<T> {
        Held(self.0.clone())
    }
}

impl<T: Kept> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.value.get().expect("only a full slot is held")
    }
}
