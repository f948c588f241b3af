//! The ways in which a live game ends before the board has ended it.

use serde::{Deserialize, Serialize};

use super::announcement::News;
use super::{FinalScore, Table, Verdict};
use crate::common::named::by_word;
use crate::common::players::Players;
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum EarlyEnd {
    Resignation {
        #[serde(with = "by_word")]
        winner: Side,
    },
    OutOfTime {
        #[serde(with = "by_word")]
        winner: Side,
    },
    AgreedDraw,
}

impl EarlyEnd {
    pub fn name(self) -> &'static str {
        match self {
            EarlyEnd::Resignation { .. } => "resignation",
            EarlyEnd::OutOfTime { .. } => "out-of-time",
            EarlyEnd::AgreedDraw => "agreed-draw",
        }
    }

    /// The result, in the words of [`Game::status`].
    pub fn status(self) -> &'static str {
        self.winner().map_or("draw", Side::name)
    }

    pub(super) fn in_brief(self, players: &Players) -> Message {
        let Some(winner) = self.winner() else { return msg!("early-draw.brief") };
        msg!("early-win.brief", how = self.name(), winner = players.player(winner))
    }

    pub(super) fn verdict(self, game: &Game, players: &Players) -> Verdict {
        let (headline, reason) = match self.winner() {
            Some(side) => (
                msg!("result-win", winner = players.player(side)),
                msg!("early-win", how = self.name(), loser = players.player(side.opponent())),
            ),
            None => (msg!("result-draw"), msg!("early-draw")),
        };
        let scores = [players.near, players.near.opponent()].map(|side| FinalScore {
            side,
            label: players.label(side),
            total: game.position().store(side),
            sum: None,
        });
        let greeting = self.winner().map(|_| msg!("result-greeting"));
        Verdict { winner: self.winner(), headline, greeting, reasons: vec![reason], scores }
    }

    fn winner(self) -> Option<Side> {
        match self {
            EarlyEnd::Resignation { winner } | EarlyEnd::OutOfTime { winner } => Some(winner),
            EarlyEnd::AgreedDraw => None,
        }
    }
}

impl Table {
    pub fn is_over(&self) -> bool {
        self.early_end.is_some() || self.game.finish().is_some()
    }

    /// The early end, if it came just now.
    pub fn freshly_ended(&self) -> Option<EarlyEnd> {
        self.early_end.filter(|_| self.news == News::EarlyEnd)
    }
}
