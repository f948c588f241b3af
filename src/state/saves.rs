//! The stored formats. Each is JSON with a `version`, and has a fixture in `tests/fixtures`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::players::Players;
use super::settings::{Named, Settings, Setup};
use super::table::Table;
use super::trail::Bookmark;
use crate::rules::{Game, House, Moves};

/// Something kept between visits.
pub trait Stored: Serialize + DeserializeOwned + PartialEq + Clone + 'static {
    const KEY: &'static str;
    /// What a message calls it.
    const DESCRIPTION: &'static str;
    const VERSION: u32;

    /// What it opens as.
    type Opened;

    /// `None` if its parts make no sense together.
    fn open(self) -> Option<Self::Opened>;
}

#[derive(Serialize, Deserialize)]
struct Version {
    version: u32,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

pub fn encode<T: Stored>(content: &T) -> String {
    serde_json::to_string(&Versioned { version: T::VERSION, content })
        .expect("saves are plain data")
}

/// `None` if the text is damaged, or from a later release.
pub fn decode<T: Stored>(text: &str) -> Option<T::Opened> {
    let Version { version } = serde_json::from_str(text).ok()?;
    if version != T::VERSION {
        return None;
    }
    serde_json::from_str::<T>(text).ok()?.open()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedSetup {
    rules: String,
    side: String,
    opponent: String,
    remote: bool,
    names: [String; 2],
}

impl SavedSetup {
    fn of(Setup { rules, players }: &Setup) -> SavedSetup {
        SavedSetup {
            rules: rules.word().into(),
            side: players.near.word().into(),
            opponent: players.computer.word().into(),
            remote: players.remote,
            names: players.names.clone(),
        }
    }

    fn open(self) -> Option<Setup> {
        let (near, computer) = (Named::from_word(&self.side)?, Named::from_word(&self.opponent)?);
        let players = Players {
            near,
            computer,
            remote: self.remote,
            names: self.names,
            ..Players::default()
        };
        Some(Setup { rules: Named::from_word(&self.rules)?, players })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    setup: SavedSetup,
    start: String,
    moves: String,
    /// The moves that Redo would play, in order.
    undone: String,
}

impl SavedGame {
    pub fn of(table: &Table) -> SavedGame {
        SavedGame {
            setup: SavedSetup::of(&table.setup()),
            start: table.game().start().to_string(),
            moves: table.game().notation().to_string(),
            undone: Moves(table.undone().collect()).to_string(),
        }
    }
}

impl Stored for SavedGame {
    const KEY: &'static str = "ayo.game";
    const DESCRIPTION: &'static str = "game";
    const VERSION: u32 = 1;
    type Opened = Table;

    fn open(self) -> Option<Table> {
        let Setup { rules, players } = self.setup.open()?;
        // Not read as `Moves`, whose limit must not lock anyone out of a game that they played.
        let letters = self.moves.chars().chain(self.undone.chars());
        let line: Vec<House> = letters.map(House::from_letter).collect::<Option<_>>()?;
        let game = Game::replay(rules, Some(self.start.parse().ok()?), &line).ok()?;
        let mut table = Table::new(game, players);
        table.go_to(self.moves.len());
        Some(table)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSettings {
    speed: String,
    theme: String,
    muted: bool,
    setup: SavedSetup,
}

impl SavedSettings {
    pub fn of(settings: &Settings) -> SavedSettings {
        SavedSettings {
            speed: settings.speed.word().into(),
            theme: settings.theme.word().into(),
            muted: settings.muted,
            setup: SavedSetup::of(&settings.setup),
        }
    }
}

impl Stored for SavedSettings {
    const KEY: &'static str = "ayo.settings";
    const DESCRIPTION: &'static str = "settings";
    const VERSION: u32 = 1;
    type Opened = Settings;

    fn open(self) -> Option<Settings> {
        Some(Settings {
            speed: Named::from_word(&self.speed)?,
            theme: Named::from_word(&self.theme)?,
            muted: self.muted,
            setup: self.setup.open()?,
        })
    }
}

/// Where an embed is. It may not use the history for that, and a reload resets its address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPlace {
    pub bookmark: Bookmark,
    pub query: String,
}

impl Stored for SavedPlace {
    const KEY: &'static str = "ayo.place";
    const DESCRIPTION: &'static str = "place";
    const VERSION: u32 = 1;
    type Opened = SavedPlace;

    fn open(self) -> Option<SavedPlace> {
        Some(self)
    }
}
