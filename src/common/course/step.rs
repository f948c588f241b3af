//! What a lesson is made of, and how the rules judge an answer.

use crate::common::text::Message;
use crate::msg;
use crate::rules::{House, Position, Rules, Side, Sown};
use ayo_live::night::Answer;

/// One page of a lesson.
#[derive(Debug, PartialEq, Eq)]
pub struct LessonStep {
    pub heading: Message,
    pub text: Message,
    pub exhibit: Exhibit,
    pub task: Task,
    /// What the room votes on, if that is not the house to sow.
    pub question: Option<Question>,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    /// The board, set out in this position.
    Set(&'static str),
    /// The step before, with this house played.
    Then(char),
    /// The opening position, with the learner's row lit.
    Row,
    /// The opening position, with the learner's store lit.
    Store,
    Fists,
    OpenHands,
    FirstGame,
    JoinCode,
    OtherRules,
}

/// What the learner is asked to do. The next step shows the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Read,
    Sow(char),
    /// Say where this house's move will stop.
    Landing(char),
    Capture,
    /// Leave the opponent nothing to capture.
    Guard,
    /// Give seeds to an opponent who has none.
    Feed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Room,
    Alone,
}

/// About the move that the step asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    SeedsCaptured,
    WillItCapture,
}

impl Question {
    pub fn answers(self) -> Vec<Answer> {
        match self {
            Question::SeedsCaptured => (0..10).map(Answer::Number).collect(),
            Question::WillItCapture => vec![Answer::Yes, Answer::No],
        }
    }

    pub fn right_answer(self, sown: &Sown) -> Answer {
        match self {
            Question::SeedsCaptured => Answer::Number(sown.captured),
            Question::WillItCapture if sown.captured > 0 => Answer::Yes,
            Question::WillItCapture => Answer::No,
        }
    }
}

pub fn answer_label(answer: Answer) -> Message {
    match answer {
        Answer::Yes => msg!("answer-yes"),
        Answer::No => msg!("answer-no"),
        answer => msg!("as-typed", text = answer.to_string()),
    }
}

impl LessonStep {
    pub const fn new(exhibit: Exhibit, heading: Message, text: Message) -> LessonStep {
        LessonStep {
            heading,
            text,
            exhibit,
            task: Task::Read,
            question: None,
            audience: Audience::Everyone,
        }
    }

    pub const fn ask(mut self, task: Task) -> LessonStep {
        self.task = task;
        self
    }

    pub const fn vote_on(mut self, question: Question) -> LessonStep {
        self.question = Some(question);
        self
    }

    pub const fn only(mut self, audience: Audience) -> LessonStep {
        self.audience = audience;
        self
    }

    pub fn suits(&self, room: bool) -> bool {
        self.audience != if room { Audience::Alone } else { Audience::Room }
    }
}

impl Task {
    /// The house that is sown when the learner answers with `chosen`.
    pub fn sown_for(self, chosen: House) -> House {
        match self {
            Task::Landing(letter) => house(letter),
            _ => chosen,
        }
    }

    pub fn accepts(self, rules: Rules, position: &Position, chosen: House) -> bool {
        rules.sow(position, self.sown_for(chosen)).is_ok_and(|sown| match self {
            Task::Read => false,
            Task::Sow(letter) => chosen == house(letter),
            Task::Landing(_) => chosen == sown.last,
            Task::Capture => sown.captured > 0,
            Task::Guard => best_capture(rules, &sown.after).is_none(),
            Task::Feed => sown.after.row(chosen.owner().opponent()) > 0,
        })
    }
}

/// The move that captures most for the player to move, if any captures.
pub fn best_capture(rules: Rules, position: &Position) -> Option<(House, Sown)> {
    let captures = rules.moves(position).filter(|(_, sown)| sown.captured > 0);
    captures.max_by_key(|(_, sown)| sown.captured)
}

pub fn house(letter: char) -> House {
    House::from_letter(letter).expect("lessons name only real houses")
}

/// A house with its owner.
pub fn named(house: House) -> Message {
    msg!("lesson-house", yours = house.owner() == Side::South, letter = house)
}
