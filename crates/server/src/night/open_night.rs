//! The nights in memory. One stays there for as long as a socket holds it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;

use ayo_live::night::Relay;
use ayo_live::{InviteCode, LiveRefusal};
use tokio::sync::watch;

use crate::database::{DatabaseWrite, SecretHash};
use crate::limits::MAX_SOCKETS_PER_SECRET;
use crate::store::DatabaseHandle;

pub struct NightRegistry {
    /// Held while a night is loaded, so that two visitors never load a copy each.
    nights: tokio::sync::Mutex<HashMap<InviteCode, Weak<OpenNight>>>,
    laptop_night: Mutex<Option<InviteCode>>,
    store: DatabaseHandle,
    keep: Duration,
}

pub struct OpenNight {
    pub code: InviteCode,
    pub host: SecretHash,
    pub for_host: watch::Sender<()>,
    pub for_guests: watch::Sender<()>,
    state: Mutex<OpenNightState>,
}

#[derive(Default)]
pub struct OpenNightState {
    pub relay: Relay,
    pub guests_by_address: HashMap<IpAddr, usize>,
    sockets: HashMap<SecretHash, usize>,
}

/// Counts as one of a secret's sockets until it is dropped.
pub struct NightSocket<'a>(&'a OpenNight, SecretHash);

impl NightRegistry {
    pub fn new(store: DatabaseHandle, keep: Duration) -> NightRegistry {
        NightRegistry { nights: Default::default(), laptop_night: Mutex::default(), store, keep }
    }

    /// The night of this code. If there is none, one is made for `host`.
    pub async fn find(
        &self,
        code: InviteCode,
        host: Option<SecretHash>,
    ) -> Result<Option<Arc<OpenNight>>, LiveRefusal> {
        let mut nights = self.nights.lock().await;
        if let Some(night) = nights.get(&code).and_then(Weak::upgrade) {
            return Ok(Some(night));
        }
        let (keep, mut state) = (self.keep, OpenNightState::default());
        let host = match (self.store.read(move |it| it.load_night(code, keep)).await?, host) {
            (Some(stored), _) => {
                stored.requests.into_iter().for_each(|(guest, it)| state.relay.keep(guest, it));
                stored.host
            }
            (None, Some(host)) => {
                self.store.write(DatabaseWrite::CreateNight { code, host }).await?;
                host
            }
            (None, None) => return Ok(None),
        };
        let (for_host, for_guests) = Default::default();
        let night = Arc::new(OpenNight { code, host, for_host, for_guests, state: state.into() });
        nights.retain(|_, night| night.strong_count() > 0);
        nights.insert(code, Arc::downgrade(&night));
        Ok(Some(night))
    }

    /// The night that is run from this machine's own browser.
    pub fn laptop_night(&self) -> Option<InviteCode> {
        *self.laptop_night.lock().unwrap()
    }

    pub fn set_laptop_night(&self, code: InviteCode) {
        *self.laptop_night.lock().unwrap() = Some(code);
    }

    pub async fn delete_expired(&self) {
        for (&code, night) in self.nights.lock().await.iter() {
            if night.strong_count() > 0 {
                self.store.write_later(DatabaseWrite::MarkNightUsed(code));
            }
        }
        _ = self.store.write(DatabaseWrite::DeleteIdleNights(self.keep)).await;
    }
}

impl OpenNight {
    pub fn state(&self) -> MutexGuard<'_, OpenNightState> {
        self.state.lock().unwrap()
    }

    pub fn enter(&self, who: SecretHash) -> Result<NightSocket<'_>, LiveRefusal> {
        let mut state = self.state();
        let sockets = state.sockets.entry(who).or_default();
        if *sockets >= MAX_SOCKETS_PER_SECRET {
            return Err(LiveRefusal::TooManyConnections);
        }
        *sockets += 1;
        Ok(NightSocket(self, who))
    }

    pub fn tell_everyone(&self) {
        self.for_host.send_replace(());
        self.for_guests.send_replace(());
    }
}

impl Drop for NightSocket<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        match state.sockets.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = state.sockets.remove(&self.1),
        }
    }
}
