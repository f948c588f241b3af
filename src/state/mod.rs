//! The app's state and its reducer, in plain Rust. Time and chance arrive with the actions.

pub mod address;
pub mod app;
pub mod clicker;
pub mod coach;
pub mod embed;
pub mod geometry;
pub mod greeting;
pub mod guess;
pub mod how_to_play;
pub mod link;
pub mod night;
pub mod players;
pub mod prose;
pub mod rules_sheet;
pub mod saves;
pub mod settings;
pub mod sharing;
pub mod table;
pub mod trail;
pub mod tutorial;
pub mod words;

/// Milliseconds since the page opened.
pub type Millis = f64;
