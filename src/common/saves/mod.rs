//! The one way to save. Each thing is JSON with a `version` under a key of its own, and has a
//! fixture in `tests/fixtures`.
//!
//! There is one rule for two tabs: catch up with what is stored, then change it. The root has the
//! page on top catch up before every action, and nothing is written that has not changed.

mod formats;
mod games;
mod kinds;
mod ladder;
mod saved;
mod store;

pub(crate) use formats::stored_as_itself;
pub use formats::{CoachProgress, GameFormat, TypedAddress, TypedNames};
pub use games::{KeptGame, Library, id_in};
pub use kinds::{Kind, owner_of};
pub use ladder::{Ladder, LevelRecord};
pub use saved::Saved;
pub use store::{PREFIX, Saves, Storage, Stored, decode, encode};
