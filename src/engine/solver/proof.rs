//! Iterative-deepening alpha-beta, until a goal is proved or refuted.

use std::cmp::Reverse;

use super::transposition::Entry;
use super::{Goal, Solver};
use crate::engine::meter::Meter;

/// The score of a goal that is surely reached. A guess at the horizon is always less.
const PROVED: i8 = 100;

pub async fn prove(solver: &Solver, goal: Goal, meter: &Meter) -> bool {
    let mut search = Search { solver, meter, line: Vec::new(), earliest_repeat: usize::MAX };
    let mut depth = 1;
    loop {
        let score = match search.leaf(goal, depth) {
            Some(score) => score,
            None => search.search(goal, depth, -PROVED, PROVED).await,
        };
        if score.abs() == PROVED {
            return score > 0;
        }
        depth = depth.saturating_add(1);
    }
}

struct Search<'a> {
    solver: &'a Solver,
    meter: &'a Meter,
    line: Vec<Goal>,
    /// The earliest place in `line` that the search has come back to. A score that rests on such
    /// a return holds only below that place, so it is not stored.
    earliest_repeat: usize,
}

impl Search<'_> {
    fn leaf(&mut self, goal: Goal, depth: u8) -> Option<i8> {
        let verdict = |reached| Some(if reached { PROVED } else { -PROVED });
        let seeds = goal.board.seeds() as i8;
        if goal.need > seeds || goal.need <= -seeds {
            verdict(!goal.is_chasing())
        } else if let Some(gain) = self.solver.endgame.borrow().gain(goal.board) {
            verdict(gain >= goal.need)
        } else if let Some(place) = self.line.iter().position(|&earlier| earlier == goal) {
            self.earliest_repeat = self.earliest_repeat.min(place);
            verdict(!goal.is_chasing())
        } else {
            (depth == 0).then_some(1 - 2 * goal.need)
        }
    }

    async fn search(&mut self, goal: Goal, depth: u8, alpha: i8, beta: i8) -> i8 {
        let known = self.solver.table.borrow().get(goal);
        if let Some(Entry { lower, upper, depth: seen, .. }) = known {
            if lower == PROVED || (seen >= depth && (lower >= beta || lower == upper)) {
                return lower;
            }
            if upper == -PROVED || (seen >= depth && upper <= alpha) {
                return upper;
            }
        }
        self.meter.spend(1).await;
        let mut moves: Vec<_> = goal.board.moves(self.solver.rules).collect();
        if moves.is_empty() {
            return if goal.board.row_lead() >= goal.need { PROVED } else { -PROVED };
        }
        let hint = known.map(|entry| usize::from(entry.column));
        moves.sort_by_key(|played| Reverse((Some(played.column) == hint, played.captured)));

        let outer_repeat = std::mem::replace(&mut self.earliest_repeat, usize::MAX);
        self.line.push(goal);
        let (mut best, mut column) = (-PROVED, moves[0].column as u8);
        for played in moves {
            let next = goal.after(played);
            let score = match self.leaf(next, depth - 1) {
                Some(score) => -score,
                None => -Box::pin(self.search(next, depth - 1, -beta, -alpha.max(best))).await,
            };
            if score > best.max(alpha) {
                column = played.column as u8;
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        self.line.pop();

        let repetition_wins = best.abs() == PROVED && (best > 0) != goal.is_chasing();
        if !repetition_wins || self.earliest_repeat >= self.line.len() {
            let lower = if best > alpha || best == PROVED { best } else { -PROVED };
            let upper = if best < beta || best == -PROVED { best } else { PROVED };
            self.solver.table.borrow_mut().put(goal, Entry { lower, upper, depth, column });
            self.earliest_repeat = usize::MAX;
        }
        self.earliest_repeat = self.earliest_repeat.min(outer_repeat);
        best
    }
}
