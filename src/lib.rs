//! Ayo, the Yoruba game of 48 seeds and twelve houses.
//!
//! [`rules`] is the public API. The other modules serve the page and the command, and may change.

#[doc(hidden)]
pub use ayo_engine as engine;
pub use ayo_rules as rules;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod app;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod common;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod host;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod learn;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod live;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod play;
