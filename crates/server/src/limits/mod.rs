//! The bounds on what a client can make the server hold or do.

mod account;
mod address;
mod admission;
mod allowance;
mod attendance;
mod flags;

pub use account::{Account, Lease};
pub use address::{counted_address, visitor_address};
pub use admission::{Admission, Visitor};
pub use allowance::Allowance;
pub use attendance::Attendance;
pub use flags::ServerLimits;
