//! The database, and the one thread that uses it.

mod backup;
mod database;
mod erasing;
mod opening;
mod store;

pub use backup::back_up;
pub use database::{
    DELETED_AT_ONCE, Database, DatabaseWrite, RecordKind, SecretHash, StoredEvent, StoredNight,
    StoredTable,
};
pub use opening::{DatabaseInUse, beside};
pub use store::DatabaseHandle;
