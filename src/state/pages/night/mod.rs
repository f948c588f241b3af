//! The host's page of a games night.

mod action;
mod dialog;
mod exhibition;
mod season;

pub use action::NightAction;
pub use dialog::NightDialog;
pub use exhibition::Exhibition;
pub use season::SeasonAction;

use crate::msg;
use crate::rules::{Outcome, Rules, Side};
use crate::state::links::{NightScreen, Route};
use crate::state::night::{
    NameList, NamesBox, NamesError, Night, NightEvent, NightFileError, PendingNames, SCREEN,
    Season, Winner, night_id,
};
use crate::state::page::{Context, Dialog, MenuItem, Needs, Page};
use crate::state::saves::Saved;
use crate::state::table::{Click, Table, TableAction};
use crate::state::text::Message;

const AT_THE_SCREEN: NightDialog = NightDialog::Result(SCREEN);

#[derive(Clone, Debug)]
pub struct NightPage {
    pub night: Saved<Night>,
    pub view: NightScreen,
    pub season: Saved<Season>,
    /// What came of the file that was just chosen.
    pub opened_file: Option<Result<Message, NightFileError>>,
    pub names_box: NamesBox,
    pending: Saved<PendingNames>,
    /// The match on the screen, while that is the view.
    table: Option<Table>,
    dialogs: Vec<NightDialog>,
}

impl NightPage {
    pub fn open(view: NightScreen, cx: &mut Context) -> NightPage {
        if view == NightScreen::Start {
            let mut page = NightPage::open(NightScreen::Boards, cx);
            page.start(cx);
            return page;
        }
        let night = Saved::open_or(Night::new(night_id(cx.draw())), &mut cx.saves);
        let pending: Saved<PendingNames> = Saved::open(&mut cx.saves);
        let game = night.screen_game().filter(|_| view == NightScreen::Match);
        let (table, names_box) = (game.cloned().map(Table::of_match), pending.in_box());
        NightPage {
            night,
            view,
            season: Saved::open(&mut cx.saves),
            opened_file: None,
            names_box,
            pending,
            table,
            dialogs: Vec::new(),
        }
    }

    pub fn dialog(&self) -> Option<NightDialog> {
        self.dialogs.last().copied()
    }

    pub fn names(&self) -> Result<NameList, NamesError> {
        self.names_box.read(self.night.state.people())
    }

    /// The action that enters the result of the match, once it has been seen.
    pub fn screen_result(&self) -> Option<NightAction> {
        let table = self.table.as_ref().filter(|table| table.playback().is_none())?;
        let winner = match table.game().finish()?.outcome() {
            Outcome::Win(Side::South) => Winner::First,
            Outcome::Win(Side::North) => Winner::Second,
            Outcome::Draw => Winner::Neither,
        };
        Some(NightAction::Finish {
            board: SCREEN,
            sitting: self.night.state.sitting(SCREEN)?,
            winner,
        })
    }

    /// Starts the night if it has yet to start, or asks for the names that it lacks.
    fn start(&mut self, cx: &mut Context) {
        let state = &self.night.state;
        let action = match state.attendance() {
            _ if state.has_started() => return,
            0 | 1 => NightAction::Open(NightDialog::Names),
            _ => NightAction::Record(NightEvent::Start),
        };
        self.apply(action, cx);
    }

    fn follow_screen_game(&mut self, cx: &Context) {
        match (&mut self.table, self.night.screen_game()) {
            (Some(table), Some(game)) => table.follow(game.clone(), cx.clock()),
            _ => self.table = None,
        }
    }

    /// As with the fists, back chooses the button on the left and next the one on the right.
    fn start_at_the_screen(&mut self, click: Click, cx: &mut Context) {
        match (self.night.is_playing(), click) {
            (true, Click::Next) => cx.open(Route::Night(NightScreen::Match)),
            (true, Click::Back) => self.close_dialog(),
            (false, _) => {
                let starter = if click == Click::Next { Side::North } else { Side::South };
                self.apply(NightAction::PlayOnScreen { starter }, cx);
            }
        }
    }
}

impl Page for NightPage {
    fn route(&self) -> Route {
        Route::Night(self.view)
    }

    /// During a match it leads to nothing that would give one of its players a move.
    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let rules = self.rules().unwrap_or_default();
        let mut items = vec![MenuItem::dialog(Dialog::HowToPlay(rules)), MenuItem::sheet(rules)];
        items.push(MenuItem::dialog(Dialog::JoinCode));
        items.extend(MenuItem::phones(&cx.room));
        if let Some(table) = &self.table {
            items.extend([Dialog::Moves, Dialog::Greeting].map(MenuItem::dialog));
            items.push(MenuItem::share(table.game(), table.players()));
            items.push(MenuItem::dialog(Dialog::Settings));
            return items;
        }
        items.push(MenuItem::learn(rules));
        items.extend(MenuItem::vote(rules, &cx.room));
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    fn game(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.table.as_ref().map_or(self.night.rules, |table| table.game().rules()))
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { awake: true, ..Needs::of(self.table()) }
    }

    fn unsaved_warning(&self) -> Option<Message> {
        Some(msg!("unsaved-night"))
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let before = Night::clone(&self.night);
        if self.pending.catch_up(&mut cx.saves) {
            self.names_box = self.pending.in_box();
        }
        let season_changed = self.season.catch_up(&mut cx.saves);
        if self.night.catch_up(&mut cx.saves) {
            self.follow_screen_game(cx);
        }
        if self.dialogs.iter().any(|it| it.is_stale(&before, &self.night, season_changed)) {
            self.dialogs.clear();
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        match self.table.as_ref().map(Table::record) {
            Some(game) if self.night.screen_game() != Some(&game) => {
                self.night.change(&mut cx.saves, |night| night.set_screen_game(game));
            }
            None if self.view == NightScreen::Match => cx.open(Route::Night(NightScreen::Boards)),
            _ => {}
        }
    }

    fn rest(&mut self) {
        self.table.iter_mut().for_each(Table::rest);
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        if let Some(table) = &mut self.table {
            table.apply(action, cx.clock());
        }
    }

    fn paste(&mut self, route: Route, cx: &mut Context) {
        if self.table.is_none() {
            cx.open(route);
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        if self.dialog() == Some(AT_THE_SCREEN) {
            self.start_at_the_screen(click, cx);
        } else if let Some(action) = self.table.as_ref().and_then(|table| table.clicked(click)) {
            self.play(action, cx);
        } else if click == Click::Next && !self.night.state.has_started() {
            self.start(cx);
        } else if click == Click::Next && self.night.state.knockout_winner().is_some() {
            self.apply(NightAction::Record(NightEvent::End), cx);
        } else if click == Click::Next {
            let seated =
                self.view == NightScreen::Boards && self.night.state.pair(SCREEN).is_some();
            let action =
                self.screen_result().or(seated.then_some(NightAction::Open(AT_THE_SCREEN)));
            action.into_iter().for_each(|action| self.apply(action, cx));
        }
    }

    fn open_dialogs(&self) -> usize {
        self.dialogs.len()
    }

    fn close_dialog(&mut self) {
        self.dialogs.pop();
    }

    fn dialog_takes_clicks(&self) -> bool {
        self.dialog() == Some(AT_THE_SCREEN)
    }
}
