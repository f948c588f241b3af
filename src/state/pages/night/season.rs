//! What a host does between nights: the next one, the earlier ones, and their files.

use super::NightPage;
use super::dialog::NightDialog;
use crate::state::links::{NightScreen, Route};
use crate::state::night::{
    Night, NightFile, NightFileError, NightId, Season, night_id, season_csv,
};
use crate::state::page::{Context, Download};
use crate::state::saves::encode;

pub(super) const CSV: &str = "text/csv;charset=utf-8";
const JSON: &str = "application/json";

#[derive(Clone, Debug, PartialEq)]
pub enum SeasonAction {
    /// The night on the wall joins the season.
    NewNight,
    /// An earlier night changes places with the one on the wall.
    PutOnWall(NightId),
    Delete(NightId),
    /// At every night.
    Rename {
        name: String,
        typed: String,
    },
    /// From every night.
    Remove(String),
    DownloadTable,
    SaveNight(NightId),
    SaveSeason,
    OpenFile(Result<String, NightFileError>),
}

impl NightPage {
    /// Tonight, or an earlier one.
    pub fn night_by_id(&self, id: NightId) -> Option<&Night> {
        Some(&*self.night).filter(|night| night.id == id).or_else(|| self.season.night(id))
    }

    pub(super) fn apply_to_season(&mut self, action: SeasonAction, cx: &mut Context) {
        match action {
            SeasonAction::NewNight => self.replace_night(self.night.next(night_id(cx.draw())), cx),
            SeasonAction::PutOnWall(id) => {
                if let Some(night) = self.season.night(id).cloned() {
                    self.replace_night(night, cx);
                }
            }
            SeasonAction::Delete(id) => {
                self.season.change(&mut cx.saves, |season| season.take(id));
                self.dialogs = vec![NightDialog::Season];
            }
            SeasonAction::Rename { name, typed } => {
                if self.season.rename_refusal(&self.night, &name, &typed).is_none() {
                    self.change_every_night(|night| night.rename(&name, &typed), cx);
                }
            }
            SeasonAction::Remove(name) => self.change_every_night(|night| night.remove(&name), cx),
            SeasonAction::DownloadTable => {
                let text = season_csv(&self.season.table(&self.night));
                cx.downloads.push(Download { name: "ayo-season.csv", kind: CSV, text });
            }
            SeasonAction::SaveNight(id) => {
                let file = |it| Download { name: "ayo-night.json", kind: JSON, text: encode(it) };
                cx.downloads.extend(self.night_by_id(id).map(file));
            }
            SeasonAction::SaveSeason => {
                let text = NightFile::season_text(&self.season, &self.night);
                cx.downloads.push(Download { name: "ayo-season.json", kind: JSON, text });
            }
            SeasonAction::OpenFile(text) => {
                self.opened_file = Some(text.and_then(|text| NightFile::read(&text)).map(|file| {
                    let (mut season, mut night) =
                        (Season::clone(&self.season), Night::clone(&self.night));
                    let report = file.add_to(&mut season, &mut night, || night_id(cx.draw()));
                    self.store(season, night, cx);
                    report
                }));
                self.dialogs = vec![NightDialog::Season];
            }
        }
    }

    fn replace_night(&mut self, night: Night, cx: &mut Context) {
        let mut season = Season::clone(&self.season);
        season.take(night.id);
        season.keep(Night::clone(&self.night));
        self.store(season, night, cx);
        cx.open(Route::Night(NightScreen::Boards));
    }

    /// The season is written first, as it may now hold the only copy of what was on the wall.
    fn store(&mut self, season: Season, night: Night, cx: &mut Context) {
        cx.saves.ask_to_keep();
        self.season.change(&mut cx.saves, |stored| *stored = season);
        self.night.change(&mut cx.saves, |stored| *stored = night);
    }

    fn change_every_night(&mut self, change: impl Fn(&mut Night), cx: &mut Context) {
        self.season.change(&mut cx.saves, |season| season.nights_mut().for_each(&change));
        self.night.change(&mut cx.saves, change);
        self.dialogs = vec![NightDialog::Season];
    }
}
