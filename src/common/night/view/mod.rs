//! Views of a night that need nothing but the night, and so suit any page.

mod banner;
mod door;
mod picture;
mod results;
mod shop;
mod spelling;
mod standings;
mod story;
mod undo;

pub use banner::night_banner;
pub use door::{door_choices, waiting_names};
pub use picture::night_pictures;
pub use results::{reports, result_buttons, seat_on_phones, watch_button};
pub use shop::shop_card;
pub use spelling::{composed, searchable};
pub use standings::{figures_table, standings_table};
pub use story::{night_date, story};
pub use undo::undo_button;
