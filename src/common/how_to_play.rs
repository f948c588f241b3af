//! The short illustrated rules. Each picture is a move that the real rules play out.

use crate::common::text::Message;
use crate::msg;
use crate::rules::{Capture, House, Position, Rules, Step};

/// One rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Aim,
    Sow,
    Relay,
    Capture,
    LastFour,
    SkipAndFeed,
    Feed,
    End,
}

/// A move, as a diagram shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub before: Position,
    pub after: Position,
    pub steps: Vec<Step>,
}

impl Topic {
    pub fn all(rules: Rules) -> impl Iterator<Item = Topic> {
        use Topic::*;
        let topics = [Aim, Sow, Relay, Capture, LastFour, SkipAndFeed, Feed, End];
        topics.into_iter().filter(move |topic| match topic {
            Relay => rules.relays(),
            LastFour => rules.capture() == self::Capture::Fours,
            SkipAndFeed => rules.skips() && rules.feeds(),
            Feed => !rules.skips() && rules.feeds(),
            Aim | Sow | Capture | End => true,
        })
    }

    /// Its title and its text.
    pub fn messages(self, rules: Rules) -> (Message, Message) {
        match self {
            Topic::Aim => (msg!("topic-aim"), msg!("topic-aim.text")),
            Topic::Sow => (msg!("topic-sow"), msg!("topic-sow.text")),
            Topic::Relay if rules.capture() == Capture::Fours => {
                (msg!("topic-relay"), msg!("topic-fours.relay"))
            }
            Topic::Relay => (msg!("topic-relay"), msg!("topic-relay.text")),
            Topic::Capture => match rules.capture() {
                Capture::TwosAndThrees => (msg!("topic-capture"), msg!("topic-capture.run")),
                Capture::Fours => (msg!("topic-fours"), msg!("topic-fours.text")),
                _ => (msg!("topic-capture"), msg!("topic-capture.opposite")),
            },
            Topic::LastFour => (msg!("topic-last-four"), msg!("topic-last-four.text")),
            Topic::Feed => (msg!("topic-feed"), msg!("topic-feed.text")),
            Topic::SkipAndFeed => (msg!("topic-skip"), msg!("topic-skip.text")),
            Topic::End if rules.keeps_circling_seeds() => {
                (msg!("topic-end"), msg!("topic-end.keep"))
            }
            Topic::End => (msg!("topic-end"), msg!("topic-end.circle")),
        }
    }

    pub fn example(self, rules: Rules) -> Option<Example> {
        let (position, letter) = match (self, rules.capture()) {
            (Topic::Aim | Topic::LastFour | Topic::End, _) => return None,
            (Topic::Sow, _) => ("0-1-0-0-3-0-1-0-2-0-1-0-20-20-S", 'E'),
            (Topic::Relay, _) => ("0-2-0-2-0-0-0-0-1-0-3-0-20-20-S", 'B'),
            (Topic::Capture, Capture::TwosAndThrees) => ("1-0-0-0-3-0-1-2-0-0-1-0-20-20-S", 'E'),
            (Topic::Capture, Capture::Fours) => ("1-2-0-0-3-0-3-3-0-2-1-1-16-16-S", 'E'),
            (Topic::Capture, _) => ("0-2-0-0-0-1-0-0-4-0-1-0-20-20-S", 'B'),
            (Topic::SkipAndFeed | Topic::Feed, _) => ("1-0-0-0-0-2-0-0-0-0-0-0-23-22-S", 'F'),
        };
        let (before, mut steps) = (position.parse().ok()?, Vec::new());
        let sown =
            rules.sow_with(&before, House::from_letter(letter)?, |step| steps.push(step)).ok()?;
        Some(Example { before, after: sown.after, steps })
    }
}
