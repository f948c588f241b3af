//! What a lone learner has done, as it is stored.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::course::{Course, opening};
use crate::rules::{Game, House};
use crate::state::links::Lesson;
use crate::state::named::Named;
use crate::state::saves::Stored;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonProgress {
    pub place: (Lesson, usize),
    pub finished: BTreeSet<Lesson>,
    pub first_game: Game,
    /// That game has had its result on the ladder.
    pub counted: bool,
}

impl LessonProgress {
    pub(super) fn of(course: &Course) -> LessonProgress {
        let (finished, first_game) = (course.finished.clone(), course.first_game.game().clone());
        LessonProgress { place: course.place(), finished, first_game, counted: false }
    }
}

impl Default for LessonProgress {
    fn default() -> LessonProgress {
        LessonProgress::of(&Course::new(false))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ProgressFormat {
    lesson: String,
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
    const VERSION: u32 = 1;
    type Format = ProgressFormat;

    fn to_format(&self) -> ProgressFormat {
        ProgressFormat {
            lesson: self.place.0.word().into(),
            step: self.place.1,
            finished: self.finished.iter().map(|it| it.word()).collect::<Vec<_>>().join(" "),
            game: self.first_game.notation().to_string(),
            counted: self.counted,
        }
    }

    fn from_format(format: ProgressFormat) -> Option<LessonProgress> {
        let lesson = Lesson::from_word(&format.lesson)?;
        (1..=Course::new(false).steps_from(lesson)).contains(&format.step).then_some(())?;
        let mut first_game = opening();
        for letter in format.game.chars() {
            first_game.play(House::from_letter(letter)?).ok()?;
        }
        let finished = format.finished.split_whitespace().map(Lesson::from_word);
        let finished = finished.collect::<Option<_>>()?;
        let (place, counted) = ((lesson, format.step), format.counted);
        Some(LessonProgress { place, finished, first_game, counted })
    }
}
