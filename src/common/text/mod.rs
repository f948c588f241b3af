//! Meanings and their words. The reducer gives a [`Message`], and a [`Catalog`] of Fluent files
//! from `static/locales` words it.

mod catalog;
mod message;
pub mod titles;

pub use catalog::{Catalog, Span, Worded};
pub use message::{Argument, Message};
