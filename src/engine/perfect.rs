//! The perfect player of the relay games.

use std::pin::pin;

use fastrand::Rng;

use super::meter::Meter;
use super::opponent::Sight;
use super::solver::{Inquiry, Solver};
use super::{Choice, Value, book};
use crate::rules::{Game, House};

/// For ranking the houses before any proof.
const GLANCE: u64 = 2_000;
/// How often a long proof brings the best move so far up to date.
const REPORT_EVERY: u64 = 100_000;
/// For judging one reply to a losing move.
const REPLY: u64 = 3_000;

/// A best move of an unfinished game, proved. `report` hears the best so far.
pub async fn choose(
    game: &Game,
    known: Option<book::Values>,
    solver: &Solver,
    seed: u64,
    meter: &Meter,
    report: impl Fn(Choice),
) -> Choice {
    let glance = Sight::exact(GLANCE);
    let ranked = glance.survey(game, &mut Rng::with_seed(seed), meter, |_| {}).await;
    let houses: Vec<House> = ranked.iter().map(|scored| scored.house).collect();
    report(Choice::unproved(houses[0]));
    // The quickest win, when the end is in sight.
    if ranked[0].value == Some(Value::Win) {
        return Choice { house: houses[0], proved: Some(Value::Win) };
    }

    let inquiry = Inquiry::new(solver, game, meter);
    for value in [Value::Win, Value::Draw] {
        let found = if let Some(values) = known {
            houses.iter().copied().find(|house| values[house.column()] == Some(value))
        } else {
            let mut proof = pin!(inquiry.move_for(value, &houses));
            loop {
                match meter.within(REPORT_EVERY, &mut proof).await {
                    Some(found) => break found,
                    None => report(Choice::unproved(inquiry.favourite().unwrap_or(houses[0]))),
                }
            }
        };
        if let Some(house) = found {
            return Choice { house, proved: Some(value) };
        }
    }

    let mut hardest = (f32::INFINITY, Choice { house: houses[0], proved: Some(Value::Loss) });
    for &house in &houses {
        report(hardest.1);
        let ease = ease_of_answer(game, house, solver, meter).await;
        if ease < hardest.0 {
            hardest = (ease, Choice { house, ..hardest.1 });
        }
    }
    hardest.1
}

/// The chance that an opponent who is drawn to captures answers a losing move with a reply that
/// keeps their win. A reply that is too hard to judge quickly counts as half right.
async fn ease_of_answer(game: &Game, house: House, solver: &Solver, meter: &Meter) -> f32 {
    let mut game = game.clone();
    if game.play(house).is_err() || game.finish().is_some() {
        return f32::MAX;
    }
    let inquiry = Inquiry::new(solver, &game, meter);
    let (mut right, mut all) = (0.0, 0.0);
    for (reply, sown) in game.rules().moves(&game.position()) {
        let appeal = f32::from(sown.captured + 1);
        all += appeal;
        right += match meter.within(REPLY, inquiry.keeps(reply, Value::Win)).await {
            Some(true) => appeal,
            Some(false) => 0.0,
            None => appeal / 2.0,
        };
    }
    right / all
}
