//! Stepping through a game, with a verdict on every move.

mod chart;
#[cfg(feature = "app")]
mod view;

pub use chart::Chart;

use super::assessment::{Assessment, Mark};
use crate::common::course::idea_title;
use crate::common::links::{GameLink, Route, StrategyLink};
use crate::common::page::{
    Context, Dialog, Event, Input, MenuItem, Needs, OwnAction, Page, TurningKeys,
};
use crate::common::players::{Players, Seat};
use crate::common::table::coach::{Advice, CoachAction, CoachedTable, Offer, before_last_move};
use crate::common::table::{Caption, Click, Table};
use crate::common::text::Message;
use crate::engine::coach::{Answer, Query, SLIP, Standing};
use crate::engine::strategy::{Idea, missed_idea};
use crate::engine::{Value, WrittenGame};
use crate::msg;
use crate::rules::{Game, House, Position, Side};

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

#[derive(Clone, Debug)]
pub struct ReviewPage {
    pub game: Game,
    board: CoachedTable,
    /// One for each position, once the first answer has come.
    pub standings: Vec<Standing>,
    pub done: bool,
    /// Empty until the review is done.
    pub assessment: Assessment,
    /// They stay where they are, even if a longer look corrects a mark.
    key_moves: Vec<usize>,
    listing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    Coach(CoachAction),
    /// Shows the game after this many moves.
    Seek(usize),
    /// Sows the next move.
    Step,
    TryAgain,
    OpenLesson(Idea),
    OpenList,
}

impl OwnAction for ReviewAction {}

impl From<CoachAction> for ReviewAction {
    fn from(action: CoachAction) -> ReviewAction {
        ReviewAction::Coach(action)
    }
}

impl ReviewPage {
    pub fn open(game: Game, players: Players, at: usize, cx: &mut Context) -> ReviewPage {
        let mut table = Table::new(game.clone(), players).scripted(&Side::BOTH);
        table.go_to(cx.within("at", at, 0, game.moves().len()).unwrap_or(0));
        let (board, (standings, assessment, key_moves)) =
            (CoachedTable::new(table), Default::default());
        ReviewPage { game, board, standings, done: false, assessment, key_moves, listing: false }
    }

    pub fn apply(&mut self, action: ReviewAction, cx: &mut Context) {
        self.listing = action == ReviewAction::OpenList;
        match action {
            ReviewAction::OpenList => {}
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
            ReviewAction::OpenLesson(idea) => {
                cx.open(Route::Strategy(StrategyLink::to(self.game.rules(), idea)));
            }
        }
    }

    pub fn players(&self) -> &Players {
        self.board.table.players()
    }

    /// How many moves are on the board.
    pub fn at(&self) -> usize {
        self.board.table.game().moves().len()
    }

    /// Where the review has got to, for those who cannot see the chart.
    pub fn place(&self) -> Message {
        let key = self.key_moves().contains(&self.at());
        msg!("review-place", number = self.at(), moves = self.game.moves().len(), key = key)
    }

    pub fn key_moves(&self) -> Vec<usize> {
        self.key_moves.clone()
    }

    /// How far ahead the near player stands in each position with best play, and whether that is
    /// proved.
    pub fn leads(&self) -> Vec<(i8, bool)> {
        let lead = |(standing, position): (&Standing, &Position)| {
            let sign = if position.to_move() == self.players().near { 1 } else { -1 };
            (sign * standing.seeds(), standing.margin.is_some())
        };
        self.standings.iter().zip(self.game.positions()).map(lead).collect()
    }

    pub fn advice(&self, cx: &Context) -> Advice<ReviewAction> {
        if let Some(advice) = self.board.advice(&cx.analyses) {
            return advice;
        }
        let mut advice = match before_last_move(self.board.table.game()) {
            Some((before, house)) => self.explain(&before, house, cx),
            None => self.summary(cx),
        };
        // It follows "Show me", so that a second press of "Next key move" never lands on it.
        if self.at() > 0 {
            advice = advice.offer(msg!("review-try-again"), ReviewAction::TryAgain);
        }
        match self.key_moves().into_iter().find(|&number| number > self.at()) {
            Some(next) => advice.urge(msg!("review-next-key"), ReviewAction::Seek(next)),
            None => advice,
        }
    }

    fn explain(&self, before: &Game, house: House, cx: &Context) -> Advice<ReviewAction> {
        let mut advice = cx.analyses.explain_played(before, house, self.players());
        advice.link = self.idea_missed_by(before, house, cx).map(|idea| Offer {
            label: msg!("review-lesson", idea = idea_title(idea)),
            action: ReviewAction::OpenLesson(idea),
            primary: false,
        });
        if advice.caption.is_some() && advice.remarks.is_empty() && advice.link.is_none() {
            advice.remarks.extend(self.outlook(house.owner()));
        }
        advice
    }

