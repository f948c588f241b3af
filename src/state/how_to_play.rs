//! The short illustrated rules. Each picture is a move that the real rules play out.

use crate::rules::{House, Position, Rules, Step};

/// One rule, with an example of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    pub title: &'static str,
    pub text: &'static str,
    example: Option<(&'static str, char)>,
}

/// A move, as a diagram shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub before: Position,
    pub after: Position,
    pub steps: Vec<Step>,
}

impl Topic {
    pub fn example(&self, rules: Rules) -> Option<Example> {
        let (position, letter) = self.example?;
        let (before, mut steps) = (position.parse().ok()?, Vec::new());
        let sown =
            rules.sow_with(&before, House::from_letter(letter)?, |step| steps.push(step)).ok()?;
        Some(Example { before, after: sown.after, steps })
    }
}

const AIM: Topic = Topic {
    title: "The aim",
    text: "Each player owns the six houses on their side, and the store at their right hand. \
           Capture 25 of the 48 seeds and you win.",
    example: None,
};
const SOW: Topic = Topic {
    title: "Sow",
    text: "Scoop all the seeds from one of your houses. Drop them one by one into the houses that \
           follow, anticlockwise. Stores are never sown.",
    example: Some(("0-1-0-0-3-0-1-0-2-0-1-0-20-20-S", 'E')),
};
const RELAY: Topic = Topic {
    title: "Keep going",
    text: "If your last seed falls among other seeds, on either side, scoop them all and sow on. \
           Your turn ends when a last seed falls in an empty house.",
    example: Some(("0-2-0-2-0-0-0-0-1-0-3-0-20-20-S", 'B')),
};
const CAPTURE_OPPOSITE: Topic = Topic {
    title: "Capture",
    text: "If that empty house is yours and the house opposite holds seeds, capture them, and your \
           last seed too. Otherwise you capture nothing.",
    example: Some(("0-2-0-0-0-1-0-0-4-0-1-0-20-20-S", 'B')),
};
pub const CAPTURE_TWOS_AND_THREES: Topic = Topic {
    title: "Capture",
    text: "If your last seed makes two or three in an opponent’s house, capture them, and the twos \
           and threes just before it in that row. A move that would take all their seeds takes none.",
    example: Some(("1-0-0-0-3-0-1-2-0-0-1-0-20-20-S", 'E')),
};
pub const SKIP_AND_FEED: Topic = Topic {
    title: "Skip and feed",
    text: "A handful of twelve or more passes over the house that it came from. If your opponent’s \
           row is empty, you must play a move that leaves seeds in it.",
    example: Some(("1-0-0-0-0-2-0-0-0-0-0-0-23-22-S", 'F')),
};
const RELAY_END: Topic = Topic {
    title: "The end",
    text: "If a player cannot move, each keeps the seeds in their own row. If a position comes round \
           again, the seeds left count for nobody. The larger store wins. A house whose relay would \
           never stop cannot be played.",
    example: None,
};
const OWARE_END: Topic = Topic {
    title: "The end",
    text: "If a player cannot move, or a position comes round again, each keeps the seeds in their \
           own row. The larger store wins.",
    example: None,
};

pub fn topics(rules: Rules) -> &'static [Topic] {
    match rules {
        Rules::Ayo => &[AIM, SOW, RELAY, CAPTURE_OPPOSITE, RELAY_END],
        Rules::Ayoayo => &[AIM, SOW, RELAY, CAPTURE_OPPOSITE, SKIP_AND_FEED, RELAY_END],
        Rules::Oware => &[AIM, SOW, CAPTURE_TWOS_AND_THREES, SKIP_AND_FEED, OWARE_END],
    }
}
