//! Ayo, the Yoruba game of 48 seeds and twelve houses.
//!
//! [`rules`] is the public API. The other modules serve the app and the command, and may change.

#[doc(hidden)]
pub use ayo_engine as engine;
pub use ayo_rules as rules;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod state;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod components;
