//! Depth-first proof-number search: always work where a proof or a refutation looks cheapest.

use super::effort::{Effort, least};
use super::endgame::Endgame;
use super::transposition::{Entry, Table};
use super::{Goal, Solver};
use crate::engine::meter::Meter;
use crate::rules::Rules;

/// A move is searched until it looks this many times dearer than the next best. Changing moves
/// any sooner wastes time on finding the way back down.
const PATIENCE: f32 = 1.5;

/// Makes sure that rounding never leaves a search with no room to do anything.
const SLACK: f32 = 1.01;

/// A goal on the line being searched.
struct Frame {
    goal: Goal,
    /// The search of this goal stops when either effort reaches its limit.
    limits: Effort,
    /// By column, the effort of the goal that the move leaves. An unplayable one is as bad as any.
    replies: [Effort; 6],
    /// The same, less any verdict that rests on repeating a goal higher up the line. Such a
    /// verdict would be false for a search that came here another way, so it is not stored.
    entry: Entry,
    /// The highest place in the line that a verdict rests on repeating.
    repeats: usize,
    /// The move being searched.
    column: usize,
    opened_at: u64,
}

/// Whether the mover reaches `goal`.
pub async fn prove(solver: &Solver, goal: Goal, meter: &Meter) -> bool {
    let mut search = Search { rules: solver.rules, line: Vec::new(), nodes: 0 };
    let mut effort = first_sight(goal, &solver.endgame.borrow());
    loop {
        if let Some(reached) = effort.verdict() {
            return reached;
        }
        // Coming back to the top now and then stores the best move so far.
        let limits = Effort { prove: effort.prove * 4.0, refute: effort.refute * 4.0 };
        let mut next = Next::Open(goal, limits);
        effort = loop {
            next = match next {
                Next::Open(goal, limits) => {
                    meter.spend(1).await;
                    search.open(goal, limits, solver)
                }
                Next::Report(effort, _) if search.line.is_empty() => break effort,
                Next::Report(effort, repeats) => search.hear(effort, repeats, solver),
            };
        };
    }
}

/// The column that proved `goal`, or that looks likeliest to.
pub fn favourite(solver: &Solver, goal: Goal) -> Option<usize> {
    let replies =
        replies(goal, solver.rules, &solver.table.borrow(), &solver.endgame.borrow())?.replies;
    let odds = |column: usize| replies[column].refute / replies[column].prove;
    let columns = goal.board.moves(solver.rules).map(|played| played.column);
    columns.min_by(|&a, &b| odds(a).total_cmp(&odds(b)))
}

/// What can be said of a goal without trying its moves.
#[inline(always)]
fn first_sight(goal: Goal, endgame: &Endgame) -> Effort {
    let seeds = goal.board.seeds() as i8;
    if goal.need > seeds || goal.need <= -seeds {
        Effort::certain(!goal.is_chasing())
    } else if let Some(gain) = endgame.gain(goal.board) {
        Effort::certain(gain >= goal.need)
    } else {
        Effort::guess(goal)
    }
}

/// What is known of a goal's moves, or `None` if it has none.
#[inline(always)]
fn replies(goal: Goal, rules: Rules, table: &Table, endgame: &Endgame) -> Option<Entry> {
    if let Some(entry) = table.get(goal) {
        return Some(entry);
    }
    let (mut replies, mut can_move) = ([Effort::REACHED; 6], false);
    for (column, reply) in replies.iter_mut().enumerate() {
        let Some(played) = goal.board.play(rules, column) else { continue };
        (*reply, can_move) = (first_sight(goal.after(played), endgame), true);
        // One good move settles it, and the rest are never looked at.
        if *reply == Effort::MISSED {
            break;
        }
    }
    can_move.then_some(Entry { replies, work: 0 })
}

enum Next {
    /// Search this goal, within these limits.
    Open(Goal, Effort),
    /// Tell the last goal in the line how its move went, and what place that rests on repeating.
    Report(Effort, usize),
}

const NO_REPEAT: usize = usize::MAX;

struct Search {
    rules: Rules,
    line: Vec<Frame>,
    nodes: u64,
}

