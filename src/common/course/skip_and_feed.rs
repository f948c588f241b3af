//! The steps that skipping and feeding add to a course.

use super::step::Exhibit::{self, Set, Then};
use super::step::LessonStep;
use super::step::Task::{Feed, Sow};
use crate::msg;

pub const SKIPPING: &[LessonStep] = &[
    LessonStep::new(
        Set("0-0-0-0-0-12-9-0-0-0-0-0-14-13-S"),
        msg!("skipping-1"),
        msg!("skipping-1.text"),
    )
    .ask(Sow('F')),
    LessonStep::new(Then('F'), msg!("skipping-2"), msg!("skipping-2.text")),
];

pub const FEEDING: &[LessonStep] = &[
    LessonStep::new(
        Set("1-0-1-0-3-0-0-0-0-0-0-0-22-21-S"),
        msg!("feeding-1"),
        msg!("feeding-1.text"),
    )
    .ask(Feed),
    LessonStep::new(Then('E'), msg!("feeding-2"), msg!("feeding-2.text")),
];

pub const NO_MOVE: &[LessonStep] = &[
    LessonStep::new(
        Set("0-2-1-0-0-0-0-0-0-0-0-1-22-22-N"),
        msg!("feeding-end-1"),
        msg!("feeding-end-1.text"),
    ),
    LessonStep::new(Then('f'), msg!("feeding-end-2"), msg!("feeding-end-2.text")),
];

pub const OTHERS: &[LessonStep] =
    &[LessonStep::new(Exhibit::OtherRules, msg!("course-others"), msg!("course-others.text"))];
