//! Answers for the relay games, proved as far as a budget allows.

use ayo_rules::{Game, House, SEEDS};

use super::estimate::{QUICK, extend, first_moves, rank, standings};
use super::{Answer, Study};
use crate::meter::Meter;
use crate::solver::{Inquiry, Solver};
use crate::{Value, book};

/// Everything gets the first number of nodes, so that a hard proof does not hold up the easy ones.
/// What is left then gets the second.
const ROUNDS: [u64; 2] = [40_000, 1_500_000];
/// For each move of a line. A line stops short of a move that is harder to prove.
const LINE_MOVE: u64 = 150_000;
/// With this few seeds on the board, a win must be steered to its next capture or it wanders.
const FEW_SEEDS: u8 = 12;

pub async fn study(game: &Game, solver: &Solver, meter: &Meter, report: impl Fn(Answer)) {
    let mut study = first_moves(game, QUICK.houses, meter).await;
    report(Answer::Study(study.clone()));
    if study.lines.is_empty() {
        return report(Answer::Study(Study { done: true, ..study }));
    }
    solver.prepare(seeds_left(game), meter).await;
    let (inquiry, known) = (Inquiry::new(solver, game, meter), book::look_up(game));
    for nodes in ROUNDS {
        for line in study.lines.iter_mut().filter(|line| line.value.is_none()) {
            line.value = match known {
                Some(values) => values[line.house().column()],
                None => meter.within(nodes, inquiry.value(line.house())).await,
            };
        }
        study.sort();
        report(Answer::Study(study.clone()));
    }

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
pub async fn review(game: &Game, solver: &Solver, meter: &Meter, report: impl Fn(Answer)) {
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
    if let Some(best) = book::look_up(game).and_then(|values| values.into_iter().flatten().max()) {
        return best;
    }
    let inquiry = Inquiry::new(solver, game, meter);
    for value in [Value::Win, Value::Draw] {
        if floor == Some(value) || inquiry.move_for(value, &game.playable()).await.is_some() {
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
    if let Some(values) = book::look_up(game) {
        return houses.into_iter().find(|house| values[house.column()] == Some(value));
    }
    let inquiry = Inquiry::new(solver, game, meter);
    if seeds_left(game) <= FEW_SEEDS {
        return inquiry.move_for(value, &houses).await;
    }
    for house in houses {
        if inquiry.keeps(house, value).await {
            return Some(house);
        }
    }
    None
}

fn seeds_left(game: &Game) -> u8 {
    SEEDS - game.position().stores().iter().sum::<u8>()
}
