//! What a guest's phone keeps of the nights that it has been to.

use ayo_live::night::{GuestNote, GuestRequest, NightView};
use ayo_live::{InviteCode, SeatSecret};
use ayo_night::{Night, NightPhase, NightState, PersonId};
use serde::{Deserialize, Serialize};

use crate::common::named::by_word;
use crate::common::saves::{Saved, Saves, Stored};
use crate::common::{Day, Timestamp};
use crate::rules::Rules;

const MOST_PASSES: usize = 12;
/// For this long after a night was last heard from, any tab on the phone listens for its call.
const AN_EVENING: Timestamp = 4 * 3_600_000;

/// The latest comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GuestPasses {
    passes: Vec<GuestPass>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct GuestPass {
    #[serde(rename = "room")]
    pub code: InviteCode,
    pub secret: SeatSecret,
    /// What the host has yet to hear, the oldest first.
    pub outbox: Vec<GuestRequest>,
    pub note: GuestNote,
    /// As it was last seen.
    pub view: Option<NightView>,
    pub changed_at: Timestamp,
}

impl GuestPasses {
    pub(super) fn open(saves: &mut Saves) -> Saved<GuestPasses> {
        let mut passes = Saved::<GuestPasses>::open(saves);
        passes.upgrade(saves);
        passes
    }

    /// The night that this phone is at.
    pub(super) fn tonight(&self, now: Timestamp) -> Option<InviteCode> {
        let pass = self.passes.iter().rfind(|pass| pass.note.person.is_some())?;
        let view = pass.view.as_ref().filter(|_| now < pass.changed_at + AN_EVENING)?;
        (view.header.wall.phase != NightPhase::Ended).then_some(pass.code)
    }

    /// Who this phone was at the last night that it joined, other than this one.
    pub(super) fn last_self(&self, code: InviteCode) -> Option<(String, Option<PersonId>)> {
        self.passes.iter().rev().filter(|pass| pass.code != code).find_map(|pass| {
            let row = pass.view.as_ref()?.rows.get(pass.note.person?)?;
            (!row.person.is_removed()).then(|| (row.person.name.clone(), pass.note.id))
        })
    }

    pub(super) fn to(&self, code: InviteCode) -> Option<&GuestPass> {
        self.passes.iter().find(|pass| pass.code == code)
    }

    /// Past the limit, a night that was only looked at goes before one that was played in.
    pub(super) fn keep(&mut self, pass: GuestPass) {
        self.passes.retain(|kept| kept.code != pass.code);
        if self.passes.len() >= MOST_PASSES {
            let unused = self.passes.iter().position(|kept| kept.note.person.is_none());
            self.passes.remove(unused.unwrap_or(0));
        }
        self.passes.push(pass);
    }
}

#[derive(Deserialize)]
struct FirstPasses {
    passes: Vec<FirstPass>,
}

#[derive(Deserialize)]
struct FirstPass {
    /// The host's whole save, or nothing if the host had not been heard from.
    night: String,
}

#[derive(Deserialize)]
struct FirstNight {
    title: String,
    date: Option<Day>,
    #[serde(with = "by_word")]
    rules: Rules,
    events: Vec<String>,
}

impl FirstPass {
    fn view(&self) -> Option<NightView> {
        let FirstNight { title, date, rules, events } = serde_json::from_str(&self.night).ok()?;
        let mut night = Night::of_names(0, NightState::replay(events)?);
        (night.title, night.date, night.rules) = (title, date, rules);
        Some(NightView::of(&night))
    }
}

impl Stored for GuestPasses {
    const KEY: &'static str = "ayo.guest";
    const VERSION: u32 = 2;
    type Format = GuestPasses;

    fn to_format(&self) -> GuestPasses {
        self.clone()
    }

    fn from_format(format: GuestPasses) -> Option<GuestPasses> {
        Some(format)
    }

    /// Of two passes to one night, the one that was used last stands.
    fn merge(earlier: GuestPasses, later: GuestPasses, _: &mut Saves) -> GuestPasses {
        let (mut all, mut merged) =
            ([earlier.passes, later.passes].concat(), GuestPasses::default());
        all.sort_by_key(|pass| pass.changed_at);
        all.into_iter().for_each(|pass| merged.keep(pass));
        merged
    }

    /// Version 1 held each night's events in place of its view.
    fn migrate(version: u32, text: &str) -> Option<GuestPasses> {
        let first: FirstPasses = serde_json::from_str(text).ok().filter(|_| version == 1)?;
        let mut passes: GuestPasses = serde_json::from_str(text).ok()?;
        passes
            .passes
            .iter_mut()
            .zip(&first.passes)
            .for_each(|(pass, first)| pass.view = first.view());
        Some(passes)
    }
}
