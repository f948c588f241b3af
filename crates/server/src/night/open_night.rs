//! A night in use: its relay, and who is at it.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ayo_live::night::Relay;
use ayo_live::{InviteCode, LiveRefusal};
use tokio::sync::watch;

use crate::limits::{Account, Attendance, Lease};
use crate::registry::Kept;
use crate::storage::{Database, DatabaseHandle, RecordKind, SecretHash, StoredNight};

pub struct OpenNight {
    pub host: SecretHash,
    pub for_host: watch::Sender<()>,
    pub for_guests: watch::Sender<()>,
    state: Mutex<OpenNightState>,
}

pub struct OpenNightState {
    pub relay: Relay,
    /// It is resized before the relay grows.
    pub lease: Lease,
    pub attendance: Attendance,
}

/// Counts as one of a secret's sockets until it is dropped.
pub struct NightSocket<'a>(&'a OpenNight, SecretHash);

impl Kept for OpenNight {
    const KIND: RecordKind = RecordKind::Night;
    type Stored = StoredNight;

    fn read(
        from: &Database,
        code: InviteCode,
        keep: Duration,
    ) -> anyhow::Result<Option<StoredNight>> {
        from.load_night(code, keep)
    }

    fn open(
        StoredNight { host, requests }: StoredNight,
        _: &DatabaseHandle,
        payer: &Arc<Account>,
    ) -> Result<OpenNight, LiveRefusal> {
        let mut relay = Relay::default();
        requests.into_iter().for_each(|(guest, request)| relay.keep(guest, request));
        let lease = Lease::for_growing(payer, relay.bytes())?;
        let state = OpenNightState { relay, lease, attendance: Attendance::default() };
        let (for_host, for_guests) = Default::default();
        Ok(OpenNight { host, for_host, for_guests, state: state.into() })
    }
}

impl OpenNight {
    pub fn state(&self) -> MutexGuard<'_, OpenNightState> {
        self.state.lock().unwrap()
    }

    /// Lets a socket in, if `may_enter` allows it as things then stand.
    pub fn enter(
        &self,
        who: SecretHash,
        address: IpAddr,
        may_enter: impl FnOnce(&OpenNightState) -> Result<(), LiveRefusal>,
    ) -> Result<NightSocket<'_>, LiveRefusal> {
        let mut state = self.state();
        may_enter(&state)?;
        state.attendance.enter(who, address)?;
        Ok(NightSocket(self, who))
    }

    pub fn tell_everyone(&self) {
        self.for_host.send_replace(());
        self.for_guests.send_replace(());
    }
}

impl Drop for NightSocket<'_> {
    fn drop(&mut self) {
        self.0.state().attendance.leave(self.1);
    }
}
