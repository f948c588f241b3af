//! What a screen reader is told.

use super::Table;
use crate::common::text::Message;
use crate::msg;
use crate::rules::{House, IllegalMove, Side};

/// The last thing that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum News {
    Turn,
    Move,
    Undone(Vec<House>),
    Redone(Vec<House>),
    Refusal(House, IllegalMove),
    Board,
    Relay,
    EarlyEnd,
}

impl Table {
    /// Its sentences, with a number that changes whenever they should be said again.
    pub fn announcement(&self) -> Option<(u32, Vec<Message>)> {
        if self.playback.is_some() {
            return None;
        }
        let mut sentences = match &self.news {
            News::Turn | News::EarlyEnd => Vec::new(),
            News::Move => self.summary()?,
            News::Undone(moves) => vec![self.about(msg!("spoken-undone"), moves)],
            News::Redone(moves) => vec![self.about(msg!("spoken-redone"), moves)],
            News::Board => Side::BOTH.map(|side| self.read_row(side)).into(),
            News::Relay => return Some((self.utterances, vec![self.relay_caption()?.text])),
            // The caption has said it, as an alert.
            News::Refusal(..) => return None,
        };
        match self.verdict() {
            Some(verdict) => {
                sentences.push(match verdict.winner {
                    Some(side) => msg!("spoken-win", winner = self.players.player(side)),
                    None => msg!("spoken-draw"),
                });
                sentences.extend(verdict.reasons);
            }
            None if self.latest.is_some() => sentences.push(self.headline()),
            None => sentences.push(msg!("spoken-turn", mover = self.players.player(self.turn()?))),
        }
        Some((self.utterances, sentences))
    }

    fn summary(&self) -> Option<Vec<Message>> {
        let (house, sown) = self.last_move()?;
        let played = msg!("spoken-move", house = self.players.house(house), laps = sown.laps)
            .with("mover", self.players.player(house.owner()));
        let mut sentences = self.earlier_fours(house.owner(), &sown);
        sentences.insert(0, played);
        sentences.push(self.landing_reason(house.owner(), &sown));
        Some(sentences)
    }

    fn about(&self, message: Message, moves: &[House]) -> Message {
        let [first, last] = [0, moves.len() - 1].map(|index| self.players.house(moves[index]));
        message.with("moves", moves.len()).with("first", first).with("last", last)
    }

    fn read_row(&self, side: Side) -> Message {
        let position = self.game.position();
        let houses: Vec<String> =
            side.houses().map(|house| format!("{house} {}", position.seeds(house))).collect();
        let (owner, store) = (self.players.player(side), position.store(side));
        msg!("spoken-row", owner = owner, houses = houses.join(", "), store = store)
    }
}
