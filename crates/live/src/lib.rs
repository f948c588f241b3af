//! What a page and the server say to each other, and who may do what at a live table.
//!
//! Nothing here reads a clock, draws a random number or opens a socket. A [`LiveTable`] is a set-up
//! and a log of events. The server holds it in a [`Referee`], and a page in a [`LiveClient`].
//! A player's other tables are in [`following`], and the phones at a games night in [`night`].

mod client;
mod clock;
mod code;
mod connection;
mod event;
pub mod following;
mod heartbeat;
mod json;
mod judge;
mod message;
mod name;
pub mod night;
mod referee;
mod refusal;
mod secret;
mod table;
mod text;

pub use ayo_night::MAX_NAME;
pub use client::{ClientNotice, LiveClient};
pub use clock::{ClockReading, Contact, GRACE_MS, SILENCE_MS};
pub use code::InviteCode;
pub use connection::{ConnectionStatus, SocketCommand, SocketEvent};
pub use event::{Ask, Fist, OfferKind, TableEvent, TableRequest, TableSetup};
pub use message::{
    FixedPhrase, Hello, NewTable, PROTOCOL_VERSION, PageMessage, Presence, ServerMessage,
    TableUpdate,
};
pub use name::SeatName;
pub use referee::Referee;
pub use refusal::LiveRefusal;
pub use secret::SeatSecret;
pub use table::{FinishedGame, LiveEnding, LiveTable, Sequel, StandingOffer, TablePhase};

/// A time or a duration in milliseconds. Times may count from any moment.
pub type Milliseconds = u64;
