//! The door for hosts: the night, the talk, the rules sheet, embedding and a copy of the game.

#[cfg(feature = "app")]
mod view;

use crate::common::links::Route;
use crate::common::page::{Context, Event, OwnAction, Page};
use crate::host::hosting::{Hosting, Imported, NightFile, NightFileError};
use crate::rules::Rules;
use ayo_night::{Season, Tonight};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct HostPage {
    /// The night's, for its sheet.
    pub rules: Rules,
    pub has_nights: bool,
    /// What came of the season's file that was just chosen.
    pub opened_file: Option<Result<Imported, NightFileError>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpenSeason(pub Result<String, NightFileError>);

impl OwnAction for OpenSeason {}

impl HostPage {
    pub fn open(cx: &Context) -> HostPage {
        let night = cx.saves.peek::<Tonight>().map(|it| it.night);
        HostPage {
            rules: night.as_ref().map(|it| it.rules).unwrap_or_default(),
            has_nights: night.is_some_and(|it| !it.is_empty())
                || cx.saves.peek::<Season>().is_some_and(|it| !it.nights.is_empty()),
            opened_file: None,
        }
    }

    fn open_season(&mut self, OpenSeason(text): OpenSeason, cx: &mut Context) {
        let opened = text.and_then(|text| NightFile::read(&text)).map(|file| {
            Hosting::begin(cx);
            Hosting::with(cx, |it, cx| it.import(file, cx))
        });
        *self = HostPage { opened_file: Some(opened), ..HostPage::open(cx) };
    }
}

impl Page for HostPage {
    fn route(&self) -> Route {
        Route::Host
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        if let Event::Own(own) = event {
            own.with(|action| self.open_season(action, cx));
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui).into()
    }
}
