//! The puzzles: the day's, and the list of them all.

mod attempt;
#[cfg(feature = "app")]
mod view;

pub use attempt::{Attempt, Stage};

use super::practice_file::PracticeFile;
use super::saves::{DailyResult, PuzzleProgress, puzzle_key};
use super::titles::rules_remark;
use crate::common::Day;
use crate::common::links::Route;
use crate::common::page::{
    Command, Context, Dialog, Event, Input, MenuItem, Needs, OwnAction, Page,
};
use crate::common::saves::Saved;
use crate::common::table::coach::{Advice, CoachAction};
use crate::common::table::{Caption, Click, Table, TableAction};
use crate::common::text::titles::grade_title;
use crate::engine::WrittenGame;
use crate::engine::coach::Query;
use crate::engine::puzzles::{self, Grade, Puzzle};
use crate::msg;
use crate::rules::Rules;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

/// A prime, so that the days go through every puzzle, with the grades mixed.
const DAILY_STRIDE: usize = 97;

/// The day's puzzle is too hard for someone who is this many grades below it.
const TOO_HARD: u8 = 2;

#[derive(Clone, Debug)]
pub struct PuzzlesPage {
    pub rules: Rules,
    pub all: PracticeFile<Puzzle>,
    pub attempt: Option<Attempt>,
    /// What the link or the visitor last asked for. The day's puzzle has no number, so that its
    /// address stays good tomorrow.
    asked: Route,
    /// The date when the page last looked.
    today: Day,
    /// The day whose puzzle is set out. One that is begun before midnight can be finished after.
    daily: Option<Day>,
    progress: Saved<PuzzleProgress>,
    listing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzlesAction {
    Coach(CoachAction),
    /// By its index.
    Open(usize),
    OpenDaily,
    /// The one that counts in place of a hard puzzle of the day.
    OpenEasier,
    /// The unsolved one that suits the visitor.
    OpenNext,
    OpenList,
    /// Changes to these rules' puzzles, and leaves the list open.
    SetRules(Rules),
    Share,
    TryAgain,
    FetchAgain,
}

impl OwnAction for PuzzlesAction {}

impl From<CoachAction> for PuzzlesAction {
    fn from(action: CoachAction) -> PuzzlesAction {
        PuzzlesAction::Coach(action)
    }
}

impl PuzzlesPage {
    pub fn open(asked: Route, cx: &mut Context) -> PuzzlesPage {
        let (today, progress) = (cx.moment.today, Saved::open(&mut cx.saves));
        let rules = match asked {
            Route::Puzzles(Some(rules), _) | Route::NextPuzzle(Some(rules)) => rules,
            _ => cx.visit.usual_setup().rules,
        };
        let (all, attempt) = (PracticeFile::new("puzzles", rules), None);
        PuzzlesPage { rules, all, attempt, asked, today, daily: None, progress, listing: false }
    }

    pub fn apply(&mut self, action: PuzzlesAction, cx: &mut Context) {
        match (action, &mut self.attempt) {
            (PuzzlesAction::Coach(action), Some(attempt)) => {
                if action == CoachAction::Hint && attempt.board.offers_hint() {
                    self.progress.change(&mut cx.saves, |it| it.note_hint(&attempt.puzzle));
                    attempt.is_begun = true;
                }
                attempt.board.apply(action, &cx.analyses, cx.clock());
            }
            (PuzzlesAction::Open(index), _) => self.set_out(index),
            (PuzzlesAction::OpenDaily, _) => self.set_out_daily(),
            (PuzzlesAction::OpenEasier, _) => {
                self.easier_of_the_day().into_iter().for_each(|index| self.set_out(index));
            }
            (PuzzlesAction::SetRules(rules), _) => {
                let page = PuzzlesPage::open(Route::Puzzles(Some(rules), None), cx);
                *self = PuzzlesPage { listing: true, ..page };
            }
            (PuzzlesAction::FetchAgain, _) => self.all.has_failed = false,
            (PuzzlesAction::OpenNext, _) => self.set_out(self.suited(cx)),
            (PuzzlesAction::Share, _) => {
                if self.daily_result().is_some() {
                    cx.ask(Command::OpenDialog(Dialog::DailyResult));
                }
            }
            (PuzzlesAction::OpenList, Some(_)) => self.listing = true,
            (PuzzlesAction::TryAgain, Some(attempt)) => attempt.try_again(),
            (_, None) => {}
        }
    }

