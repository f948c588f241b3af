//! How far the learner has come in the courses on how to win.

use serde::{Deserialize, Serialize};

use crate::common::Timestamp;
use crate::common::named::Named;
use crate::common::saves::{stored_as_itself, union};
use crate::engine::strategy::{EXAMPLES_A_LESSON, Idea};
use crate::rules::Rules;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StrategyProgress {
    /// Each as its rules, lesson and step: "ayo threat 2".
    solved: Vec<String>,
    place: Option<Place>,
}
stored_as_itself!(StrategyProgress, "ayo.strategy", StrategyProgress::with);

/// The later of two is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Place {
    visited: Timestamp,
    rules: String,
    lesson: String,
    step: usize,
    /// It is the course's last step, and has been answered.
    is_finished: bool,
}

impl StrategyProgress {
    pub fn has_solved(&self, rules: Rules, place: (Idea, usize)) -> bool {
        self.solved.contains(&key(rules, place))
    }

    /// Whether a lesson's every position has been solved.
    pub fn is_done(&self, rules: Rules, idea: Idea) -> bool {
        (2..=EXAMPLES_A_LESSON).all(|step| self.has_solved(rules, (idea, step)))
    }

    /// The lesson that was left, unless its course was finished.
    pub fn left_off(&self) -> Option<(Rules, Idea)> {
        let place = self.place.as_ref().filter(|place| !place.is_finished)?;
        let (rules, idea) = (Rules::from_word(&place.rules)?, Idea::from_word(&place.lesson)?);
        Idea::course(rules).contains(&idea).then_some((rules, idea))
    }

    pub fn visited(&self) -> Timestamp {
        self.place.as_ref().map_or(0, |place| place.visited)
    }

    /// Where the learner left this course, or else its first lesson that is not done.
    pub fn place_in(&self, rules: Rules) -> (Idea, usize) {
        let course = Idea::course(rules);
        match self.left_off().filter(|it| it.0 == rules).zip(self.place.as_ref()) {
            Some(((_, idea), place)) => (idea, place.step.clamp(1, EXAMPLES_A_LESSON)),
            None => (*course.iter().find(|&&it| !self.is_done(rules, it)).unwrap_or(&course[0]), 1),
        }
    }

    pub fn note_solution(&mut self, rules: Rules, place: (Idea, usize)) {
        self.solved = union(std::mem::take(&mut self.solved), vec![key(rules, place)]);
    }

    pub fn note_place(
        &mut self,
        rules: Rules,
        (idea, step): (Idea, usize),
        is_finished: bool,
        now: Timestamp,
    ) {
        let visited = now.max(self.visited().saturating_add(1));
        let (rules, lesson) = (rules.word().into(), idea.word().into());
        self.place = Some(Place { visited, rules, lesson, step, is_finished });
    }

    fn with(self, other: StrategyProgress) -> StrategyProgress {
        let (solved, place) = (union(self.solved, other.solved), self.place.max(other.place));
        StrategyProgress { solved, place }
    }
}

fn key(rules: Rules, (idea, step): (Idea, usize)) -> String {
    format!("{rules} {} {step}", idea.name())
}
