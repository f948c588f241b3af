//! Ayo's steps, many of which the other courses share.

use super::step::Audience::{Alone, Room};
use super::step::Exhibit::{self, Set, Then};
use super::step::LessonStep;
use super::step::Question;
use super::step::Task::{Capture, Guard, Landing, Sow};
use crate::msg;

pub const WELCOME: &[LessonStep] = &[LessonStep::new(
    Set("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"),
    msg!("lesson-welcome-1"),
    msg!("lesson-welcome-1.text"),
)];

pub const BOARD: &[LessonStep] = &[
    LessonStep::new(Exhibit::Row, msg!("lesson-board-1"), msg!("lesson-board-1.text")),
    LessonStep::new(Exhibit::Store, msg!("lesson-board-2"), msg!("lesson-board-2.text")),
];

pub const GUESS: &[LessonStep] = &[
    LessonStep::new(Exhibit::Fists, msg!("lesson-guess-1"), msg!("lesson-guess-1.text")),
    LessonStep::new(Exhibit::OpenHands, msg!("lesson-guess-2"), msg!("lesson-guess-2.text")),
];

pub const SOWING: &[LessonStep] = &[
    LessonStep::new(
        Set("0-3-1-0-0-0-0-0-2-0-2-0-20-20-S"),
        msg!("lesson-sowing-1"),
        msg!("lesson-sowing-1.text"),
    )
    .ask(Sow('B')),
    LessonStep::new(Then('B'), msg!("lesson-sowing-2"), msg!("lesson-sowing-2.text")),
    LessonStep::new(
        Set("1-0-0-0-4-0-1-0-0-0-2-0-20-20-S"),
        msg!("lesson-sowing-3"),
        msg!("lesson-sowing-3.text"),
    )
    .ask(Landing('E')),
    LessonStep::new(Then('E'), msg!("lesson-sowing-4"), msg!("lesson-sowing-4.text")),
];

pub const SOWING_TOGETHER: &[LessonStep] = &[
    LessonStep::new(
        Set("1-0-5-0-1-0-2-0-0-0-0-1-19-19-S"),
        msg!("lesson-sowing-5"),
        msg!("lesson-sowing-5.text"),
    )
    .ask(Sow('C'))
    .only(Room),
    LessonStep::new(Then('C'), msg!("lesson-sowing-6"), msg!("lesson-sowing-6.text")).only(Room),
];

pub const RELAY: &[LessonStep] = &[
    LessonStep::new(
        Set("2-0-2-0-0-0-0-0-3-0-1-0-20-20-S"),
        msg!("lesson-relay-1"),
        msg!("lesson-relay-1.text"),
    )
    .ask(Sow('A')),
    LessonStep::new(Then('A'), msg!("lesson-relay-2"), msg!("lesson-relay-2.text")),
    LessonStep::new(
        Set("0-1-0-0-2-0-1-0-2-0-0-0-21-21-S"),
        msg!("lesson-relay-3"),
        msg!("lesson-relay-3.text"),
    )
    .ask(Landing('E'))
    .only(Alone),
    LessonStep::new(Then('E'), msg!("lesson-relay-4"), msg!("lesson-relay-4.text")).only(Alone),
    LessonStep::new(
        Set("1-0-0-3-0-0-2-0-0-0-0-2-20-20-S"),
        msg!("lesson-relay-5"),
        msg!("lesson-relay-5.text"),
    )
    .ask(Landing('D'))
    .only(Room),
    LessonStep::new(Then('D'), msg!("lesson-relay-6"), msg!("lesson-relay-6.text")).only(Room),
];

pub const CAPTURE: &[LessonStep] = &[
    LessonStep::new(
        Set("0-2-0-0-0-3-2-0-4-0-3-2-16-16-S"),
        msg!("lesson-capture-1"),
        msg!("lesson-capture-1.text"),
    )
    .ask(Sow('B')),
    LessonStep::new(Then('B'), msg!("lesson-capture-2"), msg!("lesson-capture-2.text")),
    LessonStep::new(
        Set("1-0-2-0-0-1-0-3-0-4-0-3-17-17-S"),
        msg!("lesson-capture-3"),
        msg!("lesson-capture-3.text"),
    )
    .ask(Capture),
    LessonStep::new(Then('C'), msg!("lesson-capture-4"), msg!("lesson-capture-4.text")),
    LessonStep::new(
        Set("3-1-0-0-2-0-1-0-5-0-2-0-17-17-S"),
        msg!("lesson-capture-5"),
        msg!("lesson-capture-5.text"),
    )
    .ask(Sow('A'))
    .vote_on(Question::SeedsCaptured)
    .only(Room),
    LessonStep::new(Then('A'), msg!("lesson-capture-6"), msg!("lesson-capture-6.text")).only(Room),
];

