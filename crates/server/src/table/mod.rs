//! Live tables.

mod open_table;
mod visit;

pub use open_table::{OpenTable, store_new_table};
pub use visit::TableDoor;
