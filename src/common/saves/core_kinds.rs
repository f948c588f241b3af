//! The kinds of save that come with the core.

use super::formats::{CoachProgress, TypedAddress, TypedNames};
use super::ladder::Ladder;
use super::lines::GameLines;
use super::store::{Kind, Saves};
use crate::common::settings::Settings;

impl Saves {
    pub fn add_core_kinds(&mut self) {
        self.add_kinds(&[
            Kind::of::<GameLines>(),
            Kind::of::<Ladder>(),
            Kind::of::<Settings>(),
            Kind::of::<CoachProgress>(),
            Kind::of::<TypedNames>(),
            Kind::of::<TypedAddress>(),
        ]);
    }
}
