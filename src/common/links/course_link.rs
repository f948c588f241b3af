//! A course of the tutorial and a place in it, as a link gives them.

use strum::{IntoStaticStr, VariantArray};

use super::error::LinkError;
use super::query::{Link, Reader, word_among};
use crate::common::named::{Named, named_by_variant};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    Welcome,
    Board,
    Guess,
    Sowing,
    Relay,
    Capture,
    Nothing,
    Skipping,
    Feeding,
    End,
    Greeting,
    Tactics,
    Game,
    Others,
}
named_by_variant!(Lesson);

impl Lesson {
    /// Those of one rule set's course, in order.
    pub fn all(rules: Rules) -> impl Iterator<Item = Lesson> + Clone {
        Lesson::CHOICES.iter().copied().filter(move |lesson| match lesson {
            Lesson::Relay => rules.relays(),
            Lesson::Skipping => rules.skips(),
            Lesson::Feeding => rules.feeds(),
            _ => true,
        })
    }

    /// From 1.
    pub fn number(self, rules: Rules) -> usize {
        Lesson::all(rules).filter(|&lesson| lesson <= self).count()
    }

    fn read(text: &str, rules: Rules) -> Result<Lesson, LinkError> {
        let numbered = Lesson::all(rules).find(|lesson| text.parse() == Ok(lesson.number(rules)));
        numbered.map_or_else(|| word_among("lesson", text, Lesson::all(rules)), Ok)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CourseLink {
    pub rules: Rules,
    /// A lesson and a step counted from its first, or else where the learner left off.
    pub place: Option<(Lesson, usize)>,
}

impl CourseLink {
    pub fn to(rules: Rules) -> CourseLink {
        CourseLink { rules, place: None }
    }

    /// Printed links have `rules` beside `lesson` or `step`, and mean Ayo's lesson with those rules
    /// for the game that follows. So beside a place, only `course` chooses another course.
    pub(super) fn read(reader: &mut Reader) -> Option<CourseLink> {
        let course = reader.word("course");
        let rules = course.unwrap_or_default();
        let lesson = reader.parsed("lesson", |text| Lesson::read(text, rules));
        match (lesson, reader.number("step")) {
            (None, None) => course.or(reader.word("rules")).map(CourseLink::to),
            (lesson, step) => {
                let place = (lesson.unwrap_or(Lesson::Welcome), step.unwrap_or(1));
                Some(CourseLink { rules, place: Some(place) })
            }
        }
    }

    pub(super) fn write(&self, link: &mut Link) {
        if self.rules != Rules::default() || self.place.is_none() {
            link.set("course", self.rules);
        }
        if let Some((lesson, step)) = self.place {
            link.set("lesson", lesson.word());
            if step > 1 {
                link.set("step", step);
            }
        }
    }
}
