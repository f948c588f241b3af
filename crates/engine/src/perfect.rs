//! The perfect player of the relay games.

use std::pin::pin;

use ayo_rules::{Game, House};
use fastrand::Rng;

use super::lookahead::{SEED, Scored};
use super::meter::Meter;
use super::opponent::SearchLimits;
use super::solver::{Inquiry, PackedBoard, Solver};
use super::valuation::Valuation;
use super::{Choice, Value};

/// For ranking the houses before any proof.
const GLANCE: u64 = 500;
/// How often a long proof brings the best move so far up to date.
const REPORT_EVERY: u64 = 100_000;
/// For judging one reply to a losing move.
const REPLY: u64 = 20_000;
/// Losing moves that are about as hard are chosen by chance, so one learnt line does not always win.
const WHIM: f32 = 0.15;
/// The opponent whom a lost game is played against.
const ANSWERER: SearchLimits = SearchLimits { houses: 6, depth: 7, blur: SEED, nodes: 5_000 };

/// A best move of an unfinished game, proved. `report` hears the best so far.
pub(crate) async fn choose(
    game: &Game,
    solver: &Solver,
    seed: u64,
    meter: &Meter,
    report: impl Fn(Choice),
) -> Choice {
    let mut rng = Rng::with_seed(seed);
    let ranked = SearchLimits::exact(GLANCE).search(game, &mut rng, meter, |_| {}).await;
    let houses: Vec<House> = ranked.iter().map(|scored| scored.house).collect();
    report(Choice::unproved(houses[0]));
    // The quickest win, when the end is in sight.
    if ranked[0].value == Some(Value::Win) {
        return Choice { house: houses[0], proved: Some(Value::Win) };
    }

    let valuation = Valuation::new(solver, game, meter);
    let seeds = PackedBoard::of(&game.position()).seeds();
    if !valuation.is_in_book() {
        solver.prepare(seeds, meter).await;
    }
    for value in [Value::Win, Value::Draw] {
        let mut proof = pin!(valuation.move_for(value, &houses));
        let found = loop {
            match meter.within(REPORT_EVERY, &mut proof).await {
                Some(found) => break found,
                None => report(Choice::unproved(valuation.favourite(value).unwrap_or(houses[0]))),
            }
        };
        if let Some(house) = found {
            return Choice { house, proved: Some(value) };
        }
    }

    let mut hardest = (f32::INFINITY, Choice { house: houses[0], proved: Some(Value::Loss) });
    for &house in &houses {
        report(hardest.1);
        solver.prepare(seeds, meter).await;
        let ease = ease_of_answer(game, house, solver, meter).await + WHIM * rng.f32();
        if ease < hardest.0 {
            hardest = (ease, Choice { house, ..hardest.1 });
        }
    }
    hardest.1
}

/// The chance that a losing move is answered by a reply that keeps the win, averaged over
/// opponents who see one move ahead, two, and so on. A reply that is too hard to judge quickly
/// counts as half right.
async fn ease_of_answer(game: &Game, house: House, solver: &Solver, meter: &Meter) -> f32 {
    let mut game = game.clone();
    if game.play(house).is_err() || game.finish().is_some() {
        return f32::MAX;
    }
    let mut appeals = [0.0; 6];
    let note = |ranked: &[Scored]| {
        let tempting = &ranked[..ranked.partition_point(|it| it.score >= ranked[0].score - SEED)];
        tempting.iter().for_each(|it| appeals[it.house.column()] += 1.0 / tempting.len() as f32);
    };
    ANSWERER.search(&game, &mut Rng::with_seed(0), meter, note).await;

    let inquiry = Inquiry::new(solver, &game, meter);
    let mut right = 0.0;
    for (reply, appeal) in game.position().to_move().houses().zip(appeals) {
        if appeal > 0.0 {
            let wins = meter.within(REPLY, inquiry.keeps(reply, Value::Win.least_margin())).await;
            right += appeal * wins.map_or(0.5, f32::from);
        }
    }
    right / appeals.iter().sum::<f32>()
}
