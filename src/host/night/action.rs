//! What a host does at a night.

use ayo_night::{
    Arrival, NamesBox, NamesError, NightEvent, NightSetting, PendingNames, SCREEN, ScreenGame,
    Sitting, Winner,
};

use super::NightPage;
use super::dialog::NightDialog;
use super::season::{CSV, SeasonAction};
use crate::common::links::{NightScreen, Route};
use crate::common::page::{Context, Download, OwnAction};
use crate::host::hosting::NightChange;
use crate::rules::{Game, Position, Rules, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum NightAction {
    Open(NightDialog),
    SetTitle(String),
    SetRules(Rules),
    ShowReminder(bool),
    /// Makes this change, and leaves the dialog open.
    Change(NightChange),
    TypeNames(String),
    /// The text of a chosen file.
    LoadNames(Result<String, NamesError>),
    ToggleColumn(usize),
    /// A name on the list is, or is not, the person whom it is spelt like.
    ToggleLookalike(String),
    /// A name that the list leaves out is wanted after all.
    AddLeftOut(String),
    AddNames,
    /// People of earlier nights.
    AddEarlier(Vec<Arrival>),
    /// Records this and leaves the dialog open.
    Record(NightEvent),
    /// Records this and closes the dialog.
    Confirm(NightEvent),
    /// Names the sitting, so that it is dropped if another tab has reseated the board.
    Finish {
        board: usize,
        sitting: Sitting,
        winner: Winner,
    },
    Undo,
    /// Starts a game on the screen, where whoever sat down first is South.
    PlayOnScreen {
        starter: Side,
    },
    DownloadStandings,
    Season(SeasonAction),
}

impl OwnAction for NightAction {}

impl NightPage {
    pub fn apply(&mut self, action: NightAction, cx: &mut Context) {
        let night = &self.night;
        match action {
            NightAction::Open(dialog) => {
                let beneath = self.dialogs.iter().take_while(|&&open| open != dialog).count();
                self.dialogs.splice(beneath.., [dialog]);
                self.opened_file = None;
            }
            NightAction::SetTitle(title) => {
                self.change(NightChange::Set(NightSetting::Title(title)), cx)
            }
            NightAction::SetRules(rules) => {
                self.change(NightChange::Set(NightSetting::Rules(rules)), cx)
            }
            NightAction::ShowReminder(shown) => {
                self.change(NightChange::Set(NightSetting::Reminder(shown)), cx)
            }
            NightAction::Change(change) => self.change(change, cx),
            NightAction::TypeNames(text) => self.edit_names(|names| names.set_text(&text), cx),
            NightAction::LoadNames(file) => self.edit_names(|names| names.load(file), cx),
            NightAction::ToggleColumn(index) => self.edit_names(|names| names.toggle(index), cx),
            NightAction::ToggleLookalike(name) => {
                if !self.strangers.remove(&name) {
                    self.strangers.insert(name);
                }
            }
            NightAction::AddLeftOut(name) => self.edit_names(|names| names.want(name), cx),
            NightAction::AddNames => {
                if let Ok(list) = self.names() {
                    self.change(NightChange::Admit(self.arrivals(&list)), cx);
                    self.strangers.clear();
                    self.edit_names(|names| names.set_text(""), cx);
                    self.dialogs.pop();
                }
            }
            NightAction::AddEarlier(people) => {
                self.change(NightChange::Admit(people), cx);
                self.dialogs.clear();
            }
            NightAction::Record(event) => self.record(event, cx),
            NightAction::Confirm(event) => {
                let is_removal = matches!(event, NightEvent::Remove(_));
                self.record(event, cx);
                self.dialogs.pop();
                self.dialogs
                    .pop_if(|dialog| is_removal && matches!(dialog, NightDialog::Person(_)));
                // Someone has given up their seat, so there is no result to ask for.
                self.dialogs.pop_if(|dialog| matches!(dialog, NightDialog::Result(_)));
            }
            NightAction::Finish { board, sitting, winner } => {
                if night.state.sitting(board) == Some(sitting) {
                    self.record(NightEvent::Result { board, winner }, cx);
                }
                self.dialogs.clear();
            }
            NightAction::Undo => self.change(NightChange::Undo, cx),
            NightAction::PlayOnScreen { starter } => {
                let Some(pair) = night.state.pair(SCREEN) else { return };
                let names = pair.map(|person| night.state.name(person).to_owned());
                let game = Game::new(night.rules, Position::start(starter));
                self.change(
                    NightChange::SetScreenGame(ScreenGame { game, undone: Vec::new(), names }),
                    cx,
                );
                cx.open(Route::Night(NightScreen::Match));
            }
            NightAction::DownloadStandings => {
                let (name, text) = ("ayo-standings.csv", night.state.csv());
                cx.ask(Download { name, kind: CSV, text });
            }
            NightAction::Season(action) => self.apply_to_season(action, cx),
        }
        self.follow_screen_game(cx);
    }

    fn record(&mut self, event: NightEvent, cx: &mut Context) {
        self.change(NightChange::Record(event), cx);
    }

    fn edit_names(&mut self, edit: impl FnOnce(&mut NamesBox), cx: &mut Context) {
        edit(&mut self.names_box);
        if let Ok(list) = self.names() {
            self.pending.change(&mut cx.saves, |pending| *pending = PendingNames::of(&list));
        }
    }
}