    /// The lesson that would have led a person from this mistake to a good house.
    fn idea_missed_by(&self, before: &Game, house: House, cx: &Context) -> Option<Idea> {
        let study = cx.analyses.finished(before)?;
        let is_mistake = self.assessment.moves.get(before.moves().len())?.mark() > Mark::Good;
        if !is_mistake || self.players().seat(house.owner()).level().is_some() {
            return None;
        }
        let good = study.lines.iter().filter(|line| !study.is_worse(line));
        let good = Vec::from_iter(good.map(|line| line.house()));
        missed_idea(before.rules(), &before.position(), house, &good)
    }

    /// Who can win now. A finished game has its score, and a win that `mover` kept has been said.
    fn outlook(&self, mover: Side) -> Option<Message> {
        let playing = self.board.table.game().finish().is_none();
        let standing = self.standings.get(self.at()).filter(|_| self.done && playing)?;
        let guess = Value::of_lead((standing.seeds() / SLIP as i8).into());
        let leader = winner(standing.value.unwrap_or(guess), mover.opponent());
        let outlook = match standing.value {
            Some(Value::Loss) => return None,
            Some(_) => msg!("review-outlook"),
            None => msg!("review-outlook.estimate"),
        };
        let player = self.players().player(leader.unwrap_or(mover));
        Some(outlook.with("level", leader.is_none()).with("leader", player))
    }

    /// A game of its own from just before this move, or just after it if it was the computer's
    /// and left anything to play.
    fn retry(&self) -> GameLink {
        let (mut game, players) = (self.board.table.game().clone(), self.players_here());
        let is_own = |house: &House| players.seat(house.owner()) == Seat::Here;
        if game.finish().is_some() && !game.moves().last().is_some_and(is_own) {
            game.undo();
        }
        if game.moves().last().is_some_and(is_own) {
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

    fn summary(&self, cx: &Context) -> Advice<ReviewAction> {
        let moves = self.assessment.moves.iter().filter(|it| it.changes_result).count();
        let decided = self.standings.iter().all(|standing| standing.value.is_some());
        let starter = self.game.start().to_move();
        let winner = self.standings.first().and_then(|first| winner(first.value?, starter));
        let headline = match (self.done, decided, winner) {
            (false, ..) => msg!("review-working"),
            (_, true, Some(side)) if moves == 0 => {
                msg!("review-won-from-the-start", winner = self.players().player(side))
            }
            (_, true, _) => msg!("review-proved", moves = moves),
            (_, false, _) => msg!("review-estimated", moves = moves),
        };
        let help = msg!("review-help", moves = self.key_moves().len());
        let mut advice = Advice::new(headline, self.done.then(|| Caption::new(help, &[])));
        let counted = self.standings.iter().all(|standing| standing.margin.is_some());
        advice.remarks.extend(self.done.then(|| match (decided, counted) {
            (true, false) => msg!("review-partly-proved"),
            _ => cx.analyses.assurance(counted),
        }));
        advice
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

    fn take_answer(&mut self, query: &Query, answer: Answer) {
        if let Answer::Review { standings, done } = answer
            && query.game().as_ref() == Some(&self.game)
        {
            if done {
                self.assessment = Assessment::of(&self.game, &standings);
                self.key_moves = self.assessment.key_moves(self.players());
            }
            (self.standings, self.done) = (standings, done);
        }
    }
}

/// Who can force a win, where `value` is for `mover`.
fn winner(value: Value, mover: Side) -> Option<Side> {
    match value {
        Value::Win => Some(mover),
        Value::Draw => None,
        Value::Loss => Some(mover.opponent()),
    }
}

impl Page for ReviewPage {
    fn route(&self) -> Route {
        Route::Review { game: self.game.clone(), players: self.players().clone(), at: self.at() }
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        MenuItem::ending(vec![
            MenuItem::new_game(self.board.table.setup()),
            MenuItem::explore(self.board.table.game(), self.players()),
            MenuItem::share(&self.game, self.players()),
            MenuItem::dialog(Dialog::HowToPlay(self.game.rules())),
        ])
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

    fn settle(&mut self, cx: &mut Context) {
        if let Some((before, house)) = before_last_move(self.board.table.game())
            && let Some(study) = cx.analyses.finished(&before)
            && let Some(assessed) = self.assessment.moves.get_mut(before.moves().len())
        {
            assessed.correct(study, house);
        }
    }

    fn input(&self) -> Input {
        Input {
            dialogs: self.listing.into(),
            turning_keys: TurningKeys::Arrows,
            ..Input::of(self.table())
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::Covered => self.board.stop_showing(),
            Event::Table(action) => self.board.play(action, cx.clock()),
            Event::Click(click) => self.click(click, cx),
            Event::Escape => self.board.escape(),
            Event::Answer(query, answer) => self.take_answer(&query, answer),
            Event::CloseDialog => self.listing = false,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