pub const NOTHING: &[LessonStep] = &[
    LessonStep::new(
        Set("0-2-0-0-3-2-1-0-0-3-0-3-17-17-S"),
        msg!("lesson-nothing-1"),
        msg!("lesson-nothing-1.text"),
    )
    .ask(Landing('F')),
    LessonStep::new(Then('F'), msg!("lesson-nothing-2"), msg!("lesson-nothing-2.text")),
    LessonStep::new(
        Set("2-0-0-0-3-0-2-0-3-0-4-0-17-17-S"),
        msg!("lesson-nothing-3"),
        msg!("lesson-nothing-3.text"),
    )
    .ask(Sow('A'))
    .vote_on(Question::WillItCapture),
    LessonStep::new(Then('A'), msg!("lesson-nothing-4"), msg!("lesson-nothing-4.text")),
];

pub const NO_MOVE: &[LessonStep] = &[
    LessonStep::new(
        Set("0-2-0-0-3-0-0-0-0-0-0-0-21-22-S"),
        msg!("lesson-end-1"),
        msg!("lesson-end-1.text"),
    )
    .ask(Sow('B')),
    LessonStep::new(Then('B'), msg!("lesson-end-2"), msg!("lesson-end-2.text")),
];

pub const CIRCLES: &[LessonStep] = &[LessonStep::new(
    Set("1-0-0-0-0-0-1-0-1-0-0-0-23-22-S"),
    msg!("lesson-end-3"),
    msg!("lesson-end-3.text"),
)];

const GREETED: Exhibit = Set("3-0-5-1-0-2-4-0-1-6-0-3-14-9-S");

pub const GREETING: &[LessonStep] = &[
    LessonStep::new(GREETED, msg!("lesson-greeting-1"), msg!("lesson-greeting-1.text")),
    LessonStep::new(GREETED, msg!("lesson-greeting-2"), msg!("lesson-greeting-2.text")),
];

pub const TACTICS: &[LessonStep] = &[
    LessonStep::new(
        Set("1-1-0-0-0-2-0-0-5-0-2-0-18-19-S"),
        msg!("lesson-tactics-1"),
        msg!("lesson-tactics-1.text"),
    )
    .ask(Capture),
    LessonStep::new(Then('A'), msg!("lesson-tactics-2"), msg!("lesson-tactics-2.text")),
    LessonStep::new(
        Set("2-0-0-4-0-2-2-0-0-0-0-1-19-18-S"),
        msg!("lesson-tactics-3"),
        msg!("lesson-tactics-3.text"),
    )
    .ask(Guard),
    LessonStep::new(Then('D'), msg!("lesson-tactics-4"), msg!("lesson-tactics-4.text")),
];

pub const FIRST_GAME: &[LessonStep] =
    &[LessonStep::new(Exhibit::FirstGame, msg!("lesson-game-1"), msg!("lesson-game-1.text"))
        .only(Alone)];

pub const GAME_TOGETHER: &[LessonStep] = &[
    LessonStep::new(
        Set("0-2-4-2-0-0-4-2-2-0-3-0-16-13-S"),
        msg!("lesson-game-2"),
        msg!("lesson-game-2.text"),
    )
    .ask(Capture)
    .only(Room),
    LessonStep::new(Then('D'), msg!("lesson-game-3"), msg!("lesson-game-3.text")).only(Room),
    LessonStep::new(Then('b'), msg!("lesson-game-4"), msg!("lesson-game-4.text"))
        .ask(Capture)
        .only(Room),
    LessonStep::new(Then('B'), msg!("lesson-game-5"), msg!("lesson-game-5.text")).only(Room),
];

pub const YOUR_TURN: &[LessonStep] =
    &[LessonStep::new(Exhibit::JoinCode, msg!("lesson-game-6"), msg!("lesson-game-6.text"))
        .only(Room)];

pub const OTHERS: &[LessonStep] =
    &[LessonStep::new(Exhibit::OtherRules, msg!("lesson-others-1"), msg!("lesson-others-1.text"))];
