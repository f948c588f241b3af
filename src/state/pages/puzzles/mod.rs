//! The puzzles: the day's, and the list of them all.

mod attempt;

pub use attempt::{Attempt, Stage};

use crate::engine::coach::{Answer, Query};
use crate::engine::puzzles::{self, Grade, Puzzle};
use crate::msg;
use crate::rules::Rules;
use crate::state::Timestamp;
use crate::state::links::Route;
use crate::state::page::{Context, Dialog, MenuItem, Needs, Page};
use crate::state::table::coach::{Advice, CoachAction};
use crate::state::table::{Caption, Click, Table, TableAction};
use crate::state::text::Message;

const DAY: Timestamp = 86_400_000;

/// A prime, so that the days go through every puzzle, with the grades mixed.
const DAILY_STRIDE: usize = 97;

#[derive(Clone, Debug)]
pub struct PuzzlesPage {
    /// Empty until the worker has handed them over.
    pub all: Vec<Puzzle>,
    pub attempt: Option<Attempt>,
    /// The number that the link asked for.
    asked: Option<usize>,
    /// Days since 1970 in UTC.
    day: usize,
    listing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzlesAction {
    Coach(CoachAction),
    /// By its index.
    Open(usize),
    OpenList,
    TryAgain,
}

impl From<CoachAction> for PuzzlesAction {
    fn from(action: CoachAction) -> PuzzlesAction {
        PuzzlesAction::Coach(action)
    }
}

pub fn grade_title(grade: Grade) -> Message {
    msg!("puzzle-grade", grade = grade as u8 + 1)
}

impl PuzzlesPage {
    pub fn open(asked: Option<usize>, cx: &mut Context) -> PuzzlesPage {
        let day = (cx.moment.date / DAY) as usize;
        PuzzlesPage { all: Vec::new(), attempt: None, asked, day, listing: false }
    }

    pub fn apply(&mut self, action: PuzzlesAction, cx: &mut Context) {
        match (action, &mut self.attempt) {
            (PuzzlesAction::Coach(action), Some(attempt)) => {
                attempt.board.apply(action, &cx.analyses, cx.clock());
            }
            (PuzzlesAction::Open(index), _) => self.set_out(index),
            (PuzzlesAction::OpenList, Some(_)) => self.listing = true,
            (PuzzlesAction::TryAgain, Some(attempt)) => attempt.try_again(),
            (_, None) => {}
        }
    }

    pub fn of_the_day(&self) -> usize {
        self.day * DAILY_STRIDE % self.all.len().max(1)
    }

    pub fn is_solved(&self, index: usize, cx: &Context) -> bool {
        cx.coach.solved.contains(&self.all[index].position.to_string())
    }

    /// The first unsolved puzzle from `index` on, going round, or else that one.
    pub fn unsolved_from(&self, index: usize, cx: &Context) -> usize {
        let mut round = (index..index + self.all.len()).map(|index| index % self.all.len());
        round.find(|&index| !self.is_solved(index, cx)).unwrap_or(index % self.all.len().max(1))
    }

    pub fn advice(&self, cx: &Context) -> Advice<PuzzlesAction> {
        let Some(attempt) = &self.attempt else {
            let why = Caption::new(msg!("puzzles-unaided.text"), &[]);
            return match cx.analyses.unaided {
                true => Advice::new(msg!("puzzles-unaided"), Some(why)),
                false => Advice::new(msg!("puzzles-loading"), None),
            };
        };
        if let Some(advice) = attempt.board.advice(&cx.analyses) {
            return advice;
        }
        let (table, index) = (&attempt.board.table, attempt.index);
        match attempt.stage {
            _ if table.playback().is_some() => Advice::of_table(table),
            Stage::Missed => {
                attempt.explain_miss(&cx.analyses).urge(msg!("try-again"), PuzzlesAction::TryAgain)
            }
            Stage::Solved => {
                let next = PuzzlesAction::Open(self.unsolved_from(index + 1, cx));
                attempt.explain_win().urge(msg!("puzzle-next"), next)
            }
            Stage::Playing(_) if !table.awaits_choice() => Advice::of_table(table),
            Stage::Playing(played) => {
                let task = if played == 0 { msg!("puzzle-find") } else { msg!("puzzle-press-on") };
                let remarks = [
                    (index == self.of_the_day()).then_some(msg!("puzzle-is-daily")),
                    Some(msg!("puzzle-has-grade", grade = grade_title(attempt.puzzle.grade))),
                    self.is_solved(index, cx).then_some(msg!("puzzle-solved-before")),
                ];
                let remarks = remarks.into_iter().flatten().collect();
                Advice { remarks, ..Advice::new(task, table.caption()) }
                    .offer(msg!("hint"), CoachAction::Hint)
            }
        }
    }

    fn set_out(&mut self, index: usize) {
        if let Some(&puzzle) = self.all.get(index) {
            (self.attempt, self.listing) = (Some(Attempt::new(index, puzzle)), false);
        }
    }
}

impl Page for PuzzlesPage {
    fn route(&self) -> Route {
        Route::Puzzles(self.attempt.as_ref().map(|attempt| attempt.index + 1).or(self.asked))
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        let share = self.table().map(|table| MenuItem::share(table.game(), table.players()));
        let rules = MenuItem::dialog(Dialog::HowToPlay(Rules::Ayo));
        MenuItem::ending(share.into_iter().chain([rules]).collect())
    }

    fn table(&self) -> Option<&Table> {
        Some(self.attempt.as_ref()?.board.shown())
    }

    fn needs(&self, cx: &Context) -> Needs {
        Needs {
            background: self.all.is_empty().then_some(Query::Puzzles),
            study: self.attempt.as_ref().and_then(|attempt| cx.analyses.query(&attempt.subject())),
            ..Needs::of(self.table())
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.attempt.is_none() && !self.all.is_empty() {
            let number = self.asked.and_then(|it| cx.within("puzzle", it, 1, self.all.len()));
            self.set_out(number.map_or(self.of_the_day(), |number| number - 1));
        }
        let Some(attempt) = &mut self.attempt else { return };
        if attempt.judge(&cx.analyses, cx.clock()).is_some() && attempt.stage == Stage::Solved {
            let position = attempt.puzzle.position.to_string();
            if !cx.coach.solved.contains(&position) {
                cx.coach.change(&mut cx.saves, |progress| progress.solved.push(position));
            }
        }
    }

    fn rest(&mut self) {
        self.attempt.iter_mut().for_each(|attempt| attempt.board.rest());
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            attempt.board.play(action, cx.clock());
        }
    }

    fn hear(&mut self, _: &Query, answer: Answer) {
        if let Answer::Puzzles(text) = answer {
            self.all = puzzles::read(&text).unwrap_or_default();
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        match self.table().and_then(|table| table.clicked(click)) {
            Some(action) => self.play(action, cx),
            None => self.advice(cx).clicked(click).into_iter().for_each(|it| self.apply(it, cx)),
        }
    }

    fn escape(&mut self) -> bool {
        self.attempt.as_mut().is_some_and(|attempt| attempt.board.put_back())
    }

    fn open_dialogs(&self) -> usize {
        self.listing.into()
    }

    fn close_dialog(&mut self) {
        self.listing = false;
    }
}
