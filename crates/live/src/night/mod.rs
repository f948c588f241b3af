//! The phones at a games night.
//!
//! The host's page is the only writer of a night: it keeps the [`Guests`], and its [`NightJudge`]
//! answers them. The server holds a [`Relay`], which keeps each request until the host has heard it,
//! and tells each phone what has changed in the [`NightView`]. Every page holds a [`NightClient`].

mod admission;
mod client;
mod guests;
mod judge;
mod message;
mod note;
mod published;
mod relay;
mod request;
mod talk;
mod view;

pub use client::NightClient;
pub use guests::{
    Guests, GuestsBefore, MAX_HOST_CODE, NightKeys, SHORTEST_HOST_CODE, is_a_host_code,
};
pub use judge::{NightJudge, Referral};
pub use message::{
    FromServer, GuestNews, HostNews, NIGHT_VERSION, NightHello, PhoneTable, Publication, ToServer,
};
pub use note::{GuestNote, GuestRefusal, HostDesk};
pub use relay::{GuestCursor, HostCursor, Relay};
pub use request::{Door, GuestAsk, GuestId, GuestRequest, HostOrder, ResultReport, Seen, Vote};
pub use talk::{Answer, Poll, TalkScene};
pub use view::{NightView, PhoneStatus, ViewChange, ViewHeader, ViewRow};
