//! Which steps each rule set's course is made of, and in what order.

use super::step::{Exhibit, LessonStep, house};
use super::{ayo, jerin, oware, skip_and_feed};
use crate::common::links::Lesson;
use crate::common::named::Named;
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, Position, Rules};

/// Every step of one course. A *place* in it is a lesson, and a step counted from its first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Syllabus {
    pub rules: Rules,
    pub steps: Vec<(Lesson, &'static LessonStep)>,
}

impl Syllabus {
    /// The talk to a room, or a lone learner's lessons.
    pub fn new(rules: Rules, room: bool) -> Syllabus {
        let steps = Lesson::all(rules).flat_map(|lesson| {
            let steps = parts(rules, lesson).iter().copied().flatten();
            steps.filter(move |step| step.suits(room)).map(move |step| (lesson, step))
        });
        Syllabus { rules, steps: steps.collect() }
    }

    /// Counting runs on into the lessons that follow.
    pub fn index_of(&self, (lesson, step): (Lesson, usize)) -> Option<usize> {
        let index = self.start_of(lesson)?.checked_add(step.checked_sub(1)?)?;
        (index < self.steps.len()).then_some(index)
    }

    pub fn place_of(&self, index: usize) -> (Lesson, usize) {
        let lesson = self.steps[index].0;
        (lesson, self.steps[..=index].iter().filter(|&&(of, _)| of == lesson).count())
    }

    /// How many steps there are from a lesson's first to the very last.
    pub fn steps_from(&self, lesson: Lesson) -> usize {
        self.start_of(lesson).map_or(0, |start| self.steps.len() - start)
    }

    /// The game that a step sets out.
    pub fn game_at(&self, index: usize) -> Game {
        match self.steps[index].1.exhibit {
            Exhibit::Set(position) => {
                Game::new(self.rules, position.parse().expect("lessons set out real positions"))
            }
            Exhibit::Then(letter) => {
                let mut game = self.game_at(index - 1);
                game.play(house(letter)).expect("lessons play legal moves");
                game
            }
            _ => opening(self.rules),
        }
    }

    fn start_of(&self, lesson: Lesson) -> Option<usize> {
        self.steps.iter().position(|&(of, _)| of == lesson)
    }
}

/// A course borrows Ayo's steps wherever they are true of its own rules.
fn parts(rules: Rules, lesson: Lesson) -> &'static [&'static [LessonStep]] {
    use Rules::{Ayo, Jerin, Oware};
    match (lesson, rules) {
        (Lesson::Welcome, Oware) => &[oware::WELCOME],
        (Lesson::Welcome, Jerin) => &[jerin::WELCOME],
        (Lesson::Welcome, _) => &[ayo::WELCOME],
        (Lesson::Board, _) => &[ayo::BOARD],
        (Lesson::Guess, Jerin) => &[ayo::GUESS, jerin::STARTING],
        (Lesson::Guess, _) => &[ayo::GUESS],
        (Lesson::Sowing, Oware) => &[ayo::SOWING, oware::ONE_LAP, ayo::SOWING_TOGETHER],
        (Lesson::Sowing, _) => &[ayo::SOWING, ayo::SOWING_TOGETHER],
        (Lesson::Relay, _) => &[ayo::RELAY],
        (Lesson::Capture, Oware) => &[oware::CAPTURE],
        (Lesson::Capture, Jerin) => &[jerin::CAPTURE],
        (Lesson::Capture, _) => &[ayo::CAPTURE],
        (Lesson::Nothing, Oware) => &[oware::NOTHING],
        (Lesson::Nothing, Jerin) => &[jerin::NOTHING],
        (Lesson::Nothing, _) => &[ayo::NOTHING],
        (Lesson::Skipping, Oware) => &[oware::SKIPPING],
        (Lesson::Skipping, _) => &[skip_and_feed::SKIPPING],
        (Lesson::Feeding, _) => &[skip_and_feed::FEEDING],
        (Lesson::End, Ayo) => &[ayo::NO_MOVE, ayo::CIRCLES],
        (Lesson::End, Oware) => &[skip_and_feed::NO_MOVE, oware::CIRCLES],
        (Lesson::End, Jerin) => {
            &[jerin::LAST_FOUR, skip_and_feed::NO_MOVE, ayo::CIRCLES, jerin::ROUNDS]
        }
        (Lesson::End, _) => &[skip_and_feed::NO_MOVE, ayo::CIRCLES],
        (Lesson::Greeting, _) => &[ayo::GREETING],
        (Lesson::Tactics, Oware) => &[oware::TACTICS],
        (Lesson::Tactics, Jerin) => &[jerin::TACTICS],
        (Lesson::Tactics, _) => &[ayo::TACTICS],
        (Lesson::Game, Oware) => &[ayo::FIRST_GAME, oware::GAME_TOGETHER, ayo::YOUR_TURN],
        (Lesson::Game, Jerin) => &[ayo::FIRST_GAME, jerin::GAME_TOGETHER, ayo::YOUR_TURN],
        (Lesson::Game, _) => &[ayo::FIRST_GAME, ayo::GAME_TOGETHER, ayo::YOUR_TURN],
        (Lesson::Others, Ayo) => &[ayo::OTHERS],
        (Lesson::Others, _) => &[skip_and_feed::OTHERS],
    }
}

pub fn lesson_title(rules: Rules, lesson: Lesson) -> Message {
    match (lesson, rules) {
        (Lesson::Welcome, Rules::Oware) => msg!("oware-title"),
        (Lesson::Welcome, Rules::Jerin) => msg!("jerin-title"),
        (Lesson::Skipping, _) => msg!("skipping-title"),
        (Lesson::Feeding, _) => msg!("feeding-title"),
        _ => msg!("lesson-title", lesson = lesson.word()),
    }
}

pub fn opening(rules: Rules) -> Game {
    Game::new(rules, Position::default())
}
