//! A step of the talk, as the room's phones are shown it and asked about it.

use ayo_live::night::{Answer, Poll, TalkScene};

use super::course::{Course, LearnersAnswer};
use crate::common::course::{Task, house};
use crate::common::named::Named;
use crate::rules::House;

impl Course {
    /// The answer is given away only once its sowing has begun.
    pub(super) fn talk(&self) -> TalkScene {
        let (lesson, step) = self.place();
        let is_still = self.table().playback().is_none();
        let is_asking = is_still && !self.went_wrong();
        let mistake = match self.answer {
            Some(LearnersAnswer::Wrong(house)) if is_still && self.went_wrong() => Some(house),
            _ => None,
        };
        TalkScene {
            lesson: Some((lesson.word().into(), step)),
            poll: self.poll(self.index, false).filter(|_| is_asking),
            answer: self.index.checked_sub(1).and_then(|asked| self.poll(asked, true)),
            mistake: mistake.map(Answer::House),
            ..TalkScene::of(self.table().game())
        }
    }

    /// A step's question, with the answers that may be chosen or else with the right ones.
    fn poll(&self, index: usize, is_answer: bool) -> Option<Poll> {
        let task = Some(self.syllabus.steps[index].1.task).filter(|&task| task != Task::Read)?;
        let (rules, game) = (self.rules(), self.syllabus.game_at(index));
        let id = format!("{rules} step {index}");
        if let (Some(question), Task::Sow(letter)) = (self.syllabus.steps[index].1.question, task) {
            let right = question.right_answer(&rules.sow(&game.position(), house(letter)).ok()?);
            return Some(Poll {
                id,
                answers: if is_answer { vec![right] } else { question.answers() },
            });
        }
        let is_right = |&house: &House| task.accepts(rules, &game.position(), house);
        let houses = match task {
            _ if is_answer => House::ALL.into_iter().filter(is_right).collect(),
            Task::Landing(_) => House::ALL.to_vec(),
            _ => game.playable(),
        };
        Some(Poll::of_houses(id, houses))
    }
}
