//! Undoing what a night's own events do not hold, such as a new name or a deleted night. It lasts
//! while the tab is open, and takes its turn with the night's steps.

use ayo_live::night::GuestsBefore;
use ayo_night::{Deed, Identification, Night, NightId, NightKey, NightSetting, ShopPart, Undoable};

const MOST_KEPT: usize = 100;
/// Above any step of a night.
const FIRST_STEP: u64 = 1 << 47;

#[derive(Clone, Debug)]
pub(super) enum Reversal {
    Set(NightSetting),
    SetRehearsal(NightKey, bool),
    SetShop(ShopPart, String),
    Show(Box<Night>),
    Keep(Box<Night>),
    Identify(Vec<Identification>),
    /// The last step of tonight, and of these other nights.
    TakeBack {
        tonight: bool,
        others: Vec<NightKey>,
    },
    Guests(GuestsBefore),
}

struct Entry {
    undoable: Undoable,
    /// The night that it left on the wall, and that night's last step.
    after: (NightId, Option<u64>),
    /// How many were in that night then.
    players: usize,
    reversals: Vec<Reversal>,
}

impl Entry {
    /// Going back to the night before would strand the guests who have joined this one.
    fn is_too_late_for(&self, night: &Night) -> bool {
        self.undoable.deed == Deed::ChangedNight && night.state.players().count() > self.players
    }
}

#[derive(Default)]
pub(super) struct History {
    entries: Vec<Entry>,
}

impl History {
    pub fn undoable(&self, night: &Night) -> Option<Undoable> {
        self.latest(night).map(|entry| entry.undoable).or(night.state.undoable())
    }

    /// A line that is typed is undone whole.
    pub fn push(&mut self, deed: Deed, reversals: Vec<Reversal>, night: &Night, random: u64) {
        let is_more_typing = match (self.latest(night).map(|it| &it.reversals[..]), &reversals[..])
        {
            (
                Some([Reversal::Set(NightSetting::Title(_))]),
                [Reversal::Set(NightSetting::Title(_))],
            ) => true,
            (Some([Reversal::SetShop(was, _)]), [Reversal::SetShop(part, _)]) => {
                was == part && *part != ShopPart::Logo
            }
            _ => false,
        };
        if !is_more_typing {
            let undoable = Undoable { step: FIRST_STEP | (random % FIRST_STEP), deed };
            let (after, players) = ((night.id, last_step(night)), night.state.players().count());
            self.entries.push(Entry { undoable, after, players, reversals });
            self.entries.drain(..self.entries.len().saturating_sub(MOST_KEPT));
        }
    }

    /// Its own latest entry, or else the night's latest step.
    pub fn pop(&mut self, night: &Night) -> Vec<Reversal> {
        let is_latest = self.latest(night).is_some();
        let entry = self.entries.pop_if(|_| is_latest);
        entry.map_or_else(
            || vec![Reversal::TakeBack { tonight: true, others: Vec::new() }],
            |it| it.reversals,
        )
    }

    fn latest(&self, night: &Night) -> Option<&Entry> {
        let now = (night.id, last_step(night));
        self.entries.last().filter(|entry| entry.after == now && !entry.is_too_late_for(night))
    }
}

fn last_step(night: &Night) -> Option<u64> {
    night.state.undoable().map(|it| it.step)
}
