//! Answers for the relay games, proved as far as a budget allows.

use std::cell::Cell;
use std::cmp::Reverse;

use ayo_rules::{Game, House};

use super::estimate::{QUICK, extend, first_moves, rank, standings};
use super::{Answer, Line, Standing, Study};
use crate::Value;
use crate::margin::{MarginBounds, seeds_left};
use crate::meter::Meter;
use crate::solver::Solver;
use crate::valuation::Valuation;

/// Everything gets the first number of nodes, so that a hard proof does not hold up the easy ones.
/// What is left then gets the second.
const ROUNDS: [u64; 2] = [40_000, 1_500_000];
/// For a house's margin in its turn, once the values are known.
const MARGIN_TURN: u64 = 50_000;
/// For each margin of a review, round by round.
const MARGIN_ROUNDS: [u64; 3] = [40_000, 400_000, 2_000_000];
/// For all the margins of a study, which a hint or a warning waits for.
const STUDY_MARGINS: u64 = 3_000_000;
/// For all the margins of a review.
const REVIEW_MARGINS: u64 = 6_000_000;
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
    let (position, valuation) = (game.position(), Valuation::new(solver, game, meter));
    solver.prepare(seeds_left(&position), meter).await;
    let unproved = study.lines.iter().filter(|line| line.value.is_none());
    let houses: Vec<House> = unproved.map(Line::house).collect();
    let found = |house, value| {
        study.note(house, |line| line.bounds(&position).given(Some(value)));
        report(Answer::Study(study.sorted(game)));
    };
    valuation.value_houses(&houses, ROUNDS, found).await;

    let bounds = |line: &Line| (line.house(), line.bounds(&position));
    let houses: Vec<_> = study.sorted(game).lines.iter().map(bounds).collect();
    let found = |house, bounds| {
        study.note(house, |_| bounds);
        report(Answer::Study(study.sorted(game)));
    };
    let until = meter.spent() + STUDY_MARGINS;
    let rounds = std::iter::from_fn(|| (meter.spent() < until).then_some(MARGIN_TURN));
    valuation.count_houses(houses.into_iter(), rounds, found).await;
    let mut study = study.sorted(game);

    let (value, mut margin) = (study.lines[0].value, study.lines[0].margin);
    if value == Some(Value::Win)
        && study.lines[0].horizon.result.is_none()
        && seeds_left(&position) <= FEW_SEEDS
        && let Some(shortest) = next_in_line(game, value, &mut margin, false, solver, meter).await
        && let Some(place) = study.lines.iter().position(|line| line.house() == shortest)
    {
        study.lines[..=place].rotate_right(1);
    }
    let slips: Vec<bool> = study.lines.iter().map(|line| study.is_worse(line)).collect();
    for (line, is_slip) in study.lines.iter_mut().zip(slips) {
        let choose = async |game: &Game, value, margin: &mut Option<i8>| {
            let punishes = is_slip && game.position().to_move() != position.to_move();
            next_in_line(game, value, margin, punishes, solver, meter).await
        };
        extend(line, game, choose).await;
    }
    report(Answer::Study(Study { done: true, ..study }));
}

/// Works from the end, where proofs are quick and help those before them.
pub(super) async fn review(game: &Game, solver: &Solver, meter: &Meter, report: impl Fn(Answer)) {
    let mut standings = standings(game, QUICK.review, meter).await;
    report(Answer::Review { standings: standings.clone(), done: false });
    solver.prepare(seeds_left(&game.start()), meter).await;
    for nodes in ROUNDS {
        let mut earlier = game.clone();
        for index in (0..standings.len()).rev() {
            if standings[index].value.is_none() {
                // The move that was played has shown what could be had at least.
                let floor = standings.get(index + 1).and_then(|next| next.value);
                let proof = value(&earlier, floor.map(Value::reversed), solver, meter);
                standings[index].value = meter.within(nodes, proof).await;
                report(Answer::Review { standings: standings.clone(), done: false });
            }
            earlier.undo();
        }
    }
    count(game, &mut standings, solver, meter, &report).await;
    report(Answer::Review { standings, done: true });
}

/// Adds a review's margins.
async fn count(
    game: &Game,
    standings: &mut [Standing],
    solver: &Solver,
    meter: &Meter,
    report: impl Fn(Answer),
) {
    let first_bounds = |(standing, position): (&Standing, _)| {
        Cell::new(MarginBounds::of(position, standing.estimate).given(standing.value))
    };
    let bounds: Vec<_> = standings.iter().zip(game.positions()).map(first_bounds).collect();
    let until = meter.spent() + REVIEW_MARGINS;
    for nodes in MARGIN_ROUNDS {
        let mut earlier = game.clone();
        for (index, own) in bounds.iter().enumerate().rev() {
            // Here too, the move that was played has shown what could be had at least.
            if let Some(next) = bounds.get(index + 1).map(Cell::get) {
                own.set(own.get().at_least(-next.most));
            }
            let nodes = nodes.min(until.saturating_sub(meter.spent()));
            meter.within(nodes, Valuation::new(solver, &earlier, meter).count(own)).await;
            let before = standings[index];
            standings[index].note(own.get());
            if standings[index] != before {
                report(Answer::Review { standings: standings.to_vec(), done: false });
            }
            earlier.undo();
        }
    }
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

/// A house that keeps `margin`, or if that is hard to show, clears it and keeps `value`. So that a
/// line makes its point early, it is the one that looks best, or that captures most if it `punishes`.
async fn next_in_line(
    game: &Game,
    value: Option<Value>,
    margin: &mut Option<i8>,
    punishes: bool,
    solver: &Solver,
    meter: &Meter,
) -> Option<House> {
    let ranked = rank(game, QUICK.line, meter).await;
    let houses: Vec<House> = ranked.iter().map(|scored| scored.house).collect();
    let valuation = Valuation::new(solver, game, meter);
    let first_to_get = async |margin, houses: &[House]| {
        if seeds_left(&game.position()) <= FEW_SEEDS {
            return valuation.move_to_get(margin, houses).await;
        }
        // One of them is known to get it, so the last needs no proof.
        let (last, others) = houses.split_last()?;
        for &house in others {
            if valuation.gets(house, margin).await {
                return Some(house);
            }
        }
        Some(*last)
    };
    if let Some(least) = *margin {
        let mut houses = houses.clone();
        if punishes {
            houses.sort_by_key(|&house| Reverse(game.try_move(house).map_or(0, |it| it.gain())));
        }
        match meter.within(LINE_MOVE, first_to_get(least, &houses)).await {
            Some(house) => return house,
            None => *margin = None,
        }
    }
    match value {
        Some(value) if value > Value::Loss && ranked.first()?.value != Some(Value::Win) => {
            meter.within(LINE_MOVE, first_to_get(value.least_margin(), &houses)).await?
        }
        _ => houses.first().copied(),
    }
}
