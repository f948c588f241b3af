//! Playing both sides with every house's value on show, from any position.

mod draft;

pub use draft::Draft;

use crate::msg;
use crate::rules::{Game, House, Position};
use crate::state::links::{GameLink, Route};
use crate::state::page::{Command, Context, Dialog, MenuItem, Needs, Page};
use crate::state::players::{Players, Seat};
use crate::state::table::coach::{Advice, Badge, CoachAction, CoachedTable};
use crate::state::table::{Click, Table, TableAction};

#[derive(Clone, Debug)]
pub struct ExplorePage {
    pub board: CoachedTable,
    /// The playable house that was last pointed at, which is the one explained.
    asked: Option<House>,
    /// It outlasts its dialog, until the board moves on from the position that it began as.
    draft: (Position, Draft),
    drafting: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreAction {
    Coach(CoachAction),
    OpenDraft,
    ChangeDraft(Box<Draft>),
    UseDraft,
    PlayFromHere,
}

impl From<CoachAction> for ExploreAction {
    fn from(action: CoachAction) -> ExploreAction {
        ExploreAction::Coach(action)
    }
}

impl ExplorePage {
    /// Two friends keep their names. Nobody is "you", because one person plays both sides.
    pub fn open(game: Game, from: Players) -> ExplorePage {
        let names = if from.opponent.level().is_none() { from.names } else { Default::default() };
        let draft = (game.position(), Draft::of(game.rules(), game.position()));
        let table = Table::new(game, Players { near: from.near, opponent: Seat::Here, names });
        ExplorePage { board: CoachedTable::new(table), asked: None, draft, drafting: false }
    }

    pub fn apply(&mut self, action: ExploreAction, cx: &mut Context) {
        let game = self.board.table.game();
        match action {
            ExploreAction::Coach(action) => self.board.apply(action, &cx.analyses, cx.clock()),
            ExploreAction::OpenDraft => {
                if self.draft.0 != game.position() {
                    self.draft = (game.position(), Draft::of(game.rules(), game.position()));
                }
                self.drafting = true;
            }
            ExploreAction::ChangeDraft(draft) => self.draft.1 = *draft,
            ExploreAction::UseDraft => {
                if let Ok(position) = self.draft.1.position() {
                    let players = self.board.table.players().clone();
                    *self = ExplorePage::open(Game::new(self.draft.1.rules, position), players);
                }
            }
            ExploreAction::PlayFromHere => cx.ask(Command::PlayFrom(game.clone())),
        }
    }

    /// The position in the open dialog.
    pub fn draft(&self) -> Option<&Draft> {
        self.drafting.then_some(&self.draft.1)
    }

    pub fn advice(&self, cx: &Context) -> Advice<ExploreAction> {
        let (table, game, analyses) = (&self.board.table, self.board.table.game(), &cx.analyses);
        if let Some(advice) = self.board.advice(analyses) {
            return advice;
        }
        if !table.awaits_choice() {
            return Advice::of_table(table);
        }
        let house = self.asked.or(analyses.best(game));
        let mut advice = analyses.explain(game, house, table.players()).unless_refused(table);
        advice.badges =
            analyses.study(game).iter().flat_map(|it| &it.lines).map(Badge::of).collect();
        if advice.badges.iter().any(|badge| badge.kind == "guess") {
            advice.remarks.push(msg!("explore-guesses"));
        }
        advice.offer(msg!("explore-play"), ExploreAction::PlayFromHere)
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

    fn settle(&mut self, _: &mut Context) {
        let table = &self.board.table;
        let still_playable = self.asked.filter(|&house| table.game().try_move(house).is_ok());
        self.asked = table.preview().map(|preview| preview.from).or(still_playable);
    }

    fn rest(&mut self) {
        self.board.rest();
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        self.board.play(action, cx.clock());
    }

    fn paste(&mut self, route: Route, cx: &mut Context) {
        match route {
            Route::Game(GameLink { game, .. }) | Route::Explore { game, .. } => {
                *self = ExplorePage::open(game, Players::default());
            }
            other => cx.open(other),
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        match self.board.shown().clicked(click) {
            Some(action) => self.play(action, cx),
            None => self.advice(cx).clicked(click).into_iter().for_each(|it| self.apply(it, cx)),
        }
    }

    fn escape(&mut self) -> bool {
        self.board.put_back()
    }

    fn open_dialogs(&self) -> usize {
        self.drafting.into()
    }

    fn close_dialog(&mut self) {
        self.drafting = false;
    }
}
