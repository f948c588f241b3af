//! A place in the tutorial, as links and saves give it.

use serde::{Deserialize, Serialize};

use super::{LESSONS, Tutorial, first_game_table};
use crate::rules::{Game, House, Rules, excerpt};
use crate::state::link::{Link, LinkError};
use crate::state::saves::Stored;
use crate::state::trail::Mode;

impl Tutorial {
    /// Goes where a link's `lesson` and `step` say, and returns whether it names a place. Steps count
    /// on from the lesson's first.
    pub fn follow(&mut self, link: &Link) -> Result<bool, LinkError> {
        let unknown = |name: &'static str, value: &str, choices: String| LinkError::UnknownWord {
            name,
            value: excerpt(value),
            choices,
        };
        let (lesson, step) = (link.text("lesson")?, link.text("step")?);
        if lesson.is_none() && (step.is_none() || link.word("mode") != Ok(Some(Mode::Tutorial))) {
            return Ok(false);
        }
        let lesson = lesson.map_or(Ok(0), |name| {
            let names = || LESSONS.each_ref().map(|lesson| lesson.name).join(", ");
            lesson_named(name).ok_or_else(|| unknown("lesson", name, names()))
        })?;
        self.open(lesson);
        if let Some(step) = step {
            let most = self.steps.len() - self.index;
            let number = step.parse().ok().filter(|number| (1..=most).contains(number));
            let number: usize =
                number.ok_or_else(|| unknown("step", step, format!("1 to {most}")))?;
            self.show(self.index + number - 1);
        }
        Ok(true)
    }

    pub fn write_to(&self, link: &mut Link) {
        link.set("lesson", LESSONS[self.lesson()].name);
        if self.step_in_lesson() > 1 {
            link.set("step", self.step_in_lesson());
        }
    }

    fn step_in_lesson(&self) -> usize {
        self.index - self.start_of(self.lesson()) + 1
    }
}

/// By its name in any letter case, or by its number from 1.
fn lesson_named(name: &str) -> Option<usize> {
    let numbered = name.parse::<usize>().ok();
    let mut lessons = LESSONS.iter().zip(1..);
    lessons.position(|(lesson, number)| {
        lesson.name.eq_ignore_ascii_case(name) || numbered == Some(number)
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedProgress {
    lesson: String,
    step: usize,
    /// The lessons' names, with a space between each two.
    finished: String,
    /// The moves of the first game.
    game: String,
}

impl SavedProgress {
    /// A talk is not the host's own progress, and is not saved.
    pub fn of(tutorial: &Tutorial) -> Option<SavedProgress> {
        let finished = LESSONS.iter().zip(tutorial.finished).filter(|&(_, done)| done);
        (!tutorial.room).then(|| SavedProgress {
            lesson: LESSONS[tutorial.lesson()].name.into(),
            step: tutorial.step_in_lesson(),
            finished: finished.map(|(lesson, _)| lesson.name).collect::<Vec<_>>().join(" "),
            game: tutorial.first_game.game().notation().to_string(),
        })
    }

    /// As [`of`](Self::of), with the lessons that any tab has finished. The stored first game stays
    /// unless this tab has played since `before`.
    pub fn merged(
        tutorial: &Tutorial,
        before: Option<&SavedProgress>,
        stored: Option<Tutorial>,
    ) -> Option<SavedProgress> {
        let own = SavedProgress::of(tutorial)?;
        let Some(mut stored) = stored else { return Some(own) };
        for (done, done_here) in stored.finished.iter_mut().zip(tutorial.finished) {
            *done |= done_here;
        }
        let SavedProgress { finished, game, .. } = SavedProgress::of(&stored)?;
        let played = before.is_some_and(|before| before.game != own.game);
        Some(SavedProgress { finished, game: if played { own.game } else { game }, ..own })
    }
}

impl Stored for SavedProgress {
    const KEY: &'static str = "ayo.tutorial";
    const DESCRIPTION: &'static str = "place in the lessons";
    const VERSION: u32 = 1;
    type Opened = Tutorial;

    fn open(self) -> Option<Tutorial> {
        let mut tutorial = Tutorial::default();
        let moves: Vec<House> = self.game.chars().map(House::from_letter).collect::<Option<_>>()?;
        let start = tutorial.first_game.game().start();
        tutorial.first_game = first_game_table(Game::replay(Rules::Ayo, Some(start), &moves).ok()?);
        for name in self.finished.split_whitespace() {
            tutorial.finished[lesson_named(name)?] = true;
        }
        let start = tutorial.start_of(lesson_named(&self.lesson)?);
        let index = start.checked_add(self.step.checked_sub(1)?)?;
        tutorial.steps.get(index)?;
        tutorial.show(index);
        Some(tutorial)
    }
}
