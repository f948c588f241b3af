//! The proofs behind the puzzles and the lessons.

use std::pin::pin;
use std::task::Poll;

use ayo_rules::{Capture, Game, House, MAJORITY, Position, Rules, SEEDS};

use crate::margin::seeds_left;
use crate::meter::Meter;
use crate::plausible::gains;
use crate::valuation::Valuation;
use crate::{Engine, Value};

/// For each question about Oware. Most that are proved at all are proved within it.
const OWARE_NODES: u64 = 1_000;

/// Whether a playable house gets at least `value`. Only in Oware may that stay unproved.
pub(crate) fn gets(engine: &mut Engine, game: &Game, house: House, value: Value) -> Option<bool> {
    let (solver, oware) = (engine.solver(game.rules()), engine.oware(game.rules()));
    let meter = Meter::default();
    let proof = async {
        if let Some(oware) = oware {
            oware.prepare(SEEDS, &meter).await;
            return oware.gets(game, house, value, OWARE_NODES, &meter).await;
        }
        let solver = solver?;
        Some(Valuation::new(&solver, game, &meter).gets(house, value.least_margin()).await)
    };
    match meter.run(u64::MAX, pin!(proof)) {
        Poll::Ready(verdict) => verdict,
        Poll::Pending => None,
    }
}

/// The houses that win, if it is proved that the others do not, and they are no more than `most`.
pub(crate) fn winners(engine: &mut Engine, game: &Game, most: usize) -> Option<Vec<House>> {
    let mut wins = Vec::new();
    for house in game.playable() {
        wins.extend(gets(engine, game, house, Value::Win)?.then_some(house));
        if wins.len() > most {
            return None;
        }
    }
    Some(wins)
}

/// The same houses, with the captured seeds shared out so that South's `house` only just wins. In
/// most positions of a real game the result no longer hangs on one move.
pub(crate) fn narrowly_won(
    engine: &mut Engine,
    rules: Rules,
    position: &Position,
    house: House,
) -> Option<Position> {
    let captured = i32::from(SEEDS - seeds_left(position));
    let step = if rules.capture() == Capture::Fours { 4 } else { 1 };
    let shared = |own: i32| {
        let stores = [u8::try_from(own).ok()?, u8::try_from(captured - own).ok()?];
        Position::new(position.houses(), stores, position.to_move()).ok()
    };
    let is_open = |it: &Position| it.stores().iter().all(|&store| store < MAJORITY);
    let choices = Vec::from_iter((0..=captured).step_by(step).filter_map(shared).filter(is_open));
    let mut wins =
        |it: &Position| gets(engine, &Game::new(rules, *it), house, Value::Win) == Some(true);

    // It begins where a look at the next captures would make the game level.
    let (_, gain) = gains(rules, position, 4).into_iter().find(|it| it.0 == house)?;
    let is_behind = |it: &Position| 2 * i32::from(it.stores()[0]) + gain <= captured;
    let guess = choices.partition_point(is_behind).min(choices.len().checked_sub(1)?);
    let (poorer, richer) = choices.split_at(guess);
    match richer.iter().position(&mut wins)? {
        0 => Some(*poorer.iter().rev().take_while(|it| wins(it)).last().unwrap_or(&richer[0])),
        index => Some(richer[index]),
    }
}
