//! What any page may know of the visitor's live games. The listener that follows them works it out.

use ayo_live::InviteCode;

use crate::common::saves::{KeptGame, Turn};
use crate::common::text::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveGames {
    /// Those that wait for the visitor come first, the oldest leading.
    pub tables: Vec<LiveStanding>,
    /// How many games wait, and for whom.
    pub summary: Option<Message>,
    /// With no connection, when they were last checked.
    pub last_checked: Option<Message>,
    /// With no connection, what becomes of a move that has not been sent.
    pub unsent: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveStanding {
    pub code: InviteCode,
    pub turn: Turn,
    /// If it waits for the visitor: what for, and with whom.
    pub call: Option<[Message; 2]>,
    /// What its moves do not tell, such as an offer.
    pub note: Option<Message>,
}

impl LiveGames {
    pub fn waiting(&self) -> impl Iterator<Item = &LiveStanding> {
        self.tables.iter().filter(|table| table.call.is_some())
    }

    /// A move that has not been sent matters more than the rest.
    pub fn news(&self) -> Vec<Message> {
        match &self.unsent {
            Some(unsent) => vec![unsent.clone()],
            None => self.summary.iter().chain(&self.last_checked).cloned().collect(),
        }
    }

    pub fn of(&self, game: &KeptGame) -> Option<&LiveStanding> {
        self.tables.iter().find(|table| Some(table.code) == game.table)
    }
}
