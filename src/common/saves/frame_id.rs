//! The number in an embed's keys, which must be the same in every release.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

/// From its query, and its place among each ancestor's frames, the nearest first.
pub fn frame_id(query: &str, places: &[Option<u32>]) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(query.as_bytes());
    hasher.write(&[0xff]);
    for place in places {
        hasher.write(&u32::from(place.is_some()).to_le_bytes());
        place.iter().for_each(|place| hasher.write(&place.to_le_bytes()));
    }
    hasher.finish()
}
