//! Live tables.

mod following;
mod line;
mod open_table;
mod sequel;
mod visit;

pub use following::FollowingDoor;
pub use open_table::{OpenTable, store_new_table};
pub use visit::TableDoor;
