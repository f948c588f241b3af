//! What one address holds and has used.
//!
//! Memory comes from one budget, by one rule: an address may not hold more than it leaves free. So
//! one alone gets half, and several greedy ones still leave some for the next.

use std::collections::VecDeque;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ayo_live::LiveRefusal;
use tokio::task::JoinHandle;

use super::{Allowance, ServerLimits};

const SECOND: Duration = Duration::from_secs(1);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A lease grows by this much, so that most moves need not ask.
const LEASE_STEP: usize = 8 << 10;

pub struct Account {
    /// Of the whole server's budget.
    free_bytes: Arc<AtomicUsize>,
    held_bytes: AtomicUsize,
    pub(super) sockets: AtomicUsize,
    /// The oldest first.
    http_connections: Mutex<VecDeque<JoinHandle<()>>>,
    turn: tokio::sync::Mutex<()>,
    pub traffic: Allowance,
    pub disk: Allowance,
}

/// Memory that is counted as held until this is dropped.
pub struct Lease {
    account: Arc<Account>,
    bytes: usize,
}

impl Account {
    pub(super) fn new(limits: &ServerLimits, free_bytes: Arc<AtomicUsize>) -> Account {
        Account {
            free_bytes,
            held_bytes: AtomicUsize::new(0),
            sockets: AtomicUsize::new(0),
            http_connections: Mutex::default(),
            turn: tokio::sync::Mutex::default(),
            traffic: Allowance::new(limits.traffic_bytes_per_second(), SECOND, SECOND),
            disk: Allowance::new(limits.disk_bytes_per_day(), DAY, DAY),
        }
    }

    pub fn lease(self: &Arc<Self>, bytes: usize) -> Result<Lease, LiveRefusal> {
        let held = self.held_bytes.load(Relaxed) + bytes;
        self.free_bytes
            .fetch_update(Relaxed, Relaxed, |free| free.checked_sub(bytes).filter(|&it| it >= held))
            .map_err(|_| LiveRefusal::TooManyConnections)?;
        self.held_bytes.fetch_add(bytes, Relaxed);
        Ok(Lease { account: self.clone(), bytes })
    }

    /// One change can wake a whole crowd, and another address's move must not queue behind them all.
    pub async fn one_at_a_time<T>(&self, work: impl Future<Output = T>) -> T {
        let _turn = self.turn.lock().await;
        tokio::task::yield_now().await;
        work.await
    }

    pub fn is_short_of_memory(&self) -> bool {
        self.held_bytes.load(Relaxed) > self.free_bytes.load(Relaxed) / 2
    }

    pub fn add_http_connection(&self, task: JoinHandle<()>) {
        self.http_connections.lock().unwrap().push_back(task);
    }

    pub fn http_connections(&self) -> usize {
        let mut tasks = self.http_connections.lock().unwrap();
        tasks.retain(|task| !task.is_finished());
        tasks.len()
    }

    /// Returns whether there was one.
    pub async fn end_oldest_http_connection(&self) -> bool {
        let Some(oldest) = self.http_connections.lock().unwrap().pop_front() else { return false };
        oldest.abort();
        _ = oldest.await;
        true
    }

    fn give_back(&self, bytes: usize) {
        self.held_bytes.fetch_sub(bytes, Relaxed);
        self.free_bytes.fetch_add(bytes, Relaxed);
    }
}

impl Lease {
    /// For something that will change in size.
    pub fn for_growing(payer: &Arc<Account>, bytes: usize) -> Result<Lease, LiveRefusal> {
        payer.lease(bytes.next_multiple_of(LEASE_STEP))
    }

    /// Whoever makes a thing grow takes over its whole lease, so nobody pays for another's greed.
    pub fn resize(&mut self, payer: &Arc<Account>, bytes: usize) -> Result<(), LiveRefusal> {
        let bytes = bytes.next_multiple_of(LEASE_STEP);
        match self.bytes.checked_sub(bytes) {
            Some(spare) => {
                self.account.give_back(spare);
                self.bytes = bytes;
            }
            None => *self = payer.lease(bytes)?,
        }
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.account.give_back(self.bytes);
    }
}
