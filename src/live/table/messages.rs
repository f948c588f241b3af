//! The words for what is undone, said and offered at a table.

use ayo_live::{Ask, FixedPhrase, LiveTable, OfferKind};

use crate::common::text::Message;
use crate::msg;

/// What was not done.
pub fn undone(ask: &Ask) -> Message {
    match ask {
        Ask::Move { .. } => msg!("live-undone.move"),
        Ask::Sit { .. } => msg!("live-undone.sit"),
        _ => msg!("live-undone"),
    }
}

/// What becomes of a request that waits for a connection. No clock waits for ever.
pub fn unsent(ask: &Ask, table: &LiveTable) -> Message {
    match (ask, table.setup().clock) {
        (Ask::Move { .. }, Some(_)) => msg!("live-unsent-timed"),
        (Ask::Move { .. }, None) => msg!("live-unsent.move"),
        _ => msg!("live-unsent"),
    }
}

/// A phrase and, for one in Yoruba, its meaning.
pub fn phrase(phrase: FixedPhrase) -> Option<(Message, Option<Message>)> {
    Some(match phrase {
        FixedPhrase::Greeting => (msg!("greeting"), Some(msg!("greeting.meaning"))),
        FixedPhrase::Answer => (msg!("greeting-answer"), Some(msg!("greeting-answer.meaning"))),
        FixedPhrase::GoodLuck => (msg!("phrase-good-luck"), None),
        FixedPhrase::WellPlayed => (msg!("phrase-well-played"), None),
        FixedPhrase::Thanks => (msg!("phrase-thanks"), None),
        FixedPhrase::Unknown => return None,
    })
}

/// `message`, about a player and an offer.
pub fn about_offer(message: Message, player: Message, offer: OfferKind) -> Message {
    let kind = match offer {
        OfferKind::Draw => "draw",
        OfferKind::TakeBack => "take-back",
        OfferKind::Rematch => "rematch",
    };
    message.with("player", player).with("offer", kind)
}
