//! The steps that are J'erin's alone.

use super::step::Audience::Room;
use super::step::Exhibit::{self, Set, Then};
use super::step::LessonStep;
use super::step::Question;
use super::step::Task::{Capture, Guard, Landing, Sow};
use crate::msg;

const START: Exhibit = Set("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");

pub const WELCOME: &[LessonStep] =
    &[LessonStep::new(START, msg!("jerin-welcome"), msg!("jerin-welcome.text"))];

pub const STARTING: &[LessonStep] =
    &[LessonStep::new(START, msg!("jerin-starting"), msg!("jerin-starting.text"))];

pub const CAPTURE: &[LessonStep] = &[
    LessonStep::new(
        Set("2-0-0-1-3-0-1-3-0-2-2-2-16-16-S"),
        msg!("jerin-capture-1"),
        msg!("jerin-capture-1.text"),
    )
    .ask(Sow('E')),
    LessonStep::new(Then('E'), msg!("jerin-capture-2"), msg!("jerin-capture-2.text")),
    LessonStep::new(
        Set("2-2-0-3-1-2-1-0-2-1-0-2-16-16-S"),
        msg!("jerin-capture-3"),
        msg!("jerin-capture-3.text"),
    )
    .ask(Capture),
    LessonStep::new(Then('B'), msg!("jerin-capture-4"), msg!("jerin-capture-4.text")),
    LessonStep::new(
        Set("1-0-3-3-0-0-2-1-2-0-2-2-16-16-S"),
        msg!("jerin-capture-5"),
        msg!("jerin-capture-5.text"),
    )
    .ask(Sow('C')),
    LessonStep::new(Then('C'), msg!("jerin-capture-6"), msg!("jerin-capture-6.text")),
    LessonStep::new(
        Set("2-0-1-2-0-2-3-0-2-1-1-2-16-16-S"),
        msg!("jerin-capture-7"),
        msg!("jerin-capture-7.text"),
    )
    .ask(Sow('F')),
    LessonStep::new(Then('F'), msg!("jerin-capture-8"), msg!("jerin-capture-8.text")),
    LessonStep::new(
        Set("1-0-0-4-3-0-1-3-0-2-0-2-16-16-S"),
        msg!("jerin-capture-9"),
        msg!("jerin-capture-9.text"),
    )
    .ask(Sow('D'))
    .vote_on(Question::SeedsCaptured)
    .only(Room),
    LessonStep::new(Then('D'), msg!("jerin-capture-10"), msg!("jerin-capture-10.text")).only(Room),
];

pub const NOTHING: &[LessonStep] = &[
    LessonStep::new(
        Set("2-0-4-0-1-0-1-0-2-2-2-2-16-16-S"),
        msg!("jerin-nothing-1"),
        msg!("jerin-nothing-1.text"),
    )
    .ask(Landing('A')),
    LessonStep::new(Then('A'), msg!("jerin-nothing-2"), msg!("jerin-nothing-2.text")),
    LessonStep::new(
        Set("0-2-0-0-1-2-2-1-5-0-1-2-16-16-S"),
        msg!("jerin-nothing-3"),
        msg!("jerin-nothing-3.text"),
    )
    .ask(Sow('B'))
    .vote_on(Question::WillItCapture),
    LessonStep::new(Then('B'), msg!("jerin-nothing-4"), msg!("jerin-nothing-4.text")),
];

pub const LAST_FOUR: &[LessonStep] = &[
    LessonStep::new(
        Set("1-0-0-0-2-0-3-0-1-0-1-0-20-20-S"),
        msg!("jerin-last-four-1"),
        msg!("jerin-last-four-1.text"),
    )
    .ask(Sow('E')),
    LessonStep::new(Then('E'), msg!("jerin-last-four-2"), msg!("jerin-last-four-2.text")),
];

pub const ROUNDS: &[LessonStep] =
    &[LessonStep::new(START, msg!("jerin-rounds"), msg!("jerin-rounds.text"))];

pub const TACTICS: &[LessonStep] = &[
    LessonStep::new(
        Set("0-0-2-0-1-1-0-3-1-5-3-0-16-16-S"),
        msg!("jerin-tactics-1"),
        msg!("jerin-tactics-1.text"),
    )
    .ask(Capture),
    LessonStep::new(Then('E'), msg!("jerin-tactics-2"), msg!("jerin-tactics-2.text")),
    LessonStep::new(
        Set("0-3-1-1-0-0-0-2-2-1-0-2-20-16-S"),
        msg!("jerin-tactics-3"),
        msg!("jerin-tactics-3.text"),
    )
    .ask(Guard),
    LessonStep::new(Then('B'), msg!("jerin-tactics-4"), msg!("jerin-tactics-4.text")),
];

pub const GAME_TOGETHER: &[LessonStep] = &[
    LessonStep::new(
        Set("2-1-0-1-5-2-0-0-2-3-1-3-20-8-S"),
        msg!("jerin-game-1"),
        msg!("jerin-game-1.text"),
    )
    .ask(Capture)
    .only(Room),
    LessonStep::new(Then('E'), msg!("jerin-game-2"), msg!("jerin-game-2.text")).only(Room),
    LessonStep::new(Then('e'), msg!("jerin-game-3"), msg!("jerin-game-3.text"))
        .ask(Capture)
        .only(Room),
    LessonStep::new(Then('F'), msg!("jerin-game-4"), msg!("jerin-game-4.text")).only(Room),
];
