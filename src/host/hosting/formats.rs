//! How a night, its season and its guests are stored.

use std::collections::BTreeSet;

use ayo_live::night::Guests;
use ayo_night::{
    ChangeDates, Identity, Night, NightEvent, NightId, NightKey, NightState, PendingNames, SCREEN,
    ScreenGame, Season, Shop, Sitting, Tonight, fixed_id,
};
use serde::{Deserialize, Serialize};

use crate::common::named::by_word;
use crate::common::players::Players;
use crate::common::saves::{GameFormat, Saves, Stored, stored_as_itself};
use crate::common::table::GameRecord;
use crate::common::{Day, Timestamp};
use crate::rules::Rules;

stored_as_itself!(Guests, "ayo.room", Guests::merge);
stored_as_itself!(PendingNames, "ayo.night-names");

/// Whoever sat down first is South.
pub fn record_of(ScreenGame { game, undone, names }: ScreenGame) -> GameRecord {
    GameRecord { undone, ..GameRecord::new(game, Players { names, ..Players::default() }) }
}

pub fn screen_game_of(GameRecord { game, undone, players, .. }: GameRecord) -> ScreenGame {
    ScreenGame { game, undone, names: players.names }
}

#[derive(Serialize, Deserialize)]
struct NightFormat {
    id: NightId,
    title: String,
    date: Option<Day>,
    #[serde(with = "by_word")]
    rules: Rules,
    reminder: bool,
    rehearsal: bool,
    dates: ChangeDates,
    events: Vec<String>,
    people: Vec<Identity>,
    screen: Vec<(Sitting, Timestamp, GameFormat)>,
}

impl NightFormat {
    fn of(night: &Night) -> NightFormat {
        let Night { id, date, rules, reminder, rehearsal, changed: dates, .. } = *night;
        let screen = night
            .screen
            .iter()
            .map(|(&sitting, (at, game))| (sitting, *at, record_of(game.clone()).to_format()));
        let events = night.state.log().iter().map(NightEvent::to_string).collect();
        let (title, people) = (night.title.clone(), night.identities().to_vec());
        NightFormat {
            id,
            title,
            date,
            rules,
            reminder,
            rehearsal,
            dates,
            events,
            people,
            screen: screen.collect(),
        }
    }

    fn open(self) -> Option<Night> {
        let mut night = Night::of_people(self.id, NightState::replay(self.events)?, self.people)?;
        (night.title, night.date, night.rules) = (self.title, self.date, self.rules);
        (night.reminder, night.rehearsal, night.changed) =
            (self.reminder, self.rehearsal, self.dates);
        for (sitting, at, game) in self.screen {
            night.screen.insert(sitting, (at, screen_game_of(GameRecord::from_format(game)?)));
        }
        Some(night)
    }
}

/// Versions 1 and 2, in which a person was a name. They tell the screen's game in different ways.
#[derive(Deserialize)]
struct EarlyNightFormat<Place> {
    id: Option<NightId>,
    title: String,
    date: Option<Day>,
    #[serde(with = "by_word")]
    rules: Rules,
    reminder: bool,
    events: Vec<String>,
    screen: Option<(Place, GameFormat)>,
}

impl<Place> EarlyNightFormat<Place> {
    fn open(self, sitting_of: impl Fn(Place, &NightState) -> Option<Sitting>) -> Option<Night> {
        // Version 1 had no id, and every tab must give it the same one.
        let id = self.id.unwrap_or_else(|| fixed_id([&self.title].into_iter().chain(&self.events)));
        let mut night = Night::of_names(id, NightState::replay(self.events)?);
        (night.title, night.date, night.rules, night.reminder) =
            (self.title, self.date, self.rules, self.reminder);
        if let Some((place, game)) = self.screen {
            let game = screen_game_of(GameRecord::from_format(game)?);
            night
                .screen
                .extend(sitting_of(place, &night.state).map(|sitting| (sitting, (0, game))));
        }
        Some(night)
    }
}

/// Version 1 gave the two at the screen, and how many games it had seen before theirs.
fn first_sitting([first, second, earlier]: [usize; 3], state: &NightState) -> Option<Sitting> {
    let played = state.games().iter().filter(|game| game.board == SCREEN);
    let seated = state.pair(SCREEN).zip(state.sitting(SCREEN));
    let theirs = played.map(|game| (game.pair, game.sitting)).chain(seated).nth(earlier);
    theirs.filter(|it| it.0 == [first, second]).map(|it| it.1)
}

fn open_second(night: EarlyNightFormat<Sitting>) -> Option<Night> {
    night.open(|sitting, _| Some(sitting))
}

#[derive(Serialize, Deserialize)]
pub struct TonightFormat {
    night: NightFormat,
    displaced: Vec<NightFormat>,
}

impl Stored for Tonight {
    const KEY: &'static str = "ayo.night";
    const VERSION: u32 = 3;
    type Format = TonightFormat;

    fn to_format(&self) -> TonightFormat {
        TonightFormat {
            night: NightFormat::of(&self.night),
            displaced: self.displaced.iter().map(NightFormat::of).collect(),
        }
    }

    fn from_format(TonightFormat { night, displaced }: TonightFormat) -> Option<Tonight> {
        Some(Tonight {
            night: night.open()?,
            displaced: displaced.into_iter().map(NightFormat::open).collect::<Option<_>>()?,
        })
    }

    fn migrate(version: u32, text: &str) -> Option<Tonight> {
        let night = match version {
            1 => serde_json::from_str::<EarlyNightFormat<_>>(text).ok()?.open(first_sitting),
            2 => open_second(serde_json::from_str(text).ok()?),
            _ => None,
        };
        night.map(Tonight::from)
    }

    fn merge(mut earlier: Tonight, later: Tonight, _: &mut Saves) -> Tonight {
        earlier.merge(later);
        earlier
    }
}

/// It holds nights as they are stored, so its version goes up with theirs.
#[derive(Serialize, Deserialize)]
pub struct SeasonFormat {
    nights: Vec<NightFormat>,
    deleted: BTreeSet<NightKey>,
    shop: Shop,
}

#[derive(Deserialize)]
struct FirstSeasonFormat {
    nights: Vec<EarlyNightFormat<Sitting>>,
}

impl Stored for Season {
    const KEY: &'static str = "ayo.season";
    const VERSION: u32 = 2;
    type Format = SeasonFormat;

    fn to_format(&self) -> SeasonFormat {
        let nights = self.nights.iter().map(NightFormat::of).collect();
        SeasonFormat { nights, deleted: self.deleted.clone(), shop: self.shop.clone() }
    }

    fn from_format(SeasonFormat { nights, deleted, shop }: SeasonFormat) -> Option<Season> {
        let nights = nights.into_iter().map(NightFormat::open).collect::<Option<_>>()?;
        shop.is_within_limits().then_some(Season { nights, deleted, shop })
    }

    fn migrate(version: u32, text: &str) -> Option<Season> {
        let FirstSeasonFormat { nights } =
            serde_json::from_str(text).ok().filter(|_| version == 1)?;
        nights.into_iter().map(open_second).collect::<Option<_>>().map(Season::of)
    }

    fn merge(mut earlier: Season, later: Season, _: &mut Saves) -> Season {
        earlier.merge(later);
        earlier
    }
}
