//! What a host does at a night.

use super::NightPage;
use super::dialog::NightDialog;
use super::season::{CSV, SeasonAction};
use crate::rules::{Game, Position, Rules, Side};
use crate::state::links::{NightScreen, Route};
use crate::state::night::{
    NamesBox, NamesError, NightEvent, PendingNames, SCREEN, Sitting, Winner,
};
use crate::state::page::{Context, Download};
use crate::state::players::Players;
use crate::state::table::GameRecord;

#[derive(Clone, Debug, PartialEq)]
pub enum NightAction {
    Open(NightDialog),
    SetTitle(String),
    SetRules(Rules),
    ShowReminder(bool),
    TypeNames(String),
    /// The text of a chosen file.
    LoadNames(Result<String, NamesError>),
    ToggleColumn(usize),
    AddNames,
    /// People of earlier nights.
    AddEarlier(Vec<String>),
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
    UndoResult,
    /// Starts a game on the screen, where whoever sat down first is South.
    PlayOnScreen {
        starter: Side,
    },
    DownloadStandings,
    Season(SeasonAction),
}

impl NightPage {
    pub fn apply(&mut self, action: NightAction, cx: &mut Context) {
        let (night, saves) = (&mut self.night, &mut cx.saves);
        match action {
            NightAction::Open(dialog) => {
                let beneath = self.dialogs.iter().take_while(|&&open| open != dialog).count();
                self.dialogs.splice(beneath.., [dialog]);
                self.opened_file = None;
            }
            NightAction::SetTitle(title) => night.change(saves, |night| night.title = title),
            NightAction::SetRules(rules) => night.change(saves, |night| night.rules = rules),
            NightAction::ShowReminder(shown) => night.change(saves, |night| night.reminder = shown),
            NightAction::TypeNames(text) => self.edit_names(|names| names.set_text(&text), cx),
            NightAction::LoadNames(file) => self.edit_names(|names| names.load(file), cx),
            NightAction::ToggleColumn(index) => self.edit_names(|names| names.toggle(index), cx),
            NightAction::AddNames => {
                if let Ok(list) = self.names() {
                    self.record(list.arrivals, cx);
                    self.edit_names(|names| names.set_text(""), cx);
                    self.dialogs.pop();
                }
            }
            NightAction::AddEarlier(mut names) => {
                names.retain(|name| night.state.named(name).is_none());
                self.record(names.into_iter().map(NightEvent::Join).collect(), cx);
                self.dialogs.clear();
            }
            NightAction::Record(event) => _ = self.record(vec![event], cx),
            NightAction::Confirm(event) => {
                let is_removal = matches!(event, NightEvent::Remove(_));
                self.record(vec![event], cx);
                self.dialogs.pop();
                self.dialogs
                    .pop_if(|dialog| is_removal && matches!(dialog, NightDialog::Person(_)));
                // Someone has given up their seat, so there is no result to ask for.
                self.dialogs.pop_if(|dialog| matches!(dialog, NightDialog::Result(_)));
            }
            NightAction::Finish { board, sitting, winner } => {
                if night.state.sitting(board) == Some(sitting) {
                    self.record(vec![NightEvent::Result { board, winner }], cx);
                }
                self.dialogs.clear();
            }
            NightAction::UndoResult => _ = self.record(vec![NightEvent::Undo], cx),
            NightAction::PlayOnScreen { starter } => {
                let Some(pair) = night.state.pair(SCREEN) else { return };
                let names = pair.map(|person| night.state.name(person).to_owned());
                let game = Game::new(night.rules, Position::start(starter));
                let record = GameRecord::new(game, Players { names, ..Players::default() });
                night.change(saves, |night| night.set_screen_game(record));
                cx.open(Route::Night(NightScreen::Match));
            }
            NightAction::DownloadStandings => {
                let (name, text) = ("ayo-standings.csv", night.state.csv());
                cx.downloads.push(Download { name, kind: CSV, text });
            }
            NightAction::Season(action) => self.apply_to_season(action, cx),
        }
        self.follow_screen_game(cx);
    }

    /// Returns whether all were taken.
    pub fn record(&mut self, events: Vec<NightEvent>, cx: &mut Context) -> bool {
        cx.saves.ask_to_keep();
        let (season, today) = (&self.season, cx.moment.today);
        self.night.change(&mut cx.saves, |night| night.record_tonight(events, season, today))
    }

    fn edit_names(&mut self, edit: impl FnOnce(&mut NamesBox), cx: &mut Context) {
        edit(&mut self.names_box);
        if let Ok(list) = self.names() {
            self.pending.change(&mut cx.saves, |pending| *pending = PendingNames::of(&list));
        }
    }
}
