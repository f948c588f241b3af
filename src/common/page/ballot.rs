//! The room's votes on one question.

use ayo_live::night::Answer;
use std::cmp::Reverse;

use crate::common::table::coach::Badge;
use crate::common::text::Message;
use crate::msg;
use crate::rules::House;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub is_closed: bool,
    /// Each answer that has any votes.
    votes: Vec<(Answer, usize)>,
    voters: usize,
}

impl Ballot {
    /// From each voter's choice, if they have made one. `None` if there is no voter.
    pub fn count(choices: &[Option<Answer>], is_closed: bool) -> Option<Ballot> {
        let mut chosen = Vec::from_iter(choices.iter().flatten().copied());
        chosen.sort();
        let votes =
            chosen.chunk_by(|one, other| one == other).map(|same| (same[0], same.len())).collect();
        (!choices.is_empty()).then_some(Ballot { is_closed, votes, voters: choices.len() })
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
        best.filter(|_| self.is_closed).and_then(|(answer, _)| answer.house())
    }

    pub fn progress(&self) -> Message {
        let message = if self.is_closed { msg!("vote-count.closed") } else { msg!("vote-count") };
        message.with("answered", self.answered()).with("voters", self.voters)
    }

    /// Nobody sees how the others have voted until it is too late to copy them.
    pub fn badges(&self) -> Vec<Badge> {
        let badge = |(house, votes): (House, usize)| Badge {
            house,
            text: msg!("vote-badge", votes = votes),
            spoken: msg!("vote-badge.spoken", votes = votes),
            kind: "votes",
        };
        let houses =
            self.votes.iter().filter_map(|&(answer, votes)| Some((answer.house()?, votes)));
        houses.filter(|_| self.is_closed).map(badge).collect()
    }

    /// The votes on a question that no house answers, once it is closed.
    pub fn tally(&self) -> Vec<(Answer, usize)> {
        self.votes.iter().copied().filter(|it| self.is_closed && it.0.house().is_none()).collect()
    }
}
