//! The sockets of a games night: the host's page, and the guests' phones.

mod guest;
mod host;
mod open_night;
mod phone_table;

use std::cmp::Ordering;
use std::convert::Infallible;

use ayo_live::LiveRefusal;
use ayo_live::night::{NIGHT_VERSION, ToServer};
pub use open_night::OpenNight;

use crate::ServerState;
use crate::limits::Visitor;
use crate::socket::{Hangup, PageSocket};
use crate::visit::Door;

pub struct NightDoor;

impl Door for NightDoor {
    async fn enter(
        server: &ServerState,
        visitor: &Visitor<'_>,
        socket: &mut PageSocket,
        hello: String,
    ) -> Result<Infallible, Hangup> {
        let ToServer::Hello(hello) = ToServer::from_json(&hello)? else {
            return Err(LiveRefusal::Malformed.into());
        };
        match hello.version.cmp(&NIGHT_VERSION) {
            Ordering::Less => Err(LiveRefusal::PageTooOld.into()),
            Ordering::Greater => Err(LiveRefusal::ServerTooOld.into()),
            // Boxed, so that a guest's task is not as large as a host's.
            Ordering::Equal if hello.host => {
                Box::pin(host::visit(server, visitor, socket, hello)).await
            }
            Ordering::Equal => guest::visit(server, visitor, socket, hello).await,
        }
    }
}
