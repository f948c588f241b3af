//! The grade of puzzle that suits the visitor, and their run of daily puzzles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::common::Day;
use crate::common::named::by_word;
use crate::common::saves::stored_as_itself;
use crate::engine::puzzles::{Grade, Puzzle};
use crate::rules::Rules;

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
    #[serde(default, with = "by_word")]
    pub rules: Rules,
    pub tries: Tries,
    /// The days in a row, this one included.
    pub streak: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    /// Ayo's.
    points: u8,
    /// By the name of each other rule set.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    other_points: BTreeMap<String, u8>,
    /// By [`puzzle_key`], for each puzzle that has been tried since it was last solved.
    tried: BTreeMap<String, Tries>,
    /// The last that was solved. There is one streak, whatever the rules.
    pub daily: Option<DailyResult>,
    /// The first and last day of each earlier streak. Another device may have the days between.
    #[serde(default)]
    streaks: Vec<(Day, Day)>,
}
stored_as_itself!(PuzzleProgress, "ayo.puzzles", PuzzleProgress::with);

/// What a puzzle is known by in the saves: its position, after its rules unless they are Ayo's.
pub fn puzzle_key(puzzle: &Puzzle) -> String {
    match puzzle.rules {
        Rules::Ayo => puzzle.position.to_string(),
        rules => format!("{rules} {}", puzzle.position),
    }
}

impl PuzzleProgress {
    pub fn grade(&self, rules: Rules) -> Grade {
        let other = self.other_points.get(rules.name()).copied().unwrap_or(0);
        let points = if rules == Rules::Ayo { self.points } else { other };
        Grade::ALL[usize::from(points.min(MOST_POINTS) / POINTS_A_GRADE)]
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
        if tries.misses == 1 && is_new && puzzle.grade <= self.grade(puzzle.rules) {
            let points = self.points_mut(puzzle.rules);
            *points = points.saturating_sub(1);
        }
    }

    /// A clean solution earns a point, unless the puzzle is below the visitor's grade.
    pub fn note_solution(&mut self, puzzle: &Puzzle, is_new: bool, of_day: Option<Day>) {
        let tries = self.tried.remove(&puzzle_key(puzzle)).unwrap_or_default();
        if tries == Tries::default() && is_new && puzzle.grade >= self.grade(puzzle.rules) {
            let points = self.points_mut(puzzle.rules);
            *points = points.saturating_add(1).min(MOST_POINTS);
        }
        if let Some(day) = of_day.filter(|&day| self.daily.is_none_or(|last| last.day < day)) {
            self.add_daily(DailyResult { day, rules: puzzle.rules, tries, streak: 1 });
        }
    }

    fn with(mut self, other: PuzzleProgress) -> PuzzleProgress {
        self.points = self.points.max(other.points);
        for (rules, points) in other.other_points {
            let own = self.other_points.entry(rules).or_default();
            *own = points.max(*own);
        }
        for (position, Tries { misses, hinted }) in other.tried {
            let own = self.tried.entry(position).or_default();
            *own = Tries { misses: own.misses.max(misses), hinted: own.hinted || hinted };
        }
        self.streaks.extend(other.streaks);
        other.daily.into_iter().for_each(|result| self.add_daily(result));
        self
    }

    /// Joins the streaks that now meet. Of two results on one day, the better stands.
    fn add_daily(&mut self, result: DailyResult) {
        let results = [self.daily.unwrap_or(result), result];
        let days = |it: DailyResult| (it.day.saturating_sub(it.streak.saturating_sub(1)), it.day);
        let mut all = [std::mem::take(&mut self.streaks), results.map(days).into()].concat();
        all.sort_unstable();
        for (first, last) in all {
            match self.streaks.last_mut().filter(|before| first <= before.1.saturating_add(1)) {
                Some(before) => before.1 = before.1.max(last),
                None => self.streaks.push((first, last)),
            }
        }
        let rank = |it: &DailyResult| {
            (it.day, Reverse((it.tries.misses, it.tries.hinted)), it.rules.name())
        };
        let latest = std::cmp::max_by_key(results[0], results[1], rank);
        let (first, _) = self.streaks.pop().unwrap_or(days(latest));
        let streak = latest.day.saturating_sub(first).saturating_add(1);
        self.daily = Some(DailyResult { streak, ..latest });
    }

    fn points_mut(&mut self, rules: Rules) -> &mut u8 {
        match rules {
            Rules::Ayo => &mut self.points,
            _ => self.other_points.entry(rules.name().into()).or_default(),
        }
    }

    fn tries(&mut self, puzzle: &Puzzle) -> &mut Tries {
        self.tried.entry(puzzle_key(puzzle)).or_default()
    }
}
