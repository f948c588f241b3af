//! The knockout, as it is drawn.

use serde::{Deserialize, Serialize};

use super::{NightPhase, Wall};
use crate::event::{Id, KNOCKOUT_SIZES, Pair};

/// One meeting in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tie {
    /// `None` until an earlier tie is decided.
    pub players: [Option<Id>; 2],
    pub winner: Option<Id>,
}

impl Tie {
    pub fn pair(&self) -> Option<Pair> {
        Some([self.players[0]?, self.players[1]?])
    }

    pub fn loser(&self) -> Option<Id> {
        let winner = self.winner?;
        self.pair()?.into_iter().find(|&person| person != winner)
    }

    /// Its pair, if their game is still to be played.
    pub fn due(&self) -> Option<Pair> {
        self.pair().filter(|_| self.winner.is_none())
    }
}

impl Wall {
    /// Its rounds, with the final last. It is empty if there is no knockout.
    pub fn bracket(&self) -> &[Vec<Tie>] {
        &self.bracket
    }

    /// Who a knockout of this size would be for, the best first, if it can be held now.
    pub fn qualifiers(&self, size: usize) -> Option<Vec<Id>> {
        let is_open = matches!(self.phase, NightPhase::WinnerStaysOn | NightPhase::LastGames);
        let standings = self.standings().into_iter().map(|ranking| ranking.person);
        let best: Vec<Id> = standings.filter(|&it| self.people[it].present).take(size).collect();
        (is_open && KNOCKOUT_SIZES.contains(&size) && best.len() == size).then_some(best)
    }

    pub fn final_tie(&self) -> Option<Tie> {
        self.bracket.last()?.last().copied()
    }

    pub fn knockout_winner(&self) -> Option<Id> {
        self.final_tie()?.winner
    }

    pub fn is_in_knockout(&self) -> bool {
        self.phase == NightPhase::Knockout
    }
}
