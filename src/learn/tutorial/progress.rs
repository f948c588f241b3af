//! What a lone learner has done in each course, as it is stored.

use crate::common::Timestamp;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::course::Course;
use crate::common::course::{Syllabus, opening};
use crate::common::links::Lesson;
use crate::common::named::{Named, by_word};
use crate::common::saves::{Saves, Stored};
use crate::rules::{Game, House, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    /// One for each course that has been begun, with the latest last.
    courses: Vec<BegunCourse>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct BegunCourse {
    progress: CourseProgress,
    /// When anything in it last changed.
    visited: Timestamp,
    /// When its first game did.
    moved: Timestamp,
}

impl BegunCourse {
    /// Every finished lesson, with the place and the first game that changed last.
    fn with(self, other: BegunCourse) -> BegunCourse {
        let finished = &self.progress.finished | &other.progress.finished;
        let (visited, place) =
            (self.visited, self.progress.place).max((other.visited, other.progress.place));
        let BegunCourse { progress, moved, .. } = std::cmp::max_by_key(self, other, |it| {
            let moves = it.progress.first_game.moves();
            (it.moved, moves.len(), moves.to_vec(), it.progress.counted)
        });
        BegunCourse { progress: CourseProgress { place, finished, ..progress }, visited, moved }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseProgress {
    pub place: (Lesson, usize),
    pub finished: BTreeSet<Lesson>,
    pub first_game: Game,
    /// That game has had its result on the ladder.
    pub counted: bool,
}

impl LessonProgress {
    /// The course that was changed last, and when.
    pub fn latest(&self) -> Option<(Rules, Timestamp)> {
        self.courses.last().map(|course| (course.progress.rules(), course.visited))
    }

    pub fn under(&self, rules: Rules) -> CourseProgress {
        let begun =
            self.courses.iter().map(|it| &it.progress).find(|it| it.rules() == rules).cloned();
        begun.unwrap_or_else(|| CourseProgress::of(&Course::new(rules, false)))
    }

    pub(super) fn set(&mut self, progress: CourseProgress, now: Timestamp) {
        let visited = now.max(self.courses.last().map_or(0, |it| it.visited.saturating_add(1)));
        let has_moved = self.under(progress.rules()).first_game != progress.first_game;
        let before = self.take(progress.rules()).map_or(0, |course| course.moved);
        let moved = if has_moved { visited } else { before };
        self.courses.push(BegunCourse { progress, visited, moved });
    }

    fn take(&mut self, rules: Rules) -> Option<BegunCourse> {
        let index = self.courses.iter().position(|course| course.progress.rules() == rules)?;
        Some(self.courses.remove(index))
    }
}

impl CourseProgress {
    pub(super) fn of(course: &Course) -> CourseProgress {
        let (finished, first_game) = (course.finished.clone(), course.first_game.record().game);
        CourseProgress { place: course.place(), finished, first_game, counted: false }
    }

    fn rules(&self) -> Rules {
        self.first_game.rules()
    }

    fn to_format(&self, visited: Timestamp, moved: Timestamp) -> CourseFormat {
        CourseFormat {
            rules: self.rules(),
            lesson: self.place.0,
            step: self.place.1,
            finished: self.finished.iter().map(|it| it.word()).collect::<Vec<_>>().join(" "),
            game: self.first_game.notation().to_string(),
            counted: self.counted,
            visited: Some(visited),
            moved,
        }
    }

    fn from_format(format: CourseFormat) -> Option<CourseProgress> {
        let (place, counted) = ((format.lesson, format.step), format.counted);
        Syllabus::new(format.rules, false).index_of(place)?;
        let mut first_game = opening(format.rules);
        for letter in format.game.chars() {
            first_game.play(House::from_letter(letter)?).ok()?;
        }
        let finished = format.finished.split_whitespace().map(Lesson::from_word);
        let finished = finished.collect::<Option<_>>()?;
        Some(CourseProgress { place, finished, first_game, counted })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ProgressFormat {
    courses: Vec<CourseFormat>,
}

/// Without `rules`, this is the whole of version 1.
#[derive(Serialize, Deserialize)]
struct CourseFormat {
    #[serde(default, with = "by_word")]
    rules: Rules,
    #[serde(with = "by_word")]
    lesson: Lesson,
    step: usize,
    /// The lessons' names, with a space between each two.
    finished: String,
    /// The moves of the first game.
    game: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    counted: bool,
    visited: Option<Timestamp>,
    #[serde(default)]
    moved: Timestamp,
}

impl Stored for LessonProgress {
    const KEY: &'static str = "ayo.tutorial";
    const VERSION: u32 = 2;
    type Format = ProgressFormat;

    fn to_format(&self) -> ProgressFormat {
        let written = |it: &BegunCourse| it.progress.to_format(it.visited, it.moved);
        ProgressFormat { courses: self.courses.iter().map(written).collect() }
    }

    fn from_format(format: ProgressFormat) -> Option<LessonProgress> {
        let courses = format.courses.into_iter().zip(0..).map(|(course, place)| {
            let (visited, moved) = (course.visited.unwrap_or(place), course.moved);
            Some(BegunCourse { progress: CourseProgress::from_format(course)?, visited, moved })
        });
        Some(LessonProgress { courses: courses.collect::<Option<_>>()? })
    }

    fn migrate(version: u32, text: &str) -> Option<LessonProgress> {
        let course = serde_json::from_str(text).ok().filter(|_| version == 1)?;
        LessonProgress::from_format(ProgressFormat { courses: vec![course] })
    }

    fn merge(mut earlier: LessonProgress, later: LessonProgress, _: &mut Saves) -> LessonProgress {
        for course in later.courses {
            let own = earlier.take(course.progress.rules());
            earlier.courses.push(own.into_iter().fold(course, BegunCourse::with));
        }
        earlier.courses.sort_by_key(|course| (course.visited, course.progress.rules().word()));
        earlier
    }
}
