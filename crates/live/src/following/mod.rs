//! Following all of a player's tables over one socket, from pages that show none of them.

mod follower;
mod message;

pub use follower::Follower;
pub use message::{FollowedSeat, FromFollower, TableNews, ToFollower};

/// The most tables on one socket.
pub const MAX_FOLLOWED: usize = 200;
