//! The steps that are Oware's alone.

use super::step::Audience::Room;
use super::step::Exhibit::{Set, Then};
use super::step::LessonStep;
use super::step::Question;
use super::step::Task::{Capture, Guard, Landing, Sow};
use crate::msg;

pub const WELCOME: &[LessonStep] = &[LessonStep::new(
    Set("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"),
    msg!("oware-welcome"),
    msg!("oware-welcome.text"),
)];

pub const ONE_LAP: &[LessonStep] = &[
    LessonStep::new(
        Set("2-0-2-0-0-0-0-0-3-0-1-0-20-20-S"),
        msg!("oware-sowing-1"),
        msg!("oware-sowing-1.text"),
    )
    .ask(Sow('A')),
    LessonStep::new(Then('A'), msg!("oware-sowing-2"), msg!("oware-sowing-2.text")),
];

pub const CAPTURE: &[LessonStep] = &[
    LessonStep::new(
        Set("1-0-0-0-3-0-0-1-0-4-0-3-18-18-S"),
        msg!("oware-capture-1"),
        msg!("oware-capture-1.text"),
    )
    .ask(Sow('E')),
    LessonStep::new(Then('E'), msg!("oware-capture-2"), msg!("oware-capture-2.text")),
    LessonStep::new(
        Set("2-0-1-5-0-1-3-0-2-0-4-0-15-15-S"),
        msg!("oware-capture-3"),
        msg!("oware-capture-3.text"),
    )
    .ask(Capture),
    LessonStep::new(Then('D'), msg!("oware-capture-4"), msg!("oware-capture-4.text")),
    LessonStep::new(
        Set("0-2-0-0-0-4-4-1-2-1-0-2-16-16-S"),
        msg!("oware-capture-5"),
        msg!("oware-capture-5.text"),
    )
    .ask(Sow('F')),
    LessonStep::new(Then('F'), msg!("oware-capture-6"), msg!("oware-capture-6.text")),
    LessonStep::new(
        Set("1-0-0-0-4-0-1-1-1-0-0-4-18-18-S"),
        msg!("oware-capture-7"),
        msg!("oware-capture-7.text"),
    )
    .ask(Sow('E'))
    .vote_on(Question::SeedsCaptured)
    .only(Room),
    LessonStep::new(Then('E'), msg!("oware-capture-8"), msg!("oware-capture-8.text")).only(Room),
];

pub const NOTHING: &[LessonStep] = &[
    LessonStep::new(
        Set("0-2-0-0-0-2-1-3-0-3-0-3-17-17-S"),
        msg!("oware-nothing-1"),
        msg!("oware-nothing-1.text"),
    )
    .ask(Landing('F')),
    LessonStep::new(Then('F'), msg!("oware-nothing-2"), msg!("oware-nothing-2.text")),
    LessonStep::new(
        Set("1-0-2-0-0-2-1-2-0-0-0-0-20-20-S"),
        msg!("oware-nothing-3"),
        msg!("oware-nothing-3.text"),
    )
    .ask(Sow('F')),
    LessonStep::new(Then('F'), msg!("oware-nothing-4"), msg!("oware-nothing-4.text")),
];

pub const SKIPPING: &[LessonStep] = &[
    LessonStep::new(
        Set("1-0-12-0-0-2-0-3-0-0-0-0-15-15-S"),
        msg!("oware-skipping-1"),
        msg!("oware-skipping-1.text"),
    )
    .ask(Landing('C')),
    LessonStep::new(Then('C'), msg!("oware-skipping-2"), msg!("oware-skipping-2.text")),
];

pub const CIRCLES: &[LessonStep] = &[LessonStep::new(
    Set("1-0-0-0-0-0-1-0-1-0-0-0-23-22-S"),
    msg!("oware-circles"),
    msg!("oware-circles.text"),
)];

pub const TACTICS: &[LessonStep] = &[
    LessonStep::new(
        Set("3-0-6-0-1-0-4-2-1-0-0-3-14-14-S"),
        msg!("oware-tactics-1"),
        msg!("oware-tactics-1.text"),
    )
    .ask(Capture),
    LessonStep::new(Then('C'), msg!("oware-tactics-2"), msg!("oware-tactics-2.text")),
    LessonStep::new(
        Set("0-2-0-0-4-1-3-0-0-0-0-2-18-18-S"),
        msg!("oware-tactics-3"),
        msg!("oware-tactics-3.text"),
    )
    .ask(Guard),
    LessonStep::new(Then('B'), msg!("oware-tactics-4"), msg!("oware-tactics-4.text")),
];

pub const GAME_TOGETHER: &[LessonStep] = &[
    LessonStep::new(
        Set("0-4-2-1-5-2-1-0-1-1-0-4-18-9-S"),
        msg!("oware-game-1"),
        msg!("oware-game-1.text"),
    )
    .ask(Capture)
    .only(Room),
    LessonStep::new(Then('E'), msg!("oware-game-2"), msg!("oware-game-2.text")).only(Room),
    LessonStep::new(Then('f'), msg!("oware-game-3"), msg!("oware-game-3.text"))
        .ask(Capture)
        .only(Room),
    LessonStep::new(Then('B'), msg!("oware-game-4"), msg!("oware-game-4.text")).only(Room),
];
