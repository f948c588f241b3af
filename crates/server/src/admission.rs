//! Counts what each address does against the limits.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::Instant;

use ayo_live::LiveRefusal;
use ayo_live::night::GuestId;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::ServerLimits;

/// Far more than a finger can ask for.
const GUEST_REQUESTS: Quota =
    Quota::per_second(NonZeroU32::new(2).unwrap()).allow_burst(NonZeroU32::new(40).unwrap());

pub struct Admission {
    max_connections: usize,
    max_connections_per_address: usize,
    connections: Mutex<ConnectionCounts>,
    new_tables: DefaultKeyedRateLimiter<IpAddr>,
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    guest_requests: DefaultKeyedRateLimiter<GuestId>,
    /// When each address that ran out of wrong codes may try again.
    guessers: Mutex<HashMap<IpAddr, Instant>>,
}

#[derive(Default)]
struct ConnectionCounts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts as one connection until it is dropped.
pub struct CountedConnection<'a> {
    admission: &'a Admission,
    pub address: IpAddr,
    pub is_past_address_limit: bool,
}

impl Admission {
    pub fn new(limits: &ServerLimits) -> Admission {
        Admission {
            max_connections: limits.max_connections,
            max_connections_per_address: limits.max_connections_per_address,
            connections: Mutex::default(),
            new_tables: RateLimiter::keyed(Quota::per_hour(limits.max_tables_per_hour)),
            wrong_codes: RateLimiter::keyed(Quota::per_hour(limits.max_wrong_codes_per_hour)),
            guest_requests: RateLimiter::keyed(GUEST_REQUESTS),
            guessers: Mutex::default(),
        }
    }

    pub fn connections(&self) -> usize {
        self.connections.lock().unwrap().total
    }

    pub fn connect(&self, address: IpAddr) -> Result<CountedConnection<'_>, LiveRefusal> {
        let mut counts = self.connections.lock().unwrap();
        if counts.total >= self.max_connections {
            return Err(LiveRefusal::TooManyConnections);
        }
        counts.total += 1;
        let count = counts.by_address.entry(address).or_default();
        *count += 1;
        let is_past_address_limit = *count > self.max_connections_per_address;
        Ok(CountedConnection { admission: self, address, is_past_address_limit })
    }

    /// It is counted by secret, so more sockets do not help.
    pub fn may_ask_host(&self, guest: &GuestId) -> Result<(), LiveRefusal> {
        self.guest_requests.check_key(guest).map_err(|_| LiveRefusal::TooFast)
    }

    pub fn forget_quiet_addresses(&self) {
        self.guest_requests.retain_recent();
        self.new_tables.retain_recent();
        self.wrong_codes.retain_recent();
        self.guessers.lock().unwrap().retain(|_, until| *until > Instant::now());
    }
}

impl CountedConnection<'_> {
    /// For someone whose secret is not yet known.
    pub fn may_stay(&self) -> Result<(), LiveRefusal> {
        if self.is_past_address_limit { Err(LiveRefusal::TooManyConnections) } else { Ok(()) }
    }

    pub fn may_open_table(&self) -> Result<(), LiveRefusal> {
        self.admission.new_tables.check_key(&self.address).map_err(|_| LiveRefusal::TooManyTables)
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

impl Drop for CountedConnection<'_> {
    fn drop(&mut self) {
        let mut counts = self.admission.connections.lock().unwrap();
        counts.total -= 1;
        match counts.by_address.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = counts.by_address.remove(&self.address),
        }
    }
}
