//! How long a relay the visitor can count.

use serde::{Deserialize, Serialize};

use crate::common::saves::{Saves, Stored};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillProgress {
    /// The laps of the next question.
    pub laps: u8,
    /// Answers in a row at this length: right ones above nought, and wrong ones below.
    run: i8,
}

impl Default for DrillProgress {
    fn default() -> DrillProgress {
        DrillProgress { laps: 1, run: 0 }
    }
}

impl DrillProgress {
    pub const MOST_LAPS: u8 = 6;
    pub const RIGHT_TO_RISE: i8 = 3;
    const WRONG_TO_FALL: i8 = 2;

    pub fn right_in_a_row(self) -> i8 {
        self.run.max(0)
    }

    pub fn is_complete(self) -> bool {
        self.run == Self::RIGHT_TO_RISE
    }

    pub fn note(&mut self, right: bool) {
        let run = if right { self.run.max(0) + 1 } else { self.run.min(0) - 1 };
        *self = if run >= Self::RIGHT_TO_RISE && self.laps < Self::MOST_LAPS {
            DrillProgress { laps: self.laps + 1, run: 0 }
        } else if run <= -Self::WRONG_TO_FALL {
            DrillProgress { laps: (self.laps - 1).max(1), run: 0 }
        } else {
            DrillProgress { run: run.min(Self::RIGHT_TO_RISE), ..*self }
        };
    }
}

impl Stored for DrillProgress {
    const KEY: &'static str = "ayo.drill";
    const VERSION: u32 = 1;
    type Format = DrillProgress;

    fn to_format(&self) -> DrillProgress {
        *self
    }

    fn from_format(format: DrillProgress) -> Option<DrillProgress> {
        let runs = -Self::WRONG_TO_FALL..=Self::RIGHT_TO_RISE;
        ((1..=Self::MOST_LAPS).contains(&format.laps) && runs.contains(&format.run))
            .then_some(format)
    }

    /// The further.
    fn merge(earlier: DrillProgress, later: DrillProgress, _: &mut Saves) -> DrillProgress {
        std::cmp::max_by_key(earlier, later, |it| (it.laps, it.run))
    }
}
