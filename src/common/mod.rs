//! What more than one feature needs. It imports none of them.

pub mod address;
#[cfg(feature = "app")]
pub mod board;
#[cfg(feature = "app")]
pub mod browser;
pub mod choosers;
#[cfg(feature = "app")]
pub mod controls;
pub mod course;
pub mod geometry;
pub mod greeting;
pub mod guess;
#[cfg(feature = "app")]
pub mod hooks;
pub mod how_to_play;
pub mod icon;
pub mod language;
pub mod links;
pub mod named;
pub mod night;
pub mod page;
#[cfg(feature = "app")]
pub mod panels;
#[cfg(feature = "app")]
pub mod picture;
pub mod players;
pub mod saves;
pub mod settings;
pub mod table;
pub mod text;
#[cfg(feature = "app")]
pub mod words;

pub use ayo_night::Day;

/// Milliseconds since 1970, in UTC.
pub type Timestamp = u64;
