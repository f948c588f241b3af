//! Where a move would go: its first lap for a house that is pointed at, or its whole relay for one
//! that is held.

use super::announcement::News;
use super::{Caption, Table};
use crate::engine::Level;
use crate::msg;
use crate::rules::{Capture, House, Step};

/// More numbers than this would bury the board, so a longer relay shows these and its last.
const NUMBERED_LAPS: usize = 8;

/// A newcomer is told how to see a relay until this many moves have been played.
const TEACHING_MOVES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub from: House,
    /// For the first lap alone: the house of each drop, in order.
    pub drops: Vec<House>,
    /// For a whole relay: the house in which each lap ends, in order.
    pub lap_ends: Vec<House>,
    /// Where those laps make fours.
    pub fours: Vec<House>,
}

impl Preview {
    /// Where the last seed falls.
    pub fn landing(&self) -> Option<House> {
        self.lap_ends.last().or(self.drops.last()).copied()
    }

    /// The numbers of the laps that end in `house`, from 1.
    pub fn laps_ending_in(&self, house: House) -> Vec<usize> {
        let laps = (1..).zip(&self.lap_ends).filter(|&(_, &end)| end == house).map(|(lap, _)| lap);
        laps.filter(|&lap| lap <= NUMBERED_LAPS || lap == self.lap_ends.len()).collect()
    }
}

impl Table {
    pub fn preview(&self) -> Option<Preview> {
        let from = self.relay_of.or(self.pointed).filter(|_| self.awaits_choice())?;
        let (position, mut drops, mut scoops) = (self.game.position(), Vec::new(), Vec::new());
        let mut fours = Vec::new();
        let shows_fours = self.game.rules().capture() == Capture::Fours && self.previews_relays();
        let sown = self.game.rules().sow_with(&position, from, |step| match step {
            Step::Scoop { house, .. } => scoops.push(house),
            Step::Drop { house } if scoops.len() == 1 => drops.push(house),
            Step::Capture { house, .. }
                if shows_fours && (scoops.len() == 1 || self.relay_of.is_some()) =>
            {
                fours.push(house)
            }
            _ => {}
        });
        let lap_ends = scoops.into_iter().skip(1).chain([sown.ok()?.last]);
        Some(match self.relay_of {
            Some(_) => Preview { from, drops: Vec::new(), lap_ends: lap_ends.collect(), fours },
            None => Preview { from, drops, lap_ends: Vec::new(), fours },
        })
    }

    /// What the relay on show comes to.
    pub fn relay_caption(&self) -> Option<Caption> {
        self.describe_relay(self.relay_of?, &self.preview()?.fours)
    }

    pub(super) fn describe_relay(&self, from: House, fours: &[House]) -> Option<Caption> {
        let sown = self.game.try_move(from).ok()?;
        let [house, last] = [from, sown.last].map(|house| self.players.house(house));
        let text = msg!("caption-whole-relay", house = house, last = last, laps = sown.laps);
        let mut text = text.with("seeds", sown.captured);
        if sown.conceded > 0 {
            let other = self.players.player(from.owner().opponent());
            text = msg!("fours-relay-gives", relay = text, other = other, theirs = sown.conceded);
        }
        let mut caption = Caption::new(text, &[from, sown.last]);
        caption.houses.extend_from_slice(fours);
        Some(caption)
    }

    /// It counts for the player, so a lesson's question or a puzzle has none.
    pub fn previews_relays(&self) -> bool {
        self.game.rules().relays() && self.allows_help() && self.is_played_freely()
    }

    pub fn teaches_preview(&self) -> bool {
        self.previews_relays()
            && self.players.opponent.level() == Some(Level::Gentle)
            && self.game.moves().len() < TEACHING_MOVES
    }

    pub(super) fn preview_relay(&mut self, house: Option<House>) {
        if !(self.previews_relays() && self.awaits_choice()) {
            return;
        }
        let playable = self.game.playable();
        let wanted = house.or(self.pointed.filter(|_| self.relay_of.is_none()));
        let further = playable.iter().find(|&&house| Some(house) > self.relay_of);
        let in_turn = further.or(playable.first()).copied().filter(|_| house.is_none());
        self.relay_of = wanted.filter(|house| playable.contains(house)).or(in_turn);
        self.say(News::Relay);
    }
}
