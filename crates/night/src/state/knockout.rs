//! The knockout. Its bracket is worked out from the seeds, the games and who has left.

use super::NightState;
use crate::event::{Id, Pair, SCREEN};
use crate::wall::{NightPhase, Tie};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Knockout {
    /// The best first.
    seeds: Vec<Id>,
    pub final_on_screen: bool,
    /// Who has left, in order, and how many games the night had seen by then.
    forfeits: Vec<(Id, usize)>,
}

impl NightState {
    pub(super) fn draw_bracket(&self) -> Vec<Vec<Tie>> {
        let Some(knockout) = &self.knockout else { return Vec::new() };
        let seeds = draw(knockout.seeds.len()).into_iter().map(|seed| Some(knockout.seeds[seed]));
        let (mut entrants, mut rounds) = (Vec::from_iter(seeds), Vec::new());
        while entrants.len() > 1 {
            let tie = |&players: &[Option<Id>; 2]| {
                let tie = Tie { players, winner: None };
                Tie { winner: tie.pair().and_then(|pair| self.goes_through(pair, knockout)), ..tie }
            };
            let round: Vec<Tie> = entrants.as_chunks().0.iter().map(tie).collect();
            entrants = round.iter().map(|tie| tie.winner).collect();
            rounds.push(round);
        }
        rounds
    }

    pub fn is_final_on_screen(&self) -> bool {
        self.knockout.as_ref().is_some_and(|it| it.final_on_screen || self.boards.wooden == 0)
    }

    /// Whoever won their game, or else the one who stayed longer.
    fn goes_through(&self, pair: Pair, knockout: &Knockout) -> Option<Id> {
        let games = self.games.iter().rev().take_while(|game| game.knockout);
        let played = games.filter(|game| game.pair == pair).find_map(|game| game.won_by());
        played.or_else(|| {
            let (gone, _) = knockout.forfeits.iter().find(|(person, _)| pair.contains(person))?;
            pair.into_iter().find(|person| person != gone)
        })
    }

    pub(super) fn begin_knockout(&mut self, size: usize) -> Option<()> {
        let (seeds, final_on_screen) = (self.qualifiers(size)?, self.boards.screen);
        self.knockout = Some(Knockout { seeds, final_on_screen, forfeits: Vec::new() });
        self.clear_boards(|_, _| true);
        self.interrupted.clear();
        self.begin(NightPhase::Knockout);
        Some(())
    }

    pub(super) fn forfeit(&mut self, person: Id) {
        if let Some(knockout) = &mut self.knockout {
            knockout.forfeits.push((person, self.games.len()));
        }
    }

    /// As when a knockout is put back, and some of its players have gone meanwhile.
    pub(super) fn forfeit_the_absent(&mut self) {
        let Some(Knockout { seeds, forfeits, .. }) = &mut self.knockout else { return };
        forfeits
            .retain(|&(gone, games)| !self.wall.people[gone].present || games < self.games.len());
        for &person in seeds.iter().filter(|&&it| !self.wall.people[it].present) {
            if forfeits.iter().all(|&(gone, _)| gone != person) {
                forfeits.push((person, self.games.len()));
            }
        }
    }

    /// Someone who comes back has their place again, unless the knockout has gone on without them.
    pub(super) fn cancel_forfeit(&mut self, person: Id) {
        if let Some(knockout) = &mut self.knockout {
            knockout.forfeits.retain(|&(gone, games)| gone != person || games < self.games.len());
        }
    }

    /// The pairs who have a game to play, each with the boards that it may have.
    fn ties_due(&self) -> Vec<(Pair, Vec<usize>)> {
        let final_pair = self.final_tie().and_then(|tie| tie.pair());
        let boards = |pair: Pair| match Some(pair) == final_pair {
            true if self.is_final_on_screen() => vec![SCREEN],
            true => (1..=self.boards.wooden).collect(),
            false => (1..=self.boards.wooden).chain(self.boards.screen.then_some(SCREEN)).collect(),
        };
        let pairs = self.bracket().concat().into_iter().filter_map(|tie| tie.due());
        pairs.map(|pair| (pair, boards(pair))).collect()
    }

    pub(super) fn clear_stale_ties(&mut self) {
        if self.wall.phase == NightPhase::Knockout {
            let due = self.ties_due();
            self.clear_boards(|board, seated| {
                !due.iter().any(|(pair, boards)| *pair == seated && boards.contains(&board))
            });
        }
    }

    pub(super) fn seat_ties(&mut self) {
        self.clear_stale_ties();
        for (pair, boards) in self.ties_due() {
            let free = boards.into_iter().find(|board| !self.wall.seats.contains_key(board));
            if let Some(board) = free.filter(|_| self.board_of(pair[0]).is_none()) {
                self.seat(board, pair);
            }
        }
    }
}

/// Seeds from 0, down the bracket. The best meets the worst, and the top two meet only in the final.
fn draw(size: usize) -> Vec<usize> {
    match size {
        1 => vec![0],
        _ => draw(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect(),
    }
}
