//! Stepping through a game, with a verdict on every move.

mod chart;

pub use chart::Chart;

use crate::engine::coach::{Answer, Query, Standing};
use crate::engine::protocol::WrittenGame;
use crate::msg;
use crate::rules::{Game, Side};
use crate::state::links::{GameLink, Route};
use crate::state::page::{Command, Context, Dialog, MenuItem, Needs, Page, TurningKeys};
use crate::state::players::{Players, Seat};
use crate::state::table::coach::{Advice, CoachAction, CoachedTable, before_last_move};
use crate::state::table::{Caption, Click, Table, TableAction};
use crate::state::text::Message;

#[derive(Clone, Debug)]
pub struct ReviewPage {
    pub game: Game,
    board: CoachedTable,
    /// One for each position, once the first answer has come.
    pub standings: Vec<Standing>,
    pub done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    Coach(CoachAction),
    /// Shows the game after this many moves.
    Seek(usize),
    /// Sows the next move.
    Step,
    TryAgain,
}

impl From<CoachAction> for ReviewAction {
    fn from(action: CoachAction) -> ReviewAction {
        ReviewAction::Coach(action)
    }
}

impl ReviewPage {
    pub fn open(game: Game, players: Players, at: usize, cx: &mut Context) -> ReviewPage {
        let mut table = Table::new(game.clone(), players).scripted(&Side::BOTH);
        table.go_to(cx.within("at", at, 0, game.moves().len()).unwrap_or(0));
        ReviewPage { game, board: CoachedTable::new(table), standings: Vec::new(), done: false }
    }

    pub fn apply(&mut self, action: ReviewAction, cx: &mut Context) {
        match action {
            ReviewAction::Coach(action) => self.board.apply(action, &cx.analyses, cx.clock()),
            ReviewAction::Seek(at) => {
                self.board.put_back();
                self.board.table.go_to(at);
            }
            ReviewAction::Step => {
                self.board.put_back();
                if let Some(&house) = self.game.moves().get(self.at()) {
                    self.board.table.play(house, cx.clock());
                }
            }
            ReviewAction::TryAgain => cx.open(Route::Game(self.retry())),
        }
    }

    pub fn players(&self) -> &Players {
        self.board.table.players()
    }

    /// The game as far as it is shown.
    pub fn so_far(&self) -> &Game {
        self.board.table.game()
    }

    /// How many moves are on the board.
    pub fn at(&self) -> usize {
        self.board.table.game().moves().len()
    }

    /// Where the review has got to, for those who cannot see the chart.
    pub fn place(&self) -> Message {
        let key = self.turning_points().contains(&self.at());
        msg!("review-place", number = self.at(), moves = self.game.moves().len(), key = key)
    }

    /// The numbers, from 1, of the moves that changed the result. Guesses wait for the last proof.
    pub fn turning_points(&self) -> Vec<usize> {
        let known = |pair: &[Standing]| self.done || pair.iter().all(|it| it.value.is_some());
        let pairs = (1..).zip(self.standings.windows(2));
        pairs.filter(|(_, pair)| known(pair) && pair[0].slips_to(&pair[1])).map(|it| it.0).collect()
    }

    pub fn advice(&self, cx: &Context) -> Advice<ReviewAction> {
        if let Some(advice) = self.board.advice(&cx.analyses) {
            return advice;
        }
        let (turning_points, shown) = (self.turning_points(), self.board.table.game());
        let mut advice = match before_last_move(shown) {
            Some((before, house)) => cx.analyses.explain(&before, Some(house), self.players()),
            None => self.summary(turning_points.len(), cx),
        };
        // Words about another house describe the board as it was before this move.
        if let Some(caption) = &mut advice.caption
            && caption.houses.first() != shown.moves().last()
        {
            caption.houses.clear();
        }
        // It follows "Show me", so that a second press of "Next key move" never lands on it.
        if turning_points.contains(&self.at()) && !advice.offers.is_empty() {
            advice = advice.offer(msg!("review-try-again"), ReviewAction::TryAgain);
        }
        match turning_points.into_iter().find(|&number| number > self.at()) {
            Some(next) => advice.urge(msg!("review-next-key"), ReviewAction::Seek(next)),
            None => advice,
        }
    }

    /// A game of its own from just before this move, or just after it if it was the computer's.
    fn retry(&self) -> GameLink {
        let (mut game, players) = (self.board.table.game().clone(), self.players_here());
        if game.moves().last().is_some_and(|house| players.seat(house.owner()) == Seat::Here) {
            game.undo();
        }
        GameLink::apart(game, players)
    }

    /// A friend elsewhere takes no part in what is tried here.
    fn players_here(&self) -> Players {
        Players {
            opponent: Seat::of(self.players().opponent.level(), false),
            ..self.players().clone()
        }
    }

    fn summary(&self, moves: usize, cx: &Context) -> Advice<ReviewAction> {
        let proved = self.standings.iter().all(|standing| standing.value.is_some());
        let headline = match (self.done, proved) {
            (false, _) => msg!("review-working"),
            (true, true) => msg!("review-proved", moves = moves),
            (true, false) => msg!("review-estimated", moves = moves),
        };
        let mut advice = Advice::new(headline, Some(Caption::new(msg!("review-help"), &[])));
        advice.remarks.extend(self.done.then(|| cx.analyses.assurance(proved)));
        advice
    }
}

impl Page for ReviewPage {
    fn route(&self) -> Route {
        Route::Review { game: self.game.clone(), players: self.players().clone(), at: self.at() }
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        let setup = Some(self.board.table.setup());
        MenuItem::ending(vec![
            MenuItem { label: msg!("new-game"), command: Command::NewGame(setup) },
            MenuItem::share(&self.game, self.players()),
            MenuItem::dialog(Dialog::HowToPlay(self.game.rules())),
        ])
    }

    fn way_out(&self) -> Route {
        Route::Game(GameLink::apart(self.game.clone(), self.players().clone()))
    }

    fn table(&self) -> Option<&Table> {
        Some(self.board.shown())
    }

    fn needs(&self, cx: &Context) -> Needs {
        let before = before_last_move(self.board.table.game());
        Needs {
            background: (!self.done).then(|| Query::Review(WrittenGame::of(&self.game))),
            study: before.and_then(|(before, _)| cx.analyses.query(&before)),
            ..Needs::of(self.table())
        }
    }

    fn rest(&mut self) {
        self.board.rest();
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        self.board.play(action, cx.clock());
    }

    fn hear(&mut self, query: &Query, answer: Answer) {
        if let Answer::Review { standings, done } = answer
            && query.game().as_ref() == Some(&self.game)
        {
            (self.standings, self.done) = (standings, done);
        }
    }

    fn turning_keys(&self) -> TurningKeys {
        TurningKeys::Arrows
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        let action = match (click, self.board.is_showing_a_line()) {
            (Click::Back, false) => Some(ReviewAction::Seek(self.at().saturating_sub(1))),
            (Click::Next, _) if self.board.shown().playback().is_some() => {
                Some(CoachAction::Skip.into())
            }
            (Click::Next, false) => Some(ReviewAction::Step),
            (_, true) => self.advice(cx).clicked(click),
        };
        action.into_iter().for_each(|action| self.apply(action, cx));
    }

    fn escape(&mut self) -> bool {
        self.board.put_back()
    }
}
