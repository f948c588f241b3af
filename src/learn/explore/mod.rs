//! Playing both sides with every house's margin on show, from any position.

mod badges;
mod draft;
mod lines;
#[cfg(feature = "app")]
mod view;

pub use draft::Draft;
pub use lines::SideLines;

use crate::common::links::{GameLink, Route};
use crate::common::page::{
    Command, Context, Dialog, Event, Input, MenuItem, Needs, OwnAction, Page,
};
use crate::common::players::{Players, Seat};
use crate::common::saves::Saved;
use crate::common::table::coach::{Advice, CoachAction, CoachedTable};
use crate::common::table::{Click, GameRecord, Table, TableAction};
use crate::msg;
use crate::rules::{Game, House, IllegalMove, Position};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct ExplorePage {
    pub board: CoachedTable,
    /// The playable house that was last pointed at, which is the one explained.
    asked: Option<House>,
    /// It outlasts its dialog, until the board moves on from the position that it began as.
    draft: (Position, Draft),
    lines: SideLines,
    saved_lines: Saved<SideLines>,
    pub dialog: Option<ExploreDialog>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExploreDialog {
    Position,
    Lines,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreAction {
    Coach(CoachAction),
    OpenDraft,
    ChangeDraft(Box<Draft>),
    UseDraft,
    OpenLines,
    /// Goes to the end of one of the lines that have been tried.
    Follow(usize),
    PlayFromHere,
}

impl OwnAction for ExploreAction {}

impl From<CoachAction> for ExploreAction {
    fn from(action: CoachAction) -> ExploreAction {
        ExploreAction::Coach(action)
    }
}

impl ExplorePage {
    /// Two friends keep their names. Nobody is "you", because one person plays both sides.
    pub fn open(game: Game, from: Players, cx: &mut Context) -> ExplorePage {
        let names = if from.opponent.level().is_none() { from.names } else { Default::default() };
        let draft = (game.position(), Draft::of(game.rules(), game.position()));
        let saved_lines: Saved<SideLines> = Saved::open(&mut cx.saves);
        let lines = saved_lines.around(&game);
        let table = Table::new(game, Players { near: from.near, opponent: Seat::Here, names });
        ExplorePage {
            board: CoachedTable::new(table),
            asked: None,
            draft,
            lines,
            saved_lines,
            dialog: None,
        }
    }

    pub fn apply(&mut self, action: ExploreAction, cx: &mut Context) {
        let game = self.board.table.game();
        match action {
            ExploreAction::Coach(action) => self.board.apply(action, &cx.analyses, cx.clock()),
            ExploreAction::OpenDraft => {
                if self.draft.0 != game.position() {
                    self.draft = (game.position(), Draft::of(game.rules(), game.position()));
                }
                self.dialog = Some(ExploreDialog::Position);
            }
            ExploreAction::ChangeDraft(draft) => self.draft.1 = *draft,
            ExploreAction::UseDraft => {
                let players = self.board.table.players().clone();
                if let Ok(position) = self.draft.1.position(&players) {
                    *self = ExplorePage::open(Game::new(self.draft.1.rules, position), players, cx);
                }
            }
            ExploreAction::OpenLines => self.dialog = Some(ExploreDialog::Lines),
            ExploreAction::Follow(index) => {
                if let Some(line) = self.lines().into_iter().nth(index) {
                    let record = GameRecord::new(line, self.board.table.players().clone());
                    (self.board, self.dialog) = (CoachedTable::new(Table::resume(record)), None);
                }
            }
            ExploreAction::PlayFromHere => cx.ask(Command::play_from(game.clone())),
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft.1
    }

    pub fn lines(&self) -> Vec<Game> {
        self.lines.games(self.board.table.game())
    }

    pub fn advice(&self, cx: &Context) -> Advice<ExploreAction> {
        let (table, game) = (&self.board.table, self.board.table.game());
        if let Some(advice) = self.board.advice(&cx.analyses) {
            return advice;
        }
        let mut advice =
            if table.awaits_choice() { self.margins(cx) } else { Advice::of_table(table) };
        if table.playback().is_none() && self.lines.lead_away_from(game) {
            advice = advice.offer(msg!("explore-lines"), ExploreAction::OpenLines);
        }
        advice
    }

    fn margins(&self, cx: &Context) -> Advice<ExploreAction> {
        let (table, game, analyses) = (&self.board.table, self.board.table.game(), &cx.analyses);
        let house = self.asked.or(analyses.best(game));
        let mut advice = analyses.explain(game, house, table.players()).unless_refused(table);
        let lines = analyses.study(game).map_or(&[][..], |study| &study.lines);
        let is_endless = |&house: &House| game.try_move(house).err() == Some(IllegalMove::Endless);
        let endless = game.position().to_move().houses().filter(is_endless).map(badges::endless);
        advice.badges = lines.iter().map(badges::margin).chain(endless).collect();
        if lines.iter().any(|line| line.margin.is_none()) {
            advice.remarks = vec![msg!("explore-guesses")];
        } else if !lines.is_empty() && self.asked.is_none() {
            advice.remarks = vec![msg!("explore-margins")];
        }
        advice.offer(msg!("explore-play"), ExploreAction::PlayFromHere)
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        self.board.play(action, cx.clock());
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        match self.board.shown().clicked(click) {
            Some(action) => self.play(action, cx),
            None => self.advice(cx).clicked(click).into_iter().for_each(|it| self.apply(it, cx)),
        }
    }

    fn paste(&mut self, route: Route, cx: &mut Context) {
        match route {
            Route::Game(GameLink { game, .. }) | Route::Explore { game, .. } => {
                *self = ExplorePage::open(game, Players::default(), cx);
            }
            other => cx.open(other),
        }
    }
}

impl Page for ExplorePage {
    fn route(&self) -> Route {
        let table = &self.board.table;
        Route::Explore { game: table.game().clone(), players: table.players().clone() }
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        let (game, players) = (self.board.table.game(), self.board.table.players());
        MenuItem::ending(vec![
            MenuItem::share(game, players),
            MenuItem::dialog(Dialog::Paste(game.rules())),
            MenuItem::dialog(Dialog::HowToPlay(game.rules())),
        ])
    }

    fn table(&self) -> Option<&Table> {
        Some(self.board.shown())
    }

    fn needs(&self, cx: &Context) -> Needs {
        Needs { study: cx.analyses.query(self.board.table.game()), ..Needs::of(self.table()) }
    }

    fn settle(&mut self, cx: &mut Context) {
        let table = &self.board.table;
        self.lines.add(table.game());
        // The address already holds the line on the board.
        if self.lines.lead_away_from(table.game()) && *self.saved_lines != self.lines {
            self.saved_lines.change(&mut cx.saves, |saved| *saved = self.lines.clone());
        }
        let still_playable = self.asked.filter(|&house| table.game().try_move(house).is_ok());
        self.asked = table.preview().map(|preview| preview.from).or(still_playable);
    }

    fn input(&self) -> Input {
        Input {
            dialogs: self.dialog.is_some().into(),
            takes_pastes: true,
            ..Input::of(self.table())
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::Covered => self.board.stop_showing(),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::Escape => self.board.escape(),
            Event::Paste(route) => self.paste(route, cx),
            Event::CloseDialog => self.dialog = None,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
