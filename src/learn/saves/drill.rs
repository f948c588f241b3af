//! How long a move the visitor can count, under each rule set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::common::saves::{Saves, Stored};
use crate::common::text::Message;
use crate::msg;
use crate::rules::Rules;

/// The further of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DrillStanding {
    /// The length of the next question, from 1. In a relay game, that is its laps.
    #[serde(rename = "laps")]
    pub length: u8,
    /// Answers in a row at this length: right ones above nought, and wrong ones below.
    run: i8,
}

impl DrillStanding {
    pub const LONGEST: u8 = 6;
    /// With no relay to lengthen, the handful grows instead: these are its most seeds at each length.
    pub const HANDFULS: [u8; Self::LONGEST as usize] = [3, 5, 8, 11, 14, 24];
    pub const RIGHT_TO_RISE: i8 = 3;
    const WRONG_TO_FALL: i8 = 2;
    const FIRST: DrillStanding = DrillStanding { length: 1, run: 0 };

    pub fn right_in_a_row(self) -> i8 {
        self.run.max(0)
    }

    pub fn is_complete(self) -> bool {
        self.run == Self::RIGHT_TO_RISE
    }

    /// How far the visitor has come.
    pub fn summary(self, rules: Rules) -> Message {
        let [.., largest] = Self::HANDFULS;
        self.fill_in(match (rules.relays(), self.is_complete()) {
            (true, true) => msg!("drill-complete"),
            (false, true) => msg!("handful-complete"),
            (true, false) => msg!("progress-laps", most = Self::LONGEST),
            (false, false) => msg!("handful-progress", most = largest),
        })
    }

    /// Gives a sentence the length, both as laps and as seeds.
    pub fn fill_in(self, words: Message) -> Message {
        let seeds = Self::HANDFULS[usize::from(self.length) - 1];
        words.with("laps", self.length).with("seeds", seeds)
    }

    fn after(self, right: bool) -> DrillStanding {
        let run = if right { self.run.max(0) + 1 } else { self.run.min(0) - 1 };
        if run >= Self::RIGHT_TO_RISE && self.length < Self::LONGEST {
            DrillStanding { length: self.length + 1, run: 0 }
        } else if run <= -Self::WRONG_TO_FALL {
            DrillStanding { length: (self.length - 1).max(1), run: 0 }
        } else {
            DrillStanding { run: run.min(Self::RIGHT_TO_RISE), ..self }
        }
    }

    fn is_possible(&self) -> bool {
        (1..=Self::LONGEST).contains(&self.length)
            && (-Self::WRONG_TO_FALL..=Self::RIGHT_TO_RISE).contains(&self.run)
    }
}

/// By the name of each rule set that has been drilled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrillProgress(BTreeMap<String, DrillStanding>);

impl DrillProgress {
    pub fn under(&self, rules: Rules) -> DrillStanding {
        self.0.get(rules.name()).copied().unwrap_or(DrillStanding::FIRST)
    }

    pub fn note(&mut self, rules: Rules, right: bool) {
        self.0.insert(rules.name().into(), self.under(rules).after(right));
    }
}

#[derive(Serialize, Deserialize)]
pub struct DrillFormat {
    /// Ayo's.
    laps: u8,
    run: i8,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    other_rules: BTreeMap<String, DrillStanding>,
}

impl Stored for DrillProgress {
    const KEY: &'static str = "ayo.drill";
    const VERSION: u32 = 1;
    type Format = DrillFormat;

    fn to_format(&self) -> DrillFormat {
        let (ayo, mut other_rules) = (self.under(Rules::Ayo), self.0.clone());
        other_rules.remove(Rules::Ayo.name());
        DrillFormat { laps: ayo.length, run: ayo.run, other_rules }
    }

    fn from_format(DrillFormat { laps, run, other_rules }: DrillFormat) -> Option<DrillProgress> {
        let mut all = other_rules;
        all.insert(Rules::Ayo.name().into(), DrillStanding { length: laps, run });
        all.values().all(DrillStanding::is_possible).then_some(DrillProgress(all))
    }

    /// The further, under each rule set.
    fn merge(mut earlier: DrillProgress, later: DrillProgress, _: &mut Saves) -> DrillProgress {
        for (rules, standing) in later.0 {
            let own = earlier.0.entry(rules).or_insert(standing);
            *own = standing.max(*own);
        }
        earlier
    }
}
