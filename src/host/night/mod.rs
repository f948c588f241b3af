//! The host's page of a games night.

mod action;
mod dialog;
mod exhibition;
mod remarks;
mod season;
#[cfg(feature = "app")]
mod view;

pub use action::NightAction;
pub use dialog::NightDialog;
pub use exhibition::Exhibition;
pub use remarks::remarks;
pub use season::SeasonAction;

use ayo_night::{
    Arrival, ListedName, NameList, NamesBox, NamesError, Night, NightEvent, PendingNames, SCREEN,
    Season, Winner,
};

use super::hosting::{Hosting, Imported, NightChange, NightFileError, record_of, screen_game_of};
use crate::common::links::{NightScreen, Route};
use crate::common::page::{Context, Dialog, Event, Input, MenuItem, Needs, Page};
use crate::common::saves::Saved;
use crate::common::table::{Click, Table, TableAction};
use crate::msg;
use crate::rules::{Outcome, Side};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

const AT_THE_SCREEN: NightDialog = NightDialog::Result(SCREEN);

#[derive(Clone, Debug)]
pub struct NightPage {
    /// Copies of what [`Hosting`] owns, as this page last saw them.
    pub night: Night,
    pub view: NightScreen,
    pub season: Season,
    /// What came of the file that was just chosen.
    pub opened_file: Option<Result<Imported, NightFileError>>,
    pub names_box: NamesBox,
    /// Names on the list that are not the people whom they are spelt like.
    pub strangers: std::collections::BTreeSet<String>,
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
        let (night, season) =
            Hosting::with(cx, |it, cx| (it.night().clone(), it.season(&mut cx.saves).clone()));
        let pending: Saved<PendingNames> = Saved::open(&mut cx.saves);
        let game = night.screen_game().filter(|_| view == NightScreen::Match);
        let (table, names_box) =
            (game.cloned().map(record_of).map(Table::of_match), pending.in_box());
        NightPage {
            night,
            view,
            season,
            opened_file: None,
            names_box,
            strangers: Default::default(),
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

    pub fn listed(&self, list: &NameList) -> Vec<ListedName> {
        self.season.recognise(&list.names, &self.night)
    }

    /// Everyone on the list who is not here already.
    pub fn arrivals(&self, list: &NameList) -> Vec<Arrival> {
        let is_here = |person: usize| self.night.state.people()[person].present;
        let arrival = |ListedName { name, known }| match known {
            // Two people at one night cannot have one name.
            Some(known)
                if !self.strangers.contains(&name) || self.night.state.named(&name).is_some() =>
            {
                (!known.tonight.is_some_and(is_here)).then(|| known.into())
            }
            _ => Some(Arrival { name, id: None }),
        };
        self.listed(list).into_iter().filter_map(arrival).collect()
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
            (Some(table), Some(game)) => table.follow(record_of(game.clone()), cx.clock()),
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

    fn catch_up(&mut self, cx: &mut Context) {
        if self.pending.catch_up(&mut cx.saves) {
            self.names_box = self.pending.in_box();
        }
        self.follow_others(cx);
    }

    fn change(&mut self, change: NightChange, cx: &mut Context) {
        Hosting::with(cx, |hosting, cx| hosting.apply(change, cx));
        self.copy_night(cx);
    }

    /// Returns the night as it was, and whether the season has changed.
    fn copy_night(&mut self, cx: &mut Context) -> (Night, bool) {
        Hosting::with(cx, |hosting, cx| {
            let season = hosting.season(&mut cx.saves);
            let season_changed = *season != self.season;
            if season_changed {
                self.season = season.clone();
            }
            (std::mem::replace(&mut self.night, hosting.night().clone()), season_changed)
        })
    }

    /// Takes up what a phone or another tab has changed.
    fn follow_others(&mut self, cx: &mut Context) {
        let (before, season_changed) = self.copy_night(cx);
        if before != self.night {
            self.follow_screen_game(cx);
        }
        if self.dialogs.iter().any(|it| it.is_stale(&before, &self.night, season_changed)) {
            self.dialogs.clear();
        }
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        if let Some(table) = &mut self.table {
            table.apply(action, cx.clock());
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

    fn paste(&mut self, route: Route, cx: &mut Context) {
        if self.table.is_none() {
            cx.open(route);
        }
    }

    fn close_dialog(&mut self) {
        self.dialogs.pop();
    }
}

impl Page for NightPage {
    fn route(&self) -> Route {
        Route::Night(self.view)
    }

    /// During a match it leads to nothing that would give one of its players a move.
    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let rules = self.input().rules.unwrap_or_default();
        let mut items = vec![MenuItem::dialog(Dialog::HowToPlay(rules)), MenuItem::sheet(rules)];
        items.push(MenuItem::dialog(Dialog::JoinCode));
        items.extend(MenuItem::phones(cx));
        if let Some(table) = &self.table {
            items.extend(
                [Dialog::Moves { with_studies: false }, Dialog::Greeting].map(MenuItem::dialog),
            );
            items.push(MenuItem::share(table.game(), table.players()));
            items.push(MenuItem::dialog(Dialog::Settings));
            return items;
        }
        let courses = [MenuItem::learn(rules), MenuItem::how_to_win(Some(rules))];
        items.extend(courses.map(MenuItem::presented));
        items.extend(MenuItem::vote(rules, cx));
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    fn game(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs {
            unsaved_warning: Some(msg!("unsaved-night")),
            awake: true,
            ..Needs::of(self.table())
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.follow_others(cx);
        match self.table.as_ref().map(|table| screen_game_of(table.record())) {
            Some(game) if self.night.screen_game() != Some(&game) => {
                self.change(NightChange::SetScreenGame(game), cx);
            }
            None if self.view == NightScreen::Match => cx.open(Route::Night(NightScreen::Boards)),
            _ => {}
        }
    }

    fn input(&self) -> Input {
        Input {
            dialogs: self.dialogs.len(),
            dialog_takes_clicks: self.dialog() == Some(AT_THE_SCREEN),
            rules: Some(self.table.as_ref().map_or(self.night.rules, |table| table.game().rules())),
            takes_pastes: true,
            ..Input::of(self.table())
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp => self.catch_up(cx),
            Event::Covered => self.table.iter_mut().for_each(Table::stop_showing),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::Paste(route) => self.paste(route, cx),
            Event::CloseDialog => self.close_dialog(),
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
