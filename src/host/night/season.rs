//! What a host does between nights: the next one, the earlier ones, and their files.

use ayo_night::{Imported, Night, NightId, season_csv};

use super::NightPage;
use super::dialog::NightDialog;
use crate::common::links::{NightScreen, Route};
use crate::common::page::{Context, Download};
use crate::common::saves::encode;
use crate::host::hosting::{Hosting, NightChange, NightFile, NightFileError};
use crate::msg;

pub(super) const CSV: &str = "text/csv;charset=utf-8";
const JSON: &str = "application/json";

#[derive(Clone, Debug, PartialEq)]
pub enum SeasonAction {
    /// Puts another night on the wall, and goes there.
    Switch(NightChange),
    /// Changes the season, and goes back to its table.
    Edit(NightChange),
    DownloadTable,
    SaveNight(NightId),
    SaveSeason,
    OpenFile(Result<String, NightFileError>),
}

impl NightPage {
    /// Tonight, or an earlier one.
    pub fn night_by_id(&self, id: NightId) -> Option<&Night> {
        Some(&self.night).filter(|night| night.id == id).or_else(|| self.season.night(id))
    }

    pub(super) fn apply_to_season(&mut self, action: SeasonAction, cx: &mut Context) {
        match action {
            SeasonAction::Switch(change) => {
                self.change(change, cx);
                cx.open(Route::Night(NightScreen::Boards));
            }
            SeasonAction::Edit(change) => {
                self.change(change, cx);
                self.dialogs = vec![NightDialog::Season];
            }
            SeasonAction::DownloadTable => {
                let text = season_csv(&self.season.table(&self.night));
                cx.ask(Download { name: "ayo-season.csv", kind: CSV, text });
            }
            SeasonAction::SaveNight(id) => {
                let file = |it| Download { name: "ayo-night.json", kind: JSON, text: encode(it) };
                self.night_by_id(id).into_iter().for_each(|night| cx.ask(file(night)));
            }
            SeasonAction::SaveSeason => {
                let text = NightFile::season_text(&self.season, &self.night);
                cx.ask(Download { name: "ayo-season.json", kind: JSON, text });
            }
            SeasonAction::OpenFile(text) => {
                self.opened_file = Some(text.and_then(|text| NightFile::read(&text)).map(|file| {
                    let Imported { added, shown } =
                        Hosting::with(cx, |it, cx| it.import(file.0, cx));
                    msg!("night-file-opened", shown = shown, nights = added)
                }));
                self.copy_night(cx);
                self.dialogs = vec![NightDialog::Season];
            }
        }
    }
}
