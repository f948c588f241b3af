//! Taking in the nights of another copy of the game.

use super::night::{Night, NightId};
use super::season::Season;
use super::wall::NightPhase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// How many joined the self.
    pub added: usize,
    /// One of them is now on the wall.
    pub shown: bool,
}

impl Season {
    /// Loses none that are here. The last of `nights` was on the other wall.
    pub fn import(
        &mut self,
        nights: Vec<Night>,
        tonight: &mut Night,
        mut new_id: impl FnMut() -> NightId,
    ) -> Imported {
        let (last, mut added, mut shown) = (nights.len().saturating_sub(1), 0_usize, false);
        for (place, mut night) in nights.into_iter().enumerate() {
            let mut here = self.nights.iter().chain(std::iter::once(&*tonight));
            let own = here.clone().find(|own| own.id == night.id);
            // Of two copies of a night the longer stays, and if they have parted ways both do.
            if let Some(own) = own.filter(|own| *own == &night || !night.continues(own)) {
                if own.continues(&night) || here.any(|own| own.state == night.state) {
                    continue;
                }
                night.id = new_id();
            }
            if night.id == tonight.id {
                tonight.catch_up_with(night);
                shown = true;
            } else if place == last && gives_way(tonight, &night) {
                self.take(night.id);
                self.keep(std::mem::replace(tonight, night));
                shown = true;
            } else if !night.is_empty() {
                self.keep(night);
                added += 1;
            }
        }
        Imported { added, shown }
    }
}

/// A night that is under way stays on the wall, and so does one that is newer than the file's.
fn gives_way(tonight: &Night, opened: &Night) -> bool {
    let is_idle = matches!(tonight.state.phase(), NightPhase::NotStarted | NightPhase::Ended);
    tonight.is_empty() || (is_idle && !opened.state.has_ended() && !opened.is_empty())
}
