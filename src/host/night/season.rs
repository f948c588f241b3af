//! What a host does between nights: the next one, the earlier ones, and their files.

use ayo_night::{Night, NightKey, season_csv};

use super::NightPage;
use super::dialog::NightDialog;
use crate::common::links::{NightScreen, Route, is_record};
use crate::common::page::{Context, Download};
use crate::host::hosting::{Hosting, NightChange, NightFile, NightFileError};

pub(super) const CSV: &str = "text/csv;charset=utf-8";

#[derive(Clone, Debug, PartialEq)]
pub enum SeasonAction {
    /// Puts another night on the wall, and goes there.
    Switch(NightChange),
    /// Changes the season, and goes back to its table, or to the wall if it began there.
    Edit(NightChange),
    DownloadTable,
    SaveNight(NightKey),
    SaveSeason,
    OpenFile(Result<String, NightFileError>),
}

impl NightPage {
    /// Tonight, or an earlier one.
    pub fn night_by_key(&self, key: NightKey) -> Option<&Night> {
        Some(&self.night).filter(|night| night.key() == key).or_else(|| self.season.night(key))
    }

    /// For its story.
    pub fn told(&self, night: &Night) -> Night {
        self.season.without_regulars_as_newcomers(night, &self.night)
    }

    pub(super) fn apply_to_season(&mut self, action: SeasonAction, cx: &mut Context) {
        match action {
            SeasonAction::Switch(change) => {
                self.change(change, cx);
                cx.open(Route::Night(NightScreen::Boards));
            }
            SeasonAction::Edit(change) => {
                self.change(change, cx);
                self.opened_file = None;
                self.dialogs.retain(|&dialog| dialog == NightDialog::Season);
            }
            SeasonAction::DownloadTable => {
                let text = season_csv(&self.season.table(&self.night));
                cx.ask(Download { name: "ayo-season.csv", kind: CSV, text });
            }
            SeasonAction::SaveNight(key) => self
                .night_by_key(key)
                .into_iter()
                .for_each(|night| cx.ask(NightFile::of_night(night))),
            SeasonAction::SaveSeason => cx.ask(NightFile::of_season(&self.season, &self.night)),
            SeasonAction::OpenFile(Ok(text)) if is_record(&text) => cx.open(Route::Record(text)),
            SeasonAction::OpenFile(text) => {
                let file = text.and_then(|text| NightFile::read(&text));
                self.opened_file =
                    Some(file.map(|file| Hosting::with(cx, |it, cx| it.import(file, cx))));
                self.copy_night(cx);
                self.dialogs = vec![NightDialog::Season];
            }
        }
    }
}
