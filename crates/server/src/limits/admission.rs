//! Counts what each address does against the limits.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ayo_live::{InviteCode, LiveRefusal};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Account, Lease, ServerLimits};
use crate::storage::{DatabaseHandle, SecretHash};

/// Far more than a finger can ask for.
const GUEST_REQUESTS: Quota =
    Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(40).unwrap());
/// An address that has brought all the guests that it may to a night waits this long for each more.
const GUEST_FORGOTTEN_AFTER: Duration = Duration::from_secs(8 * 60 * 60);
/// A socket's task and what it writes. What it reads is counted from the largest message.
const SOCKET_BYTES: usize = 8 << 10;
/// A row on the disk with its index, apart from any text.
const ROW_BYTES: usize = 100;
const TIDY_EVERY: Duration = Duration::from_secs(10);

pub struct Admission {
    limits: ServerLimits,
    store: DatabaseHandle,
    free_bytes: Arc<AtomicUsize>,
    sockets: AtomicUsize,
    accounts: Mutex<HashMap<IpAddr, Arc<Account>>>,
    new_tables: DefaultKeyedRateLimiter<IpAddr>,
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// Kept here, because a night leaves memory whenever its last socket does.
    new_guests: DefaultKeyedRateLimiter<(InviteCode, IpAddr)>,
    guest_requests: DefaultKeyedRateLimiter<SecretHash>,
    /// When each address that ran out of wrong codes may try again.
    guessers: Mutex<HashMap<IpAddr, Instant>>,
}

/// Counts as one socket until it is dropped.
pub struct Visitor<'a> {
    admission: &'a Admission,
    _lease: Lease,
    pub account: Arc<Account>,
    pub address: IpAddr,
    pub is_past_address_limit: bool,
}

impl Admission {
    pub fn new(limits: ServerLimits, store: DatabaseHandle) -> Admission {
        let guests = u32::try_from(limits.max_guests_per_address).unwrap_or(u32::MAX);
        // The limiter counts in nanoseconds, so the whole burst must come back within centuries.
        let period = GUEST_FORGOTTEN_AFTER / (1 + guests / 10_000);
        let new_guests = Quota::with_period(period).expect("the period is not zero");
        Admission {
            limits,
            store,
            free_bytes: Arc::new(limits.memory_bytes().into()),
            sockets: AtomicUsize::new(0),
            accounts: Mutex::default(),
            new_tables: RateLimiter::keyed(Quota::per_hour(limits.max_tables_per_hour)),
            wrong_codes: RateLimiter::keyed(Quota::per_hour(limits.max_wrong_codes_per_hour)),
            new_guests: RateLimiter::keyed(
                new_guests.allow_burst(NonZeroU32::new(guests).unwrap_or(NonZeroU32::MIN)),
            ),
            guest_requests: RateLimiter::keyed(GUEST_REQUESTS),
            guessers: Mutex::default(),
        }
    }

    pub fn sockets(&self) -> usize {
        self.sockets.load(Relaxed)
    }

    pub fn leased_bytes(&self) -> usize {
        self.limits.memory_bytes() - self.free_bytes.load(Relaxed)
    }

    pub fn account(&self, address: IpAddr) -> Arc<Account> {
        let new = || Arc::new(Account::new(&self.limits, self.free_bytes.clone()));
        self.accounts.lock().unwrap().entry(address).or_insert_with(new).clone()
    }

    pub fn connect(&self, address: IpAddr) -> Result<Visitor<'_>, LiveRefusal> {
        let account = self.account(address);
        let lease = account.lease(SOCKET_BYTES + 3 * self.limits.max_message_bytes)?;
        let one_more = |sockets| (sockets < self.limits.max_connections).then_some(sockets + 1);
        self.sockets
            .fetch_update(Relaxed, Relaxed, one_more)
            .map_err(|_| LiveRefusal::TooManyConnections)?;
        let is_past_address_limit =
            account.sockets.fetch_add(1, Relaxed) >= self.limits.max_connections_per_address;
        Ok(Visitor { admission: self, _lease: lease, account, address, is_past_address_limit })
    }

    /// It is counted by secret, so more sockets do not help.
    pub fn may_ask_host(&self, guest: SecretHash) -> Result<(), LiveRefusal> {
        self.guest_requests.check_key(&guest).map_err(|_| LiveRefusal::TooFast)
    }

    /// Forgets whoever is back within their limits.
    pub async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            self.guest_requests.retain_recent();
            self.new_guests.retain_recent();
            self.new_tables.retain_recent();
            self.wrong_codes.retain_recent();
            self.guessers.lock().unwrap().retain(|_, until| *until > Instant::now());
            self.accounts.lock().unwrap().retain(|_, account| {
                let is_settled = account.traffic.is_untouched() && account.disk.is_untouched();
                account.http_connections() > 0 || Arc::strong_count(account) > 1 || !is_settled
            });
        }
    }
}

impl Visitor<'_> {
    /// For someone whose secret is not yet known.
    pub fn may_stay(&self) -> Result<(), LiveRefusal> {
        if self.is_past_address_limit { Err(LiveRefusal::TooManyConnections) } else { Ok(()) }
    }

    /// For a table or a night.
    pub fn may_open(&self) -> Result<(), LiveRefusal> {
        self.may_use_disk()?;
        let new_tables = &self.admission.new_tables;
        new_tables.check_key(&self.address).map_err(|_| LiveRefusal::TooManyTables)
    }

    /// For what is new. A game that has begun is never stopped by these limits.
    pub fn may_use_disk(&self) -> Result<(), LiveRefusal> {
        if !self.admission.store.has_room() {
            return Err(LiveRefusal::NotSaved);
        }
        self.account.disk.overdrawn_for().is_zero().then_some(()).ok_or(LiveRefusal::TooManyTables)
    }

    pub fn count_row(&self, text_bytes: usize) {
        self.account.disk.spend(ROW_BYTES + text_bytes);
    }

    pub fn may_become_guest(&self, night: InviteCode) -> Result<(), LiveRefusal> {
        let new_guests = &self.admission.new_guests;
        new_guests.check_key(&(night, self.address)).map_err(|_| LiveRefusal::TooManyGuests)
    }

    /// An address that has guessed too much is refused right codes too, or it could go on guessing.
    pub fn may_try_code(&self, is_right: bool) -> Result<(), LiveRefusal> {
        let Admission { wrong_codes, guessers, .. } = self.admission;
        let mut guessers = guessers.lock().unwrap();
        if guessers.get(&self.address).is_some_and(|&until| until > Instant::now()) {
            return Err(LiveRefusal::TooManyWrongCodes);
        }
        if is_right {
            return Ok(());
        }
        wrong_codes.check_key(&self.address).map_err(|wait| {
            guessers.insert(self.address, wait.earliest_possible());
            LiveRefusal::TooManyWrongCodes
        })
    }
}

impl Drop for Visitor<'_> {
    fn drop(&mut self) {
        self.admission.sockets.fetch_sub(1, Relaxed);
        self.account.sockets.fetch_sub(1, Relaxed);
    }
}
