//! A phone's visit to a night.

use std::convert::Infallible;
use std::net::IpAddr;

use ayo_live::LiveRefusal;
use ayo_live::night::{
    FromServer, GuestAsk, GuestCursor, GuestId, GuestRequest, NightHello, ToServer,
};
use tokio::sync::watch;
use tungstenite::Utf8Bytes;

use super::open_night::{OpenNight, OpenNightState};
use crate::limits::Visitor;
use crate::registry::Held;
use crate::socket::{Hangup, PageSocket};
use crate::storage::{DatabaseWrite, SecretHash};
use crate::visit::{Reply, Role, Visit, carry};
use crate::{ServerLimits, ServerState};

pub async fn visit(
    server: &ServerState,
    visitor: &Visitor<'_>,
    socket: &mut PageSocket,
    hello: NightHello,
) -> Result<Infallible, Hangup> {
    let who = SecretHash::of(&hello.secret);
    let (guest, night) = (who.to_guest(), server.nights.find(hello.room, &visitor.account).await?);
    // No count of an address applies to a guest who is known.
    let is_known = night.as_ref().is_some_and(|night| night.state().relay.knows(&guest));
    if !is_known {
        visitor.may_stay()?;
        visitor.may_try_code(night.is_some())?;
    }
    let night = &night.ok_or(LiveRefusal::UnknownTable)?;
    let _present =
        night.enter(who, visitor.address, |state| match is_known || state.attendance.has(who) {
            true => Ok(()),
            false => may_look_on(state, night.host, visitor.address, &server.limits),
        })?;
    let (changed, told) = (night.for_guests.subscribe(), GuestCursor::default());
    carry(socket, GuestVisit { server, visitor, night, who, guest, changed, told }).await
}

/// Those who have only said hello are counted apart, so that they never take a guest's place.
fn may_look_on(
    OpenNightState { relay, attendance, .. }: &OpenNightState,
    host: SecretHash,
    address: IpAddr,
    limits: &ServerLimits,
) -> Result<(), LiveRefusal> {
    let is_onlooker = |&(who, _): &(SecretHash, _)| who != host && !relay.knows(&who.to_guest());
    let onlookers = Vec::from_iter(attendance.people().filter(is_onlooker));
    let neighbours = onlookers.iter().filter(|&&(_, from)| from == address).count();
    if onlookers.len() < limits.max_guests && neighbours < limits.max_guests_per_address {
        return Ok(());
    }
    // This may be a guest whom the host has yet to name again, so their page must go on trying.
    Err(if relay.has_view() { LiveRefusal::TooManyGuests } else { LiveRefusal::TooManyConnections })
}

struct GuestVisit<'a> {
    server: &'a ServerState,
    visitor: &'a Visitor<'a>,
    night: &'a Held<OpenNight>,
    who: SecretHash,
    guest: GuestId,
    changed: watch::Receiver<()>,
    told: GuestCursor,
}

impl Visit for GuestVisit<'_> {
    async fn hear(&mut self, json: Result<Utf8Bytes, LiveRefusal>) -> Result<Reply, LiveRefusal> {
        let json = json?;
        match ToServer::from_json(&json)? {
            ToServer::Request(request) => {
                if let Some(saving) = self.pass_on(request, json.len())? {
                    _ = saving.await;
                }
                Ok(Reply::Nothing)
            }
            ToServer::Ping => Ok(Reply::News),
            _ => Ok(Reply::Nothing),
        }
    }

    async fn changed(&mut self) -> Option<String> {
        _ = self.changed.changed().await;
        None
    }

    async fn news(&mut self, is_asked: bool) -> Option<String> {
        let (news, is_news) = self.night.state().relay.guest_news(&self.guest, &mut self.told);
        (is_news || is_asked).then(|| FromServer::Visiting(news.into()).to_json())
    }

    fn role(&self) -> Role {
        Role::Crowd
    }
}

impl GuestVisit<'_> {
    /// Returns the write to the disk, if there is one. The phone keeps every request until the host
    /// has heard it, so one that is not written is not lost.
    fn pass_on(
        &self,
        request: GuestRequest,
        bytes: usize,
    ) -> Result<Option<impl Future + Send + use<>>, LiveRefusal> {
        let GuestVisit { server, visitor, night, guest, .. } = self;
        let OpenNightState { relay, lease, .. } = &mut *night.state();
        if !relay.is_new(guest, &request) {
            return Ok(None);
        }
        if !relay.knows(guest) {
            if relay.guests() >= server.limits.max_guests {
                return Err(LiveRefusal::TooManyGuests);
            }
            visitor.may_become_guest(night.code())?;
        }
        server.admission.may_ask_host(self.who)?;
        lease.resize(&visitor.account, relay.bytes_with(&request))?;
        relay.keep(guest.clone(), request.clone());
        night.for_host.send_replace(());
        // A vote is soon stale, and a host's code is not for the disk.
        let is_fleeting = matches!(request.ask, GuestAsk::Vote(_) | GuestAsk::Unlock { .. });
        if is_fleeting || visitor.may_use_disk().is_err() {
            return Ok(None);
        }
        visitor.count_row(2 * guest.0.len() + bytes);
        // Queued under the night's lock, so that it comes before the write that forgets it.
        let write =
            DatabaseWrite::KeepRequest { night: night.code(), guest: guest.clone(), request };
        Ok(Some(server.store.write(write)))
    }
}
