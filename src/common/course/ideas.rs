//! What the lessons on how to win are called, and what each says in general.

use crate::common::text::Message;
use crate::engine::strategy::Idea;
use crate::msg;
use crate::rules::Rules;

pub fn idea_title(idea: Idea) -> Message {
    msg!("idea-title", idea = idea.name())
}

/// The idea as a habit to take to a wooden board.
pub fn idea_advice(rules: Rules, idea: Idea) -> Message {
    let advice = match idea {
        Idea::Count => msg!("idea-count"),
        Idea::Threat => msg!("idea-threat"),
        Idea::Empty => msg!("idea-empty"),
        Idea::Feed => msg!("idea-feed"),
        Idea::Exchange => msg!("idea-exchange"),
        Idea::Ready => msg!("idea-ready"),
        Idea::Reserve => msg!("idea-reserve"),
        Idea::Opening => msg!("idea-opening"),
    };
    advice.with("rules", rules.name())
}
