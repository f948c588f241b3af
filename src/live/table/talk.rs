//! What is said or decided at the table, which is shown for a few seconds.

use ayo_live::{FixedPhrase, Milliseconds};

use super::messages;
use crate::common::Timestamp;
use crate::common::text::Message;
use crate::msg;

const TALK_MS: Milliseconds = 5000;
/// Long enough to read a greeting and its meaning, and to answer.
const GREETING_MS: Milliseconds = 10_000;
/// More would cover the board.
const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct TableTalk {
    pub text: Message,
    pub meaning: Option<Message>,
    pub is_greeting: bool,
    pub(super) until: Timestamp,
}

impl TableTalk {
    pub(super) fn brief(text: Message, now: Timestamp) -> TableTalk {
        TableTalk { text, meaning: None, is_greeting: false, until: now + TALK_MS }
    }

    /// With no player, it is a watcher's.
    pub(super) fn said(
        player: Option<Message>,
        phrase: FixedPhrase,
        now: Timestamp,
    ) -> Option<TableTalk> {
        let ((words, meaning), is_greeting) = (messages::phrase(phrase)?, player.is_none());
        let text = match player {
            Some(player) => msg!("live-said", player = player, words = words),
            None => msg!("live-said.watcher", words = words),
        };
        let until = now + if meaning.is_some() { GREETING_MS } else { TALK_MS };
        Some(TableTalk { text, meaning, is_greeting, until })
    }

    /// It goes beneath what is on show. A crowd's greetings never push out a player's words.
    pub(super) fn join(self, shown: &mut Vec<TableTalk>) {
        if shown.len() >= MOST_AT_ONCE {
            shown.remove(shown.iter().position(|talk| talk.is_greeting).unwrap_or(0));
        }
        shown.push(self);
    }
}
