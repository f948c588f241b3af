//! The ranking.

use std::cmp::Reverse;

use super::Wall;
use super::person::Tally;
use crate::event::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// From 1. Equal records share one.
    pub rank: usize,
    pub person: Id,
}

impl Tally {
    /// More is better: crowns, then wins, then fewest losses, then draws.
    pub fn merit(self) -> impl Ord + Copy {
        (self.crowns, self.wins, Reverse(self.losses()), self.draws)
    }
}

impl Wall {
    /// The knockout's winner, or else all who share the top of the standings.
    pub fn champions(&self) -> Vec<Id> {
        let by_knockout = self.knockout_winner();
        let has_won = |it: Id| by_knockout == Some(it) || self.people()[it].record.wins > 0;
        let top = self.standings().into_iter().filter(|it| it.rank == 1 && has_won(it.person));
        top.map(|ranking| ranking.person).collect()
    }

    /// By merit, except that a finished knockout puts its players first, by how far they went.
    /// Someone who left without playing is not listed.
    pub fn standings(&self) -> Vec<Ranking> {
        let champion = self.knockout_winner();
        let ties = if champion.is_some() { self.bracket().concat() } else { Vec::new() };
        let merit = |&person: &Id| {
            let rounds = ties.iter().filter(|tie| tie.players.contains(&Some(person))).count();
            (champion == Some(person), rounds, self.people[person].record.merit())
        };
        let listed = self
            .players()
            .filter(|&(person, it)| it.present || it.record.games > 0 || champion == Some(person));
        let ranks = ranked(listed.map(|(person, _)| person), merit);
        ranks.into_iter().map(|(rank, person)| Ranking { rank, person }).collect()
    }
}

/// The best first, each with a rank from 1 that equals share. Equals keep their order.
pub fn ranked<T, M: Ord>(
    entries: impl IntoIterator<Item = T>,
    merit: impl Fn(&T) -> M,
) -> Vec<(usize, T)> {
    let mut ranks: Vec<(usize, T)> = entries.into_iter().map(|entry| (1, entry)).collect();
    ranks.sort_by_cached_key(|(_, entry)| Reverse(merit(entry)));
    for place in 1..ranks.len() {
        let level = merit(&ranks[place].1) == merit(&ranks[place - 1].1);
        ranks[place].0 = if level { ranks[place - 1].0 } else { place + 1 };
    }
    ranks
}
