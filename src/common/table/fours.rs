//! The words for J'erin's captures, which either player may make in one move.

use super::{Beat, Caption, Place, Playback, Table, beats};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{House, Landing, SEEDS, Side, Sown};

impl Table {
    /// A four that a seed has made while the hand goes on.
    pub(super) fn describe_passing_four(&self, house: House) -> Caption {
        let owner = self.players.player(house.owner());
        let reason = msg!("four-passing.reason", house = self.players.house(house));
        Caption::new(msg!("four-passing", owner = owner.clone()), &[house])
            .because(reason.with("owner", owner))
    }

    /// The four by which the last seed brings on the last four.
    pub(super) fn describe_landing_four(&self, mover: Side, last: House) -> Caption {
        let mover = self.players.player(mover);
        let reason = msg!("landing-two-or-three", last = self.players.house(last), seeds = 4u8);
        Caption::new(msg!("caption-landing", mover = mover.clone(), seeds = 4u8), &[last])
            .because(reason.with("mover", mover))
    }

    pub(super) fn describe_last_four(&self, by: Side, playback: &Playback) -> Caption {
        let scatter = playback.scatter();
        let mut left = House::ALL.to_vec();
        left.retain(|&house| scatter.count(Place::House(house)) > 0);
        Caption::new(self.about_last_four(msg!("last-four"), by), &left)
            .because(self.about_last_four(msg!("last-four.reason"), by))
    }

    /// Why the move stopped, with the mover and the last house still to be named.
    pub(super) fn fours_landing(&self, sown: &Sown) -> Message {
        match sown.landing {
            Landing::Capture => msg!("landing-two-or-three", seeds = 4u8),
            Landing::LastFour(by) => self.about_last_four(msg!("last-four.reason"), by),
            _ => msg!("fours-landing-empty"),
        }
    }

    /// Every four of the last move that its landing does not tell of, in order.
    pub(super) fn earlier_fours(&self, mover: Side, sown: &Sown) -> Vec<Message> {
        let mut sentences = Vec::new();
        for beat in beats::of_move(&self.game, self.game.moves().len() - 1) {
            sentences.extend(match (beat, sown.landing) {
                (Beat::Four(house), _) => self.describe_passing_four(house).reason,
                (Beat::Land(last), Landing::LastFour(_)) => {
                    self.describe_landing_four(mover, last).reason
                }
                _ => None,
            });
        }
        sentences
    }

    /// What each player captures in a move.
    pub(super) fn captures(&self, mover: Side, sown: &Sown) -> Message {
        let [mover, other] = [mover, mover.opponent()].map(|side| self.players.player(side));
        match (sown.captured, sown.conceded) {
            (seeds, 0) => msg!("caption-landing", mover = mover, seeds = seeds),
            (0, seeds) => msg!("caption-landing", mover = other, seeds = seeds),
            (seeds, theirs) => msg!("fours-both", other = other, theirs = theirs)
                .with("own", msg!("caption-landing", mover = mover, seeds = seeds)),
        }
    }

    fn about_last_four(&self, sentence: Message, by: Side) -> Message {
        let before = self.game.positions()[self.game.moves().len() - 1];
        // Every earlier capture of the move was a four.
        let seeds = (SEEDS - 1 - before.store(by) - before.store(by.opponent())) % 4 + 1;
        sentence.with("taker", self.players.player(by)).with("seeds", seeds)
    }
}
