//! A phone's visit to a night.

use std::convert::Infallible;

use ayo_live::LiveRefusal;
use ayo_live::night::{
    FromServer, GuestAsk, GuestCursor, GuestId, GuestRequest, NightHello, ToServer,
};

use super::open_night::OpenNight;
use crate::ServerState;
use crate::admission::CountedConnection;
use crate::database::{DatabaseWrite, SecretHash};
use crate::socket::{Hangup, PageSocket};

pub async fn visit(
    server: &ServerState,
    socket: &mut PageSocket,
    hello: NightHello,
    counted: &CountedConnection<'_>,
) -> Result<Infallible, Hangup> {
    let who = SecretHash::of(&hello.secret);
    let (guest, night) = (who.to_guest(), server.nights.find(hello.room, None).await?);
    // No limit on an address applies to a guest who is known.
    if !night.as_ref().is_some_and(|night| night.state().relay.knows(&guest)) {
        counted.may_stay()?;
        counted.may_try_code(night.is_some())?;
    }
    let night = night.ok_or(LiveRefusal::UnknownTable)?;
    let _counted = night.enter(who)?;
    let (mut changed, mut told) = (night.for_guests.subscribe(), GuestCursor::default());
    let mut is_asked = true;
    loop {
        let (news, is_news) = night.state().relay.guest_news(&guest, &mut told);
        if is_news || is_asked {
            socket.send(FromServer::Visiting(news.into()).to_json()).await?;
        }
        is_asked = false;
        tokio::select! {
            json = socket.receive() => {
                let json = json??;
                if json.len() > server.limits.max_message_bytes {
                    return Err(LiveRefusal::TooLarge.into());
                }
                match ToServer::from_json(&json)? {
                    ToServer::Request(request) => pass_on(server, &night, &guest, request, counted).await?,
                    ToServer::Ping => is_asked = true,
                    _ => {}
                }
            }
            _ = changed.changed() => {}
        }
    }
}

async fn pass_on(
    server: &ServerState,
    night: &OpenNight,
    guest: &GuestId,
    request: GuestRequest,
    counted: &CountedConnection<'_>,
) -> Result<(), LiveRefusal> {
    {
        let mut state = night.state();
        if !state.relay.is_new(guest, &request) {
            return Ok(());
        }
        server.admission.may_ask_host(guest)?;
        if !state.relay.knows(guest) {
            let is_full = state.relay.guests() >= server.limits.max_guests;
            let neighbours = state.guests_by_address.entry(counted.address).or_default();
            if is_full || *neighbours >= server.limits.max_guests_per_address {
                return Err(LiveRefusal::TooManyGuests);
            }
            *neighbours += 1;
        }
        state.relay.keep(guest.clone(), request.clone());
    }
    night.for_host.send_replace(());
    // A vote is soon stale, and a host's code is not for the disk. The phone keeps every request
    // until the host has heard it, so a write that fails loses nothing.
    if !matches!(request.ask, GuestAsk::Vote(_) | GuestAsk::Unlock { .. }) {
        let write = DatabaseWrite::KeepRequest { night: night.code, guest: guest.clone(), request };
        _ = server.store.write(write).await;
    }
    Ok(())
}
