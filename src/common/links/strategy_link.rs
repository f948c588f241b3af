//! The course on how to win and a place in it, as a link gives them.

use super::query::{Link, Reader, word_among};
use crate::common::named::Named;
use crate::engine::strategy::Idea;
use crate::rules::Rules;

impl Named for Idea {
    const CHOICES: &'static [Idea] = &Idea::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StrategyLink {
    /// With none, they are the visitor's own, or in a talk the night's.
    pub rules: Option<Rules>,
    /// A lesson and its step from 1, or else where the learner left off.
    pub place: Option<(Idea, usize)>,
}

impl StrategyLink {
    pub fn to(rules: Rules, idea: Idea) -> StrategyLink {
        StrategyLink { rules: Some(rules), place: Some((idea, 1)) }
    }

    /// A place with no rules is Ayo's, so that a link opens the same lesson for everyone.
    pub(super) fn read(reader: &mut Reader) -> StrategyLink {
        let named = reader.word("course").or(reader.word("rules"));
        let rules = named.unwrap_or_default();
        let course = Idea::course(rules);
        let lesson = reader.parsed("lesson", |text| {
            let numbered = text.parse().ok().and_then(|it: usize| course.get(it.checked_sub(1)?));
            numbered
                .map_or_else(|| word_among("lesson", text, course.iter().copied()), |it| Ok(*it))
        });
        match (lesson, reader.number("step")) {
            (None, None) => StrategyLink { rules: named, place: None },
            (lesson, step) => {
                let place = (lesson.unwrap_or(course[0]), step.unwrap_or(1));
                StrategyLink { rules: Some(rules), place: Some(place) }
            }
        }
    }

    pub(super) fn write(&self, link: &mut Link) {
        link.set_rules(self.rules, self.place.is_some());
        if let Some((idea, step)) = self.place {
            link.set("lesson", idea.word());
            if step > 1 {
                link.set("step", step);
            }
        }
    }
}
