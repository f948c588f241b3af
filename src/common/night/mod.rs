//! What the wall and the phones both show of a games night.

mod shown;
mod socket;
mod story;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use shown::{ShownNight, night_heading};
pub use socket::run_night_socket;
pub use story::{Honour, Story, newsletter, story_of};
pub use words::{WallWords, board_title, names_error, reminder, round_title, undo_label};
