//! What a visitor chooses once and keeps.

use crate::common::Timestamp;
use strum::{IntoStaticStr, VariantArray};

use crate::common::named::{Named, named_by_variant};
use crate::common::players::{Players, Seat, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}
named_by_variant!(Speed);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Day,
    Night,
}
named_by_variant!(Theme);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub speed: Speed,
    pub theme: Theme,
    pub muted: bool,
    /// A language's code. With none, the browser's is followed.
    pub language: Option<String>,
    /// The last game's, offered again for the next.
    pub setup: Setup,
    /// When each of those was chosen, or 0.
    pub chosen: [Timestamp; Settings::COUNT],
}

impl Settings {
    pub const COUNT: usize = 5;

    /// When the set-up was last changed, or 0.
    pub fn setup_chosen(&self) -> Timestamp {
        self.chosen[Settings::COUNT - 1]
    }

    /// Notes the time of whatever `edit` changes.
    pub fn choose(&mut self, now: Timestamp, edit: impl FnOnce(&mut Settings)) {
        let before = self.words();
        edit(self);
        for (index, word) in self.words().iter().enumerate() {
            if *word != before[index] {
                self.chosen[index] = now.max(self.chosen[index].saturating_add(1));
            }
        }
    }

    /// Each setting as it was last chosen. Where no time tells, a choice beats a default.
    pub fn with_later_choices(self, other: Settings) -> Settings {
        let (both, usual) = ([&self, &other], Settings::default().words());
        let words = both.map(Settings::words);
        let later = |index: usize| {
            let rank = |copy: usize| {
                let word = &words[copy][index];
                (both[copy].chosen[index], *word != usual[index], word)
            };
            both[usize::from(rank(1) > rank(0))]
        };
        Settings {
            speed: later(0).speed,
            theme: later(1).theme,
            muted: later(2).muted,
            language: later(3).language.clone(),
            setup: later(4).setup.clone(),
            chosen: std::array::from_fn(|index| later(index).chosen[index]),
        }
    }

    fn words(&self) -> [String; Settings::COUNT] {
        let Setup { rules, players: Players { near, opponent, names: [own, other] } } = &self.setup;
        let (level, is_remote) = (opponent.level().word(), *opponent == Seat::Elsewhere);
        [
            self.speed.word().into(),
            self.theme.word().into(),
            self.muted.to_string(),
            self.language.clone().unwrap_or_default(),
            format!("{rules} {near} {level} {is_remote} {own}\n{other}"),
        ]
    }
}
