//! The one way to save. Each thing is JSON with a `version` under a key of its own, and has a
//! fixture in `tests/fixtures`.
//!
//! Copies that have been apart meet in their kind's `merge`. Two tabs seldom are apart, because each
//! catches up with what is stored before it changes it. Nothing is written that has not changed.

mod core_kinds;
mod formats;
mod frame_id;
mod games;
mod kept_game;
mod kinds;
mod ladder;
mod lines;
mod saved;
mod store;

pub(crate) use formats::stored_as_itself;
pub use formats::{CoachProgress, GameFormat, TypedAddress, TypedNames};
pub use frame_id::frame_id;
pub use games::{CUT_SHORT, Library, SEATS, id_in, seat_key};
pub use kept_game::{KeptGame, Turn};
pub use kinds::{owner_of, union};
pub use ladder::{Ladder, LevelRecord};
pub use lines::GameLines;
pub use saved::Saved;
pub use store::{Kind, PREFIX, Saves, Storage, Stored, decode, encode};
