//! Answers for the relay games, proved as far as a budget allows.

use ayo_rules::{Game, House, SEEDS};

use super::estimate::{QUICK, extend, first_moves, rank, standings};
use super::{Answer, Line, Study};
use crate::Value;
use crate::meter::Meter;
use crate::solver::Solver;
use crate::valuation::Valuation;

/// Everything gets the first number of nodes, so that a hard proof does not hold up the easy ones.
/// What is left then gets the second.
const ROUNDS: [u64; 2] = [40_000, 1_500_000];
/// For each move of a line. A line stops short of a move that is harder to prove.
const LINE_MOVE: u64 = 150_000;
/// With this few seeds on the board, a win must be steered to its next capture or it wanders.
const FEW_SEEDS: u8 = 12;

pub(super) async fn study(game: &Game, solver: &Solver, meter: &Meter, report: impl Fn(Answer)) {
    let mut study = first_moves(game, QUICK.houses, meter).await;
    report(Answer::Study(study.clone()));
    if study.lines.is_empty() {
        return report(Answer::Study(Study { done: true, ..study }));
    }
    solver.prepare(seeds_left(game), meter).await;
    let unproved = study.lines.iter().filter(|line| line.value.is_none());
    let houses: Vec<House> = unproved.map(Line::house).collect();
    let found = |house, value| {
        study.set_value(house, value);
        report(Answer::Study(study.sorted()));
    };
    Valuation::new(solver, game, meter).value_houses(&houses, ROUNDS, found).await;
    let mut study = study.sorted();

    let choose = async |game: &Game, value| {
        meter.within(LINE_MOVE, best_house(game, value, solver, meter)).await.flatten()
    };
    if study.value() == Some(Value::Win)
        && seeds_left(game) <= FEW_SEEDS
        && let Some(shortest) = choose(game, Some(Value::Win)).await
        && let Some(place) = study.lines.iter().position(|line| line.house() == shortest)
    {
        study.lines[..=place].rotate_right(1);
    }
    for line in &mut study.lines {
        extend(line, game, &choose).await;
    }
    report(Answer::Study(Study { done: true, ..study }));
}

/// Works from the end, where proofs are quick and help those before them.
pub(super) async fn review(game: &Game, solver: &Solver, meter: &Meter, report: impl Fn(Answer)) {
    let mut standings = standings(game, QUICK.review, meter).await;
    report(Answer::Review { standings: standings.clone(), done: false });
    for nodes in ROUNDS {
        let mut earlier = game.clone();
        for index in (0..standings.len()).rev() {
            if standings[index].value.is_none() {
                solver.prepare(seeds_left(&earlier), meter).await;
                // The move that was played has shown what could be had at least.
                let floor = standings.get(index + 1).and_then(|next| next.value);
                let proof = value(&earlier, floor.map(Value::reversed), solver, meter);
                standings[index].value = meter.within(nodes, proof).await;
                report(Answer::Review { standings: standings.clone(), done: false });
            }
            earlier.undo();
        }
    }
    report(Answer::Review { standings, done: true });
}

async fn value(game: &Game, floor: Option<Value>, solver: &Solver, meter: &Meter) -> Value {
    let valuation = Valuation::new(solver, game, meter);
    for value in [Value::Win, Value::Draw] {
        if floor == Some(value) || valuation.move_for(value, &game.playable()).await.is_some() {
            return value;
        }
    }
    Value::Loss
}

/// Of the houses that keep `value`, the one that looks best, so that a line makes its point early.
async fn best_house(
    game: &Game,
    value: Option<Value>,
    solver: &Solver,
    meter: &Meter,
) -> Option<House> {
    let ranked = rank(game, QUICK.line, meter).await;
    let houses: Vec<House> = ranked.iter().map(|scored| scored.house).collect();
    let value = match value {
        Some(value) if value > Value::Loss && ranked.first()?.value != Some(Value::Win) => value,
        _ => return houses.first().copied(),
    };
    let valuation = Valuation::new(solver, game, meter);
    if seeds_left(game) <= FEW_SEEDS {
        return valuation.move_for(value, &houses).await;
    }
    for house in houses {
        if valuation.keeps(house, value).await {
            return Some(house);
        }
    }
    None
}

fn seeds_left(game: &Game) -> u8 {
    SEEDS - game.position().stores().iter().sum::<u8>()
}
