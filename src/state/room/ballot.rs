//! The room's votes on one question.

use std::cmp::Reverse;

use ayo_live::night::{Poll, TalkScene};

use super::register::Register;
use crate::msg;
use crate::rules::{Game, House};
use crate::state::table::coach::Badge;
use crate::state::text::Message;

/// A board for the phones, with no question yet.
pub fn talk_scene(game: &Game) -> TalkScene {
    let (rules, start, moves) = (game.rules(), game.start(), game.notation());
    TalkScene { rules, start, moves, lesson: None, poll: None, is_closed: false, answer: None }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub is_closed: bool,
    /// Each house that has any votes.
    votes: Vec<(House, usize)>,
    voters: usize,
}

impl Ballot {
    /// `None` if nobody has joined by phone.
    pub(super) fn count(register: &Register, poll: &Poll, is_closed: bool) -> Option<Ballot> {
        let voters = || register.guests.values().filter(|guest| guest.has_joined());
        let cast =
            || voters().filter_map(|guest| guest.vote.as_ref()).filter(|it| it.poll == poll.id);
        let counts = House::ALL.map(|house| (house, cast().filter(|it| it.house == house).count()));
        let votes = counts.into_iter().filter(|&(_, count)| count > 0).collect();
        Some(Ballot { is_closed, votes, voters: voters().count() }).filter(|it| it.voters > 0)
    }

    pub fn answered(&self) -> usize {
        self.votes.iter().map(|(_, count)| count).sum()
    }

    pub fn can_close(&self) -> bool {
        !self.is_closed && self.answered() > 0
    }

    /// Once the vote is closed. Of houses that are level, it is the first.
    pub fn winner(&self) -> Option<House> {
        let best = self.votes.iter().min_by_key(|(_, count)| Reverse(count));
        best.filter(|_| self.is_closed).map(|&(house, _)| house)
    }

    pub fn progress(&self) -> Message {
        let message = if self.is_closed { msg!("vote-count.closed") } else { msg!("vote-count") };
        message.with("answered", self.answered()).with("voters", self.voters)
    }

    /// Nobody sees how the others have voted until it is too late to copy them.
    pub fn badges(&self) -> Vec<Badge> {
        let badge = |&(house, votes): &(House, usize)| Badge {
            house,
            text: msg!("vote-badge", votes = votes),
            spoken: msg!("vote-badge.spoken", votes = votes),
            kind: "votes",
        };
        self.votes.iter().filter(|_| self.is_closed).map(badge).collect()
    }
}
