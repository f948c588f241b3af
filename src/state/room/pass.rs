//! What a guest's phone keeps of the nights that it has been to.

use ayo_live::night::{GuestNote, GuestRequest};
use ayo_live::{InviteCode, SeatSecret};
use serde::{Deserialize, Serialize};

use crate::state::Timestamp;
use crate::state::night::Night;
use crate::state::saves::{Saved, Saves, decode, stored_as_itself};

const MOST_PASSES: usize = 12;
/// For this long after a night was last heard from, any tab on the phone listens for its call.
const AN_EVENING: Timestamp = 4 * 3_600_000;

/// The latest comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GuestPasses {
    passes: Vec<GuestPass>,
}
stored_as_itself!(GuestPasses, "ayo.guest");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GuestPass {
    pub room: InviteCode,
    pub secret: SeatSecret,
    /// What the host has yet to hear, the oldest first.
    pub outbox: Vec<GuestRequest>,
    pub note: GuestNote,
    /// The night's save, as it was last seen.
    pub night: String,
    pub changed_at: Timestamp,
}

impl GuestPasses {
    /// The night that this phone is at.
    pub fn tonight(saves: &mut Saves, now: Timestamp) -> Option<InviteCode> {
        let saved = Saved::<GuestPasses>::open(saves);
        let pass = saved.passes.iter().rfind(|pass| pass.note.person.is_some())?;
        let night: Night = decode(&pass.night).filter(|_| now < pass.changed_at + AN_EVENING)?;
        (!night.state.has_ended()).then_some(pass.room)
    }

    pub(super) fn to(&self, room: InviteCode) -> Option<&GuestPass> {
        self.passes.iter().find(|pass| pass.room == room)
    }

    /// Past the limit, a night that was only looked at goes before one that was played in.
    pub(super) fn keep(&mut self, pass: GuestPass) {
        self.passes.retain(|kept| kept.room != pass.room);
        if self.passes.len() >= MOST_PASSES {
            let unused = self.passes.iter().position(|kept| kept.note.person.is_none());
            self.passes.remove(unused.unwrap_or(0));
        }
        self.passes.push(pass);
    }
}
