//! How a night, its season and its guests are stored.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use ayo_live::night::Guests;
use ayo_night::{
    Night, NightEvent, NightId, NightState, PendingNames, SCREEN, ScreenGame, Season, Sitting,
    night_id,
};
use serde::{Deserialize, Serialize};

use crate::common::Day;
use crate::common::named::by_word;
use crate::common::players::Players;
use crate::common::saves::{GameFormat, Stored, stored_as_itself};
use crate::common::table::GameRecord;
use crate::rules::Rules;

stored_as_itself!(Guests, "ayo.room");
stored_as_itself!(PendingNames, "ayo.night-names");

/// Whoever sat down first is South.
pub fn record_of(ScreenGame { game, undone, names }: ScreenGame) -> GameRecord {
    GameRecord { undone, ..GameRecord::new(game, Players { names, ..Players::default() }) }
}

pub fn screen_game_of(GameRecord { game, undone, players, .. }: GameRecord) -> ScreenGame {
    ScreenGame { game, undone, names: players.names }
}

#[derive(Serialize, Deserialize)]
pub struct NightFormat {
    id: NightId,
    title: String,
    date: Option<Day>,
    #[serde(with = "by_word")]
    rules: Rules,
    reminder: bool,
    events: Vec<String>,
    screen: Option<(Sitting, GameFormat)>,
}

#[derive(Deserialize)]
struct FirstNightFormat {
    title: String,
    #[serde(with = "by_word")]
    rules: Rules,
    reminder: bool,
    events: Vec<String>,
    /// After the two at the screen, and how many games it had seen before theirs.
    screen: Option<([usize; 3], GameFormat)>,
}

impl Stored for Night {
    const KEY: &'static str = "ayo.night";
    const VERSION: u32 = 2;
    type Format = NightFormat;

    fn to_format(&self) -> NightFormat {
        NightFormat {
            id: self.id,
            title: self.title.clone(),
            date: self.date,
            rules: self.rules,
            reminder: self.reminder,
            events: self.state.log().iter().map(NightEvent::to_string).collect(),
            screen: self
                .screen
                .as_ref()
                .map(|(sitting, game)| (*sitting, record_of(game.clone()).to_format())),
        }
    }

    fn from_format(format: NightFormat) -> Option<Night> {
        let NightFormat { id, title, date, rules, reminder, events, screen } = format;
        let state = Rc::new(NightState::replay(events)?);
        let screen = match screen {
            Some((sitting, game)) => {
                Some((sitting, screen_game_of(GameRecord::from_format(game)?)))
            }
            None => None,
        };
        Some(Night { id, title, date, rules, reminder, state, screen })
    }

    /// Version 1 had no date and no id. Every tab must give it the same id, so that is a hash.
    fn migrate(version: u32, text: &str) -> Option<Night> {
        let FirstNightFormat { title, rules, reminder, events, screen } =
            serde_json::from_str(text).ok().filter(|_| version == 1)?;
        let id = night_id(BuildHasherDefault::<DefaultHasher>::new().hash_one((&title, &events)));
        let state = Rc::new(NightState::replay(events)?);
        let mut night = Night { title, rules, reminder, state, ..Night::new(id) };
        if let Some(([first, second, earlier], game)) = screen {
            let (game, state) = (screen_game_of(GameRecord::from_format(game)?), &night.state);
            let played = state.games().iter().filter(|game| game.board == SCREEN);
            let seated = state.pair(SCREEN).zip(state.sitting(SCREEN));
            let theirs = played.map(|game| (game.pair, game.sitting)).chain(seated).nth(earlier);
            night.screen = theirs.filter(|it| it.0 == [first, second]).map(|it| (it.1, game));
        }
        Some(night)
    }
}

/// It holds nights as they are stored, so its version goes up with theirs.
#[derive(Serialize, Deserialize)]
pub struct SeasonFormat {
    nights: Vec<NightFormat>,
}

impl Stored for Season {
    const KEY: &'static str = "ayo.season";
    const VERSION: u32 = 1;
    type Format = SeasonFormat;

    fn to_format(&self) -> SeasonFormat {
        SeasonFormat { nights: self.nights.iter().map(Night::to_format).collect() }
    }

    fn from_format(format: SeasonFormat) -> Option<Season> {
        let nights = format.nights.into_iter().map(Night::from_format);
        Some(Season { nights: nights.collect::<Option<_>>()? })
    }
}
