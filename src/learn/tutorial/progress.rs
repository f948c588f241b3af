//! What a lone learner has done in each course, as it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::course::Course;
use crate::common::course::{Syllabus, opening};
use crate::common::links::Lesson;
use crate::common::named::{Named, by_word};
use crate::common::saves::Stored;
use crate::rules::{Game, House, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    /// One for each course that has been begun, with the latest last.
    courses: Vec<CourseProgress>,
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
    pub fn latest_rules(&self) -> Rules {
        self.courses.last().map(CourseProgress::rules).unwrap_or_default()
    }

    pub fn under(&self, rules: Rules) -> CourseProgress {
        let begun = self.courses.iter().find(|course| course.rules() == rules).cloned();
        begun.unwrap_or_else(|| CourseProgress::of(&Course::new(rules, false)))
    }

    pub(super) fn set(&mut self, progress: CourseProgress) {
        self.courses.retain(|course| course.rules() != progress.rules());
        self.courses.push(progress);
    }
}

impl CourseProgress {
    pub(super) fn of(course: &Course) -> CourseProgress {
        let (finished, first_game) = (course.finished.clone(), course.first_game.game().clone());
        CourseProgress { place: course.place(), finished, first_game, counted: false }
    }

    fn rules(&self) -> Rules {
        self.first_game.rules()
    }

    fn to_format(&self) -> CourseFormat {
        CourseFormat {
            rules: self.rules(),
            lesson: self.place.0,
            step: self.place.1,
            finished: self.finished.iter().map(|it| it.word()).collect::<Vec<_>>().join(" "),
            game: self.first_game.notation().to_string(),
            counted: self.counted,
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
}

impl Stored for LessonProgress {
    const KEY: &'static str = "ayo.tutorial";
    const VERSION: u32 = 2;
    type Format = ProgressFormat;

    fn to_format(&self) -> ProgressFormat {
        ProgressFormat { courses: self.courses.iter().map(CourseProgress::to_format).collect() }
    }

    fn from_format(format: ProgressFormat) -> Option<LessonProgress> {
        let courses = format.courses.into_iter().map(CourseProgress::from_format);
        Some(LessonProgress { courses: courses.collect::<Option<_>>()? })
    }

    fn migrate(version: u32, text: &str) -> Option<LessonProgress> {
        let course = serde_json::from_str(text).ok().filter(|_| version == 1)?;
        LessonProgress::from_format(ProgressFormat { courses: vec![course] })
    }
}
