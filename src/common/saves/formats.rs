//! The stored things that more than one page uses. A page keeps its own formats beside it.

use serde::{Deserialize, Serialize};

use super::kinds::union;
use super::store::{Saves, Stored};
use crate::common::Timestamp;
use crate::common::address::PublicAddress;
use crate::common::named::Named;
use crate::common::players::{Players, Seat, Setup};
use crate::common::settings::Settings;
use crate::common::table::{EarlyEnd, GameRecord};
use crate::rules::{Game, House, Moves, Rules};

#[derive(Serialize, Deserialize)]
struct SetupFormat {
    rules: String,
    side: String,
    opponent: String,
    remote: bool,
    names: [String; 2],
}

impl SetupFormat {
    fn of(rules: Rules, players: &Players) -> SetupFormat {
        SetupFormat {
            rules: rules.word().into(),
            side: players.near.word().into(),
            opponent: players.opponent.level().word().into(),
            remote: players.opponent == Seat::Elsewhere,
            names: players.names.clone(),
        }
    }

    fn open(self) -> Option<Setup> {
        let opponent = Seat::of(Named::from_word(&self.opponent)?, self.remote);
        let players = Players { near: Named::from_word(&self.side)?, opponent, names: self.names };
        Some(Setup { rules: Named::from_word(&self.rules)?, players })
    }
}

#[derive(Serialize, Deserialize)]
pub struct GameFormat {
    setup: SetupFormat,
    start: String,
    moves: String,
    undone: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    early_end: Option<EarlyEnd>,
}

impl GameFormat {
    /// Drops the first move that cannot be played, and all after it.
    pub(super) fn cut_at_bad_move(&mut self) {
        let rules = Rules::from_word(&self.setup.rules);
        let Some((rules, start)) = rules.zip(self.start.parse().ok()) else { return };
        let (mut game, mut is_legal) = (Game::new(rules, start), true);
        for letters in [&mut self.moves, &mut self.undone] {
            letters.retain(|letter| {
                is_legal =
                    is_legal && House::from_letter(letter).is_some_and(|it| game.play(it).is_ok());
                is_legal
            });
        }
    }
}

/// Part of other saves. By itself it is the one game that a visitor had before they had many.
impl Stored for GameRecord {
    const KEY: &'static str = "ayo.game";
    const VERSION: u32 = 1;
    type Format = GameFormat;

    fn to_format(&self) -> GameFormat {
        GameFormat {
            setup: SetupFormat::of(self.game.rules(), &self.players),
            start: self.game.start().to_string(),
            moves: self.game.notation().to_string(),
            undone: Moves(self.undone.clone()).to_string(),
            early_end: self.early_end,
        }
    }

    fn from_format(format: GameFormat) -> Option<GameRecord> {
        let Setup { rules, players } = format.setup.open()?;
        // Not read as `Moves`, whose limit must not lock anyone out of a game that they played.
        let letters = format.moves.chars().chain(format.undone.chars());
        let mut line: Vec<House> = letters.map(House::from_letter).collect::<Option<_>>()?;
        let mut game = Game::replay(rules, Some(format.start.parse().ok()?), &line).ok()?;
        let undone = line.split_off(format.moves.len());
        undone.iter().for_each(|_| _ = game.undo());
        Some(GameRecord { game, undone, players, early_end: format.early_end })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SettingsFormat {
    speed: String,
    theme: String,
    muted: bool,
    /// `static/languages.js` reads this too, before the app has arrived.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    setup: SetupFormat,
    #[serde(default)]
    chosen: [Timestamp; Settings::COUNT],
}

impl Stored for Settings {
    const KEY: &'static str = "ayo.settings";
    const VERSION: u32 = 1;
    type Format = SettingsFormat;

    fn to_format(&self) -> SettingsFormat {
        SettingsFormat {
            speed: self.speed.word().into(),
            theme: self.theme.word().into(),
            muted: self.muted,
            language: self.language.clone(),
            setup: SetupFormat::of(self.setup.rules, &self.setup.players),
            chosen: self.chosen,
        }
    }

    fn from_format(format: SettingsFormat) -> Option<Settings> {
        Some(Settings {
            speed: Named::from_word(&format.speed)?,
            theme: Named::from_word(&format.theme)?,
            muted: format.muted,
            language: format.language,
            setup: format.setup.open()?,
            chosen: format.chosen,
        })
    }

    fn merge(earlier: Settings, later: Settings, _: &mut Saves) -> Settings {
        earlier.with_later_choices(later)
    }
}

/// Stores a type that is plain data just as it is. A third argument is its `merge`.
macro_rules! stored_as_itself {
    ($name:ty, $key:literal $(, $merge:expr)?) => {
        impl $crate::common::saves::Stored for $name {
            const KEY: &'static str = $key;
            const VERSION: u32 = 1;
            type Format = $name;

            fn to_format(&self) -> $name {
                self.clone()
            }

            fn from_format(format: $name) -> Option<$name> {
                Some(format)
            }

            $(fn merge(earlier: $name, later: $name, _: &mut $crate::common::saves::Saves) -> $name {
                $merge(earlier, later)
            })?
        }
    };
}
pub(crate) use stored_as_itself;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoachProgress {
    #[serde(rename = "elbow")]
    pub warnings: bool,
    /// When that was chosen.
    #[serde(default)]
    pub chosen: Timestamp,
    /// The positions of the solved puzzles, so that progress outlives a change in the numbering.
    pub solved: Vec<String>,
}
stored_as_itself!(CoachProgress, "ayo.coach", CoachProgress::with);

impl CoachProgress {
    fn with(self, other: CoachProgress) -> CoachProgress {
        let (chosen, warnings) = (self.chosen, self.warnings).max((other.chosen, other.warnings));
        CoachProgress { warnings, chosen, solved: union(self.solved, other.solved) }
    }
}

/// The names typed for a game that has not started yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedNames {
    pub names: Option<[String; 2]>,
}
stored_as_itself!(TypedNames, "ayo.setup-names");

/// The public address, if the host has given one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedAddress(pub Option<PublicAddress>);

#[derive(Serialize, Deserialize)]
pub struct AddressFormat {
    address: String,
}

impl Stored for TypedAddress {
    const KEY: &'static str = "ayo.address";
    const VERSION: u32 = 1;
    type Format = AddressFormat;

    fn to_format(&self) -> AddressFormat {
        AddressFormat { address: self.0.as_ref().map(ToString::to_string).unwrap_or_default() }
    }

    fn from_format(format: AddressFormat) -> Option<TypedAddress> {
        Some(TypedAddress(Some(format.address.parse().ok()?)))
    }
}
