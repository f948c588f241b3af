//! Following a gain as far as the next capture, to see that it can be made without meeting an
//! earlier position.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::endgame::Progress;
use super::proof::favourite;
use super::{Goal, PackedMove, Solver};
use crate::meter::Meter;

/// More moves than a chase is likely to need: on a large board, and on one in the endgame table.
const AMPLE_MOVES: u32 = 40;
const AMPLE_SMALL_MOVES: u32 = 100;
/// The search for the shortest way is given up after meeting this many goals.
const SHORTEST_WAY_GOALS: usize = 1_000;

#[derive(Clone, Copy)]
enum Outlook {
    SucceedsWithin(u32),
    FailsWithin(u32),
}

/// A search of the moves that capture nothing.
pub(super) struct Chase<'a> {
    solver: &'a Solver,
    meter: &'a Meter,
    goal: Goal,
    seen: HashMap<Goal, Outlook>,
    /// A chase that has got beyond this has left every earlier position behind for good.
    furthest_ending: Option<Progress>,
}

impl<'a> Chase<'a> {
    /// From `goal`, where the `endings` are it and the goals before it, back to the last capture.
    pub(super) fn new(
        solver: &'a Solver,
        meter: &'a Meter,
        goal: Goal,
        endings: impl Iterator<Item = Goal>,
    ) -> Chase<'a> {
        let seen = endings.map(|ending| (ending, Outlook::FailsWithin(u32::MAX))).collect();
        Chase { solver, meter, goal, seen, furthest_ending: None }
    }

    /// Whether a move reaches the goal.
    pub(super) async fn allows(mut self, played: PackedMove) -> bool {
        let next = self.goal.after(played);
        let reached_afresh = !self.solver.reaches(next, self.meter).await;
        if !played.is_quiet() || reached_afresh != self.goal.is_chasing() {
            return reached_afresh;
        }
        self.furthest_ending = self.seen.keys().filter_map(|&it| self.progress(it)).max();
        let mut moves = self.furthest_ending.map_or(AMPLE_MOVES, |_| AMPLE_SMALL_MOVES);
        loop {
            if self.succeeds(next, moves).await {
                return self.goal.is_chasing();
            }
            // With more moves than positions to spend them on, it is going round in circles.
            if moves as usize > self.seen.len() {
                return !self.goal.is_chasing();
            }
            moves += moves / 4;
        }
    }

    /// For a mover who is chasing: the first of `options` that needs the fewest moves, unless the
    /// way is too long to find quickly.
    pub(super) async fn shortest(mut self, options: &[PackedMove]) -> Option<PackedMove> {
        for moves in 0..AMPLE_MOVES {
            for &played in options {
                if self.serves(self.goal, played, moves).await {
                    return Some(played);
                }
            }
            if self.seen.len() > SHORTEST_WAY_GOALS {
                break;
            }
        }
        None
    }

    /// Whether the chaser can force a capture or an ending that serves them, within `moves`.
    async fn succeeds(&mut self, goal: Goal, moves: u32) -> bool {
        match self.seen.get(&goal) {
            Some(&Outlook::SucceedsWithin(enough)) if moves >= enough => return true,
            Some(&Outlook::FailsWithin(too_few)) if moves <= too_few => return false,
            _ => {}
        }
        self.meter.spend(1).await;
        if self.solver.reaches(goal, self.meter).await != goal.is_chasing() {
            return false;
        }
        if self.furthest_ending.is_some() && self.progress(goal) > self.furthest_ending {
            return true;
        }
        let succeeds = moves > 0 && Box::pin(self.follow(goal, moves - 1)).await;
        let outlook = if succeeds { Outlook::SucceedsWithin } else { Outlook::FailsWithin };
        self.seen.insert(goal, outlook(moves));
        succeeds
    }

    /// Tries the moves of a goal that would go the chaser's way with no earlier moves.
    async fn follow(&mut self, goal: Goal, moves: u32) -> bool {
        let mut options: Vec<_> = goal.board.moves(self.solver.rules).collect();
        if options.is_empty() {
            return true;
        }
        likeliest_first(self.solver, goal, &mut options);
        for played in options {
            let succeeds = self.serves(goal, played, moves).await;
            if succeeds == goal.is_chasing() {
                return succeeds;
            }
        }
        !goal.is_chasing()
    }

    /// Whether the chase succeeds within `moves` after one of the moves of such a goal.
    async fn serves(&mut self, goal: Goal, played: PackedMove, moves: u32) -> bool {
        let next = goal.after(played);
        if played.is_quiet() {
            self.succeeds(next, moves).await
        } else {
            !goal.is_chasing() || !self.solver.reaches(next, self.meter).await
        }
    }

    fn progress(&self, goal: Goal) -> Option<Progress> {
        self.solver.endgame.borrow().progress(goal)
    }
}

/// Orders the moves of a goal by how likely they are to serve its mover.
pub(super) fn likeliest_first(solver: &Solver, goal: Goal, options: &mut [PackedMove]) {
    let endgame = solver.endgame.borrow();
    if !endgame.covers(goal.board.seeds()) {
        let favourite = favourite(solver, goal);
        return options.sort_by_key(|played| Some(played.column) != favourite);
    }
    let progress = |played: &PackedMove| endgame.progress(goal.after(*played));
    options.sort_by_cached_key(|played| (played.is_quiet(), Reverse(progress(played))));
    if !goal.is_chasing() {
        options.reverse();
    }
}