    fn of_the_day(&self) -> usize {
        self.today as usize * DAILY_STRIDE % self.all.len().max(1)
    }

    /// One of the first grade, on a day whose puzzle is too hard for a newcomer.
    fn easier_of_the_day(&self) -> Option<usize> {
        let easiest = self.all.iter().take_while(|it| it.grade == Grade::Capture).count();
        let is_hard = self.all.get(self.of_the_day())?.grade as u8 >= TOO_HARD;
        (self.today as usize * DAILY_STRIDE).checked_rem(easiest).filter(|_| is_hard)
    }

    fn offers_easier(&self, attempt: &Attempt) -> bool {
        self.daily == Some(self.today)
            && self.daily_result().is_none()
            && attempt.puzzle.grade as u8 >= self.progress.grade(self.rules) as u8 + TOO_HARD
    }

    fn shows_the_days(&self) -> bool {
        matches!(self.asked, Route::Puzzles(_, None))
    }

    pub fn is_solved(&self, index: usize, cx: &Context) -> bool {
        cx.visit.coach.solved.contains(&puzzle_key(&self.all[index]))
    }

    pub fn advice(&self, cx: &Context) -> Advice<PuzzlesAction> {
        let Some(attempt) = &self.attempt else {
            let why = Caption::new(msg!("practice-unfetched.text"), &[]);
            return match self.all.has_failed {
                true => Advice::new(msg!("practice-unfetched"), Some(why))
                    .urge(msg!("try-again"), PuzzlesAction::FetchAgain),
                false => Advice::new(msg!("puzzles-loading"), None),
            };
        };
        if attempt.lacks_a_judge(&cx.analyses) {
            let why = Caption::new(msg!("puzzles-unaided.text"), &[]);
            return Advice::new(msg!("puzzles-unaided"), Some(why));
        }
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
                let mut advice = attempt.explain_win();
                if let Some(result) = self.daily_result() {
                    advice.remarks.push(msg!("daily-streak", days = result.streak));
                    advice = advice.offer(msg!("daily-share"), PuzzlesAction::Share);
                }
                advice.urge(msg!("puzzle-next"), PuzzlesAction::OpenNext)
            }
            Stage::Playing(_) if !table.awaits_choice() => Advice::of_table(table),
            Stage::Playing(played) => {
                let task = if played == 0 { msg!("puzzle-find") } else { msg!("puzzle-press-on") };
                let remarks = [
                    rules_remark(self.rules),
                    (self.daily == Some(self.today)).then_some(msg!("puzzle-is-daily")),
                    Some(msg!("puzzle-has-grade", grade = grade_title(attempt.puzzle.grade))),
                    match self.is_solved(index, cx) {
                        true => Some(msg!("puzzle-solved-before")),
                        false => self.daily_result().map(|_| msg!("daily-counted")),
                    },
                ];
                let remarks = remarks.into_iter().flatten().collect();
                let advice = Advice { remarks, ..Advice::new(task, table.caption()) }
                    .offer(msg!("hint"), CoachAction::Hint);
                match played == 0 && self.offers_easier(attempt) {
                    true => advice.offer(msg!("daily-easier"), PuzzlesAction::OpenEasier),
                    false => advice,
                }
            }
        }
    }

    fn set_out(&mut self, index: usize) {
        if let Some(puzzle) = self.all.get(index) {
            (self.attempt, self.listing) = (Some(Attempt::new(index, puzzle.clone())), false);
            self.asked = Route::Puzzles(Some(self.rules), Some(index + 1));
            let counts = index == self.of_the_day() || Some(index) == self.easier_of_the_day();
            self.daily = counts.then_some(self.today);
        }
    }

    fn set_out_daily(&mut self) {
        // An address that names no rules goes on following the visitor's own.
        let rules = Some(self.rules).filter(|_| self.asked != Route::Puzzles(None, None));
        self.set_out(self.of_the_day());
        self.asked = Route::Puzzles(rules, None);
    }

    fn daily_result(&self) -> Option<DailyResult> {
        self.progress.result_on(self.daily?)
    }

    /// The next unsolved puzzle of the visitor's grade, or else of the nearest grade that has one.
    fn suited(&self, cx: &Context) -> usize {
        let first = self.attempt.as_ref().map_or(0, |attempt| attempt.index + 1);
        let round = (first..first + self.all.len()).map(|index| index % self.all.len());
        let distance = |index: usize| {
            (self.all[index].grade as u8).abs_diff(self.progress.grade(self.rules) as u8)
        };
        round.min_by_key(|&index| (self.is_solved(index, cx), distance(index))).unwrap_or(0)
    }

    /// At midnight the day's puzzle gives way to the next, unless the visitor is in the middle of it.
    fn follow_the_date(&mut self, cx: &Context) {
        if std::mem::replace(&mut self.today, cx.moment.today) == cx.moment.today {
            return;
        }
        let is_busy = |it: &Attempt| it.is_begun && it.stage != Stage::Solved;
        if self.shows_the_days() && !self.attempt.as_ref().is_some_and(is_busy) {
            self.set_out_daily();
        }
    }

    /// Judges the last move, and notes what came of it.
    fn judge(&mut self, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        let before = attempt.stage;
        attempt.judge(&cx.analyses, cx.clock());
        let (puzzle, key) = (&attempt.puzzle, puzzle_key(&attempt.puzzle));
        let is_new = !cx.visit.coach.solved.contains(&key);
        match attempt.stage {
            stage if stage == before => {}
            Stage::Playing(_) => {}
            Stage::Missed => self.progress.change(&mut cx.saves, |it| it.note_miss(puzzle, is_new)),
            Stage::Solved => {
                self.progress
                    .change(&mut cx.saves, |it| it.note_solution(puzzle, is_new, self.daily));
                cx.visit.coach.change(&mut cx.saves, |it| it.solved.extend(is_new.then_some(key)));
            }
        }
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        if let Some(attempt) = self.attempt.as_mut().filter(|it| !it.lacks_a_judge(&cx.analyses)) {
            attempt.board.play(action, cx.clock());
        }
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        match self.table().and_then(|table| table.clicked(click)) {
            Some(action) => self.play(action, cx),
            None => self.advice(cx).clicked(click).into_iter().for_each(|it| self.apply(it, cx)),
        }
    }
}

