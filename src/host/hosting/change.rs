//! What a host does to the night and the season.

use ayo_night::{Imported, Night, NightEvent, NightId, ScreenGame, Season, night_id};

use super::Hosting;
use crate::common::page::Context;
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum NightChange {
    Record(Vec<NightEvent>),
    SetTitle(String),
    SetRules(Rules),
    ShowReminder(bool),
    SetScreenGame(ScreenGame),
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
}

impl Hosting {
    pub fn apply(&mut self, change: NightChange, cx: &mut Context) {
        self.season.catch_up(&mut cx.saves);
        let (night, saves) = (&mut self.night, &mut cx.saves);
        match change {
            NightChange::Record(events) => {
                saves.ask_to_keep();
                night.change(saves, |it| it.record_tonight(events, &self.season, cx.moment.today));
            }
            NightChange::SetTitle(title) => night.change(saves, |it| it.title = title),
            NightChange::SetRules(rules) => night.change(saves, |it| it.rules = rules),
            NightChange::ShowReminder(shown) => night.change(saves, |it| it.reminder = shown),
            NightChange::SetScreenGame(game) => night.change(saves, |it| it.set_screen_game(game)),
            NightChange::NewNight => self.replace_night(self.night.next(night_id(cx.draw())), cx),
            NightChange::PutOnWall(id) => {
                if let Some(night) = self.season.night(id).cloned() {
                    self.replace_night(night, cx);
                }
            }
            NightChange::Delete(id) => _ = self.season.change(saves, |season| season.take(id)),
            NightChange::Rename { name, typed } => {
                if self.season.rename_refusal(night, &name, &typed).is_none() {
                    self.change_every_night(|night| night.rename(&name, &typed), cx);
                }
            }
            NightChange::Remove(name) => self.change_every_night(|night| night.remove(&name), cx),
        }
    }

    pub fn import(&mut self, nights: Vec<Night>, cx: &mut Context) -> Imported {
        let mut season = self.season(&mut cx.saves).clone();
        let mut tonight = Night::clone(&self.night);
        let imported = season.import(nights, &mut tonight, || night_id(cx.draw()));
        self.store(season, tonight, cx);
        imported
    }

    fn replace_night(&mut self, night: Night, cx: &mut Context) {
        let mut season = Season::clone(&self.season);
        season.take(night.id);
        season.keep(Night::clone(&self.night));
        self.store(season, night, cx);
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
    }
}
