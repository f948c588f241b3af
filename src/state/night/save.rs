//! The stored night: its settings, its events, and the game on the screen.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Evening, Event, Night, ScreenGame, Sitting};
use crate::state::saves::{SavedGame, Stored};
use crate::state::settings::Named;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedNight {
    title: String,
    rules: String,
    reminder: bool,
    events: Vec<String>,
    /// The game on the screen, after the sitting that it belongs to.
    screen: Option<(Sitting, SavedGame)>,
}

impl SavedNight {
    pub fn of(night: &Night) -> SavedNight {
        SavedNight {
            title: night.title.clone(),
            rules: night.rules.word().into(),
            reminder: night.reminder,
            events: night.evening.log().iter().map(Event::to_string).collect(),
            screen: night.screen.as_ref().map(|game| (game.sitting, SavedGame::of(&game.table))),
        }
    }
}

impl Stored for SavedNight {
    const KEY: &'static str = "ayo.night";
    const DESCRIPTION: &'static str = "games night";
    const VERSION: u32 = 1;
    type Opened = Night;

    fn open(self) -> Option<Night> {
        let mut evening = Evening::default();
        self.events.iter().try_for_each(|line| evening.record(Event::read(line)?))?;
        let screen = match self.screen {
            Some((sitting, game)) => Some(ScreenGame { sitting, table: game.open()? }),
            None => None,
        };
        Some(Night {
            title: self.title,
            rules: Named::from_word(&self.rules)?,
            reminder: self.reminder,
            evening: Rc::new(evening),
            screen,
            ..Night::default()
        })
    }
}
