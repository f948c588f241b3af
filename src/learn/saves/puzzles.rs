//! The grade of puzzle that suits the visitor, and their run of daily puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::common::Day;
use crate::common::saves::stored_as_itself;
use crate::engine::puzzles::{Grade, Puzzle};

const POINTS_A_GRADE: u8 = 3;
const MOST_POINTS: u8 = POINTS_A_GRADE * Grade::ALL.len() as u8 - 1;

/// What went before a solution. With neither, it is clean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub misses: u8,
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: Day,
    pub tries: Tries,
    /// The days in a row, this one included.
    pub streak: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    points: u8,
    /// By position, for each puzzle that has been tried since it was last solved.
    tried: BTreeMap<String, Tries>,
    /// The last that was solved.
    pub daily: Option<DailyResult>,
}
stored_as_itself!(PuzzleProgress, "ayo.puzzles");

impl PuzzleProgress {
    pub fn grade(&self) -> Grade {
        Grade::ALL[usize::from(self.points.min(MOST_POINTS) / POINTS_A_GRADE)]
    }

    pub fn result_on(&self, day: Day) -> Option<DailyResult> {
        self.daily.filter(|result| result.day == day)
    }

    /// It stands until a whole day has passed without a solution.
    pub fn streak(&self, today: Day) -> u32 {
        self.daily.filter(|last| today.saturating_sub(last.day) <= 1).map_or(0, |last| last.streak)
    }

    pub fn note_hint(&mut self, puzzle: &Puzzle) {
        self.tries(puzzle).hinted = true;
    }

    /// A puzzle costs one point at most, and none if it is above the visitor's grade.
    pub fn note_miss(&mut self, puzzle: &Puzzle, is_new: bool) {
        let tries = self.tries(puzzle);
        tries.misses = tries.misses.saturating_add(1);
        if tries.misses == 1 && is_new && puzzle.grade <= self.grade() {
            self.points = self.points.saturating_sub(1);
        }
    }

    /// A clean solution earns a point, unless the puzzle is below the visitor's grade.
    pub fn note_solution(&mut self, puzzle: &Puzzle, is_new: bool, of_day: Option<Day>) {
        let tries = self.tried.remove(&puzzle.position.to_string()).unwrap_or_default();
        if tries == Tries::default() && is_new && puzzle.grade >= self.grade() {
            self.points = self.points.saturating_add(1).min(MOST_POINTS);
        }
        if let Some(day) = of_day.filter(|&day| self.daily.is_none_or(|last| last.day < day)) {
            let streak = self.streak(day).saturating_add(1);
            self.daily = Some(DailyResult { day, tries, streak });
        }
    }

    fn tries(&mut self, puzzle: &Puzzle) -> &mut Tries {
        self.tried.entry(puzzle.position.to_string()).or_default()
    }
}
