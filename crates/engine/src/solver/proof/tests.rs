//! What cannot be reached from outside: the search without its endgame table.

use std::pin::pin;
use std::task::Poll;

use ayo_rules::{Game, Moves};
use fastrand::Rng;

use super::*;
use crate::solver::{PackedBoard, since_capture};

/// Circles are common on small boards and rare on large ones, so the search is made to do
/// without the endgame table, which then marks its answers.
#[test]
fn the_search_agrees_with_the_endgame_table_where_seeds_circle() {
    let (meter, mut rng) = (Meter::default(), Rng::with_seed(48));
    for rules in [Rules::Ayo, Rules::Ayoayo] {
        let prepared = Solver::new(rules, false);
        assert!(meter.run(u64::MAX, pin!(prepared.prepare(7, &meter))).is_ready());
        for seeds in (4..=7).cycle().take(8) {
            let bare = Solver::new(rules, false);
            for _ in 0..5_000 {
                let mut houses = [0; 12];
                (0..seeds).for_each(|_| houses[rng.usize(..12)] += 1);
                let board = PackedBoard::from_houses(houses);
                let gain = prepared.endgame.borrow().gain(board).unwrap();
                for need in [gain, gain + 1] {
                    let proof =
                        meter.run(1_000_000, pin!(prove(&bare, Goal { board, need }, &meter)));
                    assert_eq!(proof, Poll::Ready(need == gain), "{rules} {houses:?} {need}");
                }
            }
        }
    }
}

#[test]
fn a_verdict_that_rests_on_the_line_above_is_not_remembered() {
    // South, two behind, wins here unless the earlier positions count as endings.
    let game =
        Game::replay(Rules::Ayo, None, &"FaBdFaEbDcDaEbDfCbBaCaEc".parse::<Moves>().unwrap())
            .unwrap();
    let (solver, meter) = (Solver::new(Rules::Ayo, false), Meter::default());
    let limits = Effort { prove: f32::INFINITY, refute: f32::INFINITY };
    let goals = since_capture(&game).zip([3, -2].into_iter().cycle());
    let frame = |goal| SearchFrame::new(goal, limits, recall_or_guess(&solver, goal).unwrap());
    let mut line: Vec<_> = goals
        .map(|(position, need)| frame(Goal { board: PackedBoard::of(position), need }))
        .collect();
    line.reverse();
    let goal = line.pop().unwrap().goal;

    let mut search = ProofSearch { solver: &solver, line };
    assert_eq!(
        meter.run(10_000, pin!(search.explore(goal, limits, &meter))),
        Poll::Ready(Effort::MISSED)
    );
    assert_eq!(meter.run(10_000, pin!(prove(&solver, goal, &meter))), Poll::Ready(true));
}