impl Page for PuzzlesPage {
    fn route(&self) -> Route {
        self.asked.clone()
    }

    fn menu(&self, _: &Context) -> Vec<MenuItem> {
        let share = self.table().map(|table| MenuItem::share(table.game(), table.players()));
        let rules = MenuItem::dialog(Dialog::HowToPlay(self.rules));
        MenuItem::ending([MenuItem::progress()].into_iter().chain(share).chain([rules]).collect())
    }

    fn table(&self) -> Option<&Table> {
        Some(self.attempt.as_ref()?.board.shown())
    }

    fn needs(&self, cx: &Context) -> Needs {
        // The question stays open until a worker has answered it.
        let study = |it: &Attempt| match it.lacks_a_judge(&cx.analyses) {
            true => Some(Query::Study(WrittenGame::of(&it.subject()))),
            false => cx.analyses.query(&it.subject()),
        };
        Needs {
            file: self.all.wanted(),
            study: self.attempt.as_ref().and_then(study),
            midnight: self.shows_the_days().then_some(cx.moment.midnight),
            ..Needs::of(self.table())
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.follow_the_date(cx);
        if self.attempt.is_none() && !self.all.is_empty() {
            let index = match self.asked {
                Route::Puzzles(_, None) => None,
                Route::Puzzles(_, Some(it)) => {
                    cx.within("puzzle", it, 1, self.all.len()).map(|it| it - 1)
                }
                _ => Some(self.suited(cx)),
            };
            let listing = self.listing;
            match index {
                Some(index) => self.set_out(index),
                None => self.set_out_daily(),
            }
            self.listing = listing;
        }
        self.listing &= !self.all.has_failed;
        self.judge(cx);
    }

    fn input(&self) -> Input {
        Input { dialogs: self.listing.into(), ..Input::of(self.table()) }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => {
                own.with(|action| self.apply(action, cx));
                own.with(|file| self.all.receive(file, |text| puzzles::read(self.rules, text)));
            }
            Event::CatchUp => _ = self.progress.catch_up(&mut cx.saves),
            Event::Covered => {
                self.attempt.iter_mut().for_each(|attempt| attempt.board.stop_showing())
            }
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::Escape => self.attempt.iter_mut().for_each(|attempt| attempt.board.escape()),
            Event::CloseDialog => self.listing = false,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