impl Search {
    fn open(&mut self, goal: Goal, limits: Effort, solver: &Solver) -> Next {
        let seeds = goal.board.seeds();
        let line = self.line.iter().enumerate().rev();
        let mut since_capture = line.take_while(|(_, frame)| frame.goal.board.seeds() == seeds);
        if let Some((place, _)) = since_capture.find(|(_, frame)| frame.goal == goal) {
            return Next::Report(Effort::certain(!goal.is_chasing()), place);
        }
        let Some(entry) =
            replies(goal, self.rules, &solver.table.borrow(), &solver.endgame.borrow())
        else {
            return Next::Report(Effort::certain(goal.board.row_lead() >= goal.need), NO_REPEAT);
        };
        let (replies, opened_at) = (entry.replies, self.nodes);
        self.nodes += 1;
        self.line.push(Frame {
            goal,
            limits,
            replies,
            entry,
            repeats: NO_REPEAT,
            column: 0,
            opened_at,
        });
        self.carry_on(solver)
    }

    fn hear(&mut self, effort: Effort, repeats: usize, solver: &Solver) -> Next {
        let place = self.line.len() - 1;
        let frame = &mut self.line[place];
        frame.replies[frame.column] = effort;
        if repeats >= place {
            frame.entry.replies[frame.column] = effort;
        } else {
            frame.repeats = frame.repeats.min(repeats);
        }
        self.carry_on(solver)
    }

    /// Goes down the most promising move of the last goal, or leaves that goal if it is settled or
    /// has reached a limit.
    fn carry_on(&mut self, solver: &Solver) -> Next {
        let place = self.line.len() - 1;
        let frame = &mut self.line[place];
        let effort = Effort::before(&frame.replies);
        if effort.prove < frame.limits.prove && effort.refute < frame.limits.refute {
            return frame.descend(effort, self.rules);
        }

        let work = u64::from(frame.entry.work) + self.nodes - frame.opened_at;
        let entry = Entry { work: work.try_into().unwrap_or(u16::MAX), ..frame.entry };
        solver.table.borrow_mut().put(frame.goal, entry);
        // A repetition never helps the chaser, so only the other player's success can rest on one.
        let rests_on_repeat = effort.verdict() == Some(!frame.goal.is_chasing());
        let repeats = if rests_on_repeat { frame.repeats } else { NO_REPEAT };
        self.line.pop();
        Next::Report(effort, repeats)
    }
}

impl Frame {
    fn descend(&mut self, effort: Effort, rules: Rules) -> Next {
        let (mut best, mut second) = (f32::INFINITY, f32::INFINITY);
        for (column, reply) in self.replies.iter().enumerate() {
            if reply.refute < best {
                (self.column, best, second) = (column, reply.refute, best);
            } else {
                second = least(second, reply.refute);
            }
        }
        let limits = Effort {
            prove: self.limits.refute - effort.refute + self.replies[self.column].prove * SLACK,
            refute: least(self.limits.prove, second * PATIENCE),
        };
        match self.goal.board.play(rules, self.column) {
            Some(played) => Next::Open(self.goal.after(played), limits),
            None => Next::Report(Effort::REACHED, NO_REPEAT),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::Poll;

    use fastrand::Rng;

    use super::*;
    use crate::engine::solver::Board;

    /// Circles are common on small boards and rare on large ones, so the search is made to do
    /// without the endgame table, which then marks its answers.
    #[test]
    fn the_search_agrees_with_the_endgame_table_where_seeds_circle() {
        let (meter, mut rng, mut settled) = (Meter::default(), Rng::with_seed(48), 0);
        for rules in [Rules::Ayo, Rules::Ayoayo] {
            let [bare, prepared] = [Solver::new(rules), Solver::new(rules)];
            assert!(meter.run(u64::MAX, pin!(prepared.prepare(7, &meter))).is_ready());
            for seeds in (2..=7).cycle().take(1_500) {
                let mut houses = [0; 12];
                (0..seeds).for_each(|_| houses[rng.usize(..12)] += 1);
                let board = Board::from_houses(houses);
                let gain = prepared.endgame.borrow().gain(board).unwrap();
                for need in [gain, gain + 1] {
                    let proof = pin!(prove(&bare, Goal { board, need }, &meter));
                    if let Poll::Ready(reached) = meter.run(20_000, proof) {
                        assert_eq!(reached, need == gain, "{rules} {houses:?} {need}");
                        settled += 1;
                    }
                }
            }
        }
        assert!(settled > 5_000, "{settled}");
    }
}
