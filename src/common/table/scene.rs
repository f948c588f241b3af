//! What the board draws. All of it follows the beat being shown, not the finished move.

use super::{Beat, EarlyEnd, Place, Playback, Preview, Scatter, Table};
use crate::common::players::Players;
use crate::rules::{House, Position, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The game's position, which is ahead of the seeds during sowing.
    pub position: Position,
    /// `playing`, `sowing`, `thinking`, or the result.
    pub status: &'static str,
    pub players: Players,
    pub scatter: Scatter,
    pub turn: Option<Side>,
    pub playable: Vec<House>,
    pub hand: Option<Hand>,
    /// The houses that the caption names.
    pub lit: Vec<House>,
    pub preview: Option<Preview>,
    /// Holding a playable house shows its whole relay, and does not play it.
    pub previews_relays: bool,
    pub last_move: Option<House>,
}

/// The sowing hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    pub beat: Beat,
    pub place: Place,
    /// How long the beat lasts.
    pub millis: u32,
}

impl Scene {
    /// A board that is only looked at.
    pub fn still(position: Position, players: Players) -> Scene {
        Scene {
            position,
            status: "playing",
            players,
            scatter: Scatter::new(&position),
            turn: None,
            playable: Vec::new(),
            hand: None,
            lit: Vec::new(),
            preview: None,
            previews_relays: false,
            last_move: None,
        }
    }
}

impl Table {
    pub fn scene(&self) -> Scene {
        let playback = self.playback.as_ref();
        Scene {
            position: self.game.position(),
            status: match playback {
                Some(_) => "sowing",
                None if self.is_thinking() => "thinking",
                None => self.early_end.map_or(self.game.status(), EarlyEnd::status),
            },
            players: self.players.clone(),
            scatter: playback.map_or(self.resting, Playback::scatter),
            turn: self.turn(),
            playable: if self.awaits_choice() { self.game.playable() } else { Vec::new() },
            hand: playback.and_then(hand),
            lit: self.caption().map(|caption| caption.houses).unwrap_or_default(),
            preview: self.preview(),
            previews_relays: self.previews_relays() && self.awaits_choice(),
            last_move: self.game.moves().last().copied(),
        }
    }

    /// Whose turn it looks like: the sower's, until their move has been shown.
    pub fn turn(&self) -> Option<Side> {
        let to_move = self.game.position().to_move();
        match &self.playback {
            Some(playback) => {
                (!playback.shown().contains(&Beat::End)).then_some(to_move.opponent())
            }
            None => (!self.is_over()).then_some(to_move),
        }
    }
}

fn hand(playback: &Playback) -> Option<Hand> {
    let beat = playback.beat();
    Some(Hand { beat, place: beat.place()?, millis: playback.duration().as_millis() as u32 })
}
