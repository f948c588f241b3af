//! What the app asks of the browser. Host pages may deny any of it, and the game goes on.

pub mod canvas;
pub mod chosen_file;
pub mod double_tap;
pub mod download;
pub mod embed;
pub mod feature;
pub mod focus;
mod health;
pub mod language;
pub mod location;
pub mod page;
pub mod screen;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
mod time;
pub mod worker;

pub use time::{chance, moment, now};
