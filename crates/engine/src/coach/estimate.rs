//! Answers by looking ahead: all that the page can do without its worker, or a worker without
//! Oware's network. Nothing here links the solver or the network.

use std::cell::Cell;
use std::pin::pin;

use ayo_rules::{Game, House};
use fastrand::Rng;

use super::horizon::winning_house;
use super::{Answer, Horizon, Line, Query, Standing, Study};
use crate::Value;
use crate::lookahead::{Scored, lead};
use crate::meter::Meter;
use crate::opponent::SearchLimits;

/// The longest line, in moves.
const LINE: usize = 8;

/// The nodes for a study's first moves, for each later move of a line, and for a whole review.
#[derive(Clone, Copy)]
pub(super) struct NodeBudget {
    pub houses: u64,
    pub line: u64,
    pub review: u64,
}

pub(super) const THOROUGH: NodeBudget =
    NodeBudget { houses: 200_000, line: 4_000, review: 1_500_000 };
pub(super) const QUICK: NodeBudget = NodeBudget { houses: 4_000, line: 500, review: 40_000 };

/// An answer for the page's own thread, where no worker can start.
pub fn answer_by_estimate(query: &Query) -> Option<Answer> {
    let (meter, last) = (Meter::default(), Cell::new(None));
    let _ = meter.run(u64::MAX, pin!(answer(query, QUICK, &meter, |found| last.set(Some(found)))));
    last.take()
}

pub(super) async fn answer(
    query: &Query,
    budget: NodeBudget,
    meter: &Meter,
    report: impl Fn(Answer),
) {
    let Some(game) = query.game() else { return };
    if let Query::Review(_) = query {
        let standings = standings(&game, budget.review, meter).await;
        return report(Answer::Review { standings, done: true });
    }
    let mut study = first_moves(&game, budget.houses, meter).await;
    for line in &mut study.lines {
        let best = async |game: &Game, _, _: &mut _| {
            Some(rank(game, budget.line, meter).await.first()?.house)
        };
        extend(line, &game, best).await;
    }
    report(Answer::Study(Study { done: true, ..study }));
}

/// The playable houses, best first.
pub(super) async fn rank(game: &Game, nodes: u64, meter: &Meter) -> Vec<Scored> {
    if game.finish().is_some() {
        return Vec::new();
    }
    SearchLimits::exact(nodes).search(game, &mut Rng::with_seed(0), meter, |_| {}).await
}

/// Looking ahead gives Oware no values, unless the end is within sight.
pub(super) async fn first_moves(game: &Game, nodes: u64, meter: &Meter) -> Study {
    let line = |scored: &Scored| Line {
        moves: scored.house.to_string(),
        value: scored.value.filter(|_| game.rules().is_solved()),
        foreseen: scored.value,
        margin: None,
        estimate: scored.seeds(),
        horizon: Horizon::default(),
    };
    Study::begin(game, rank(game, nodes, meter).await.iter().map(line))
}

/// Adds the moves that `choose` gives. It is told the value and the margin for the player to move,
/// and clears the margin if its move may not keep that. Nobody passes over a win at once.
pub(super) async fn extend(
    line: &mut Line,
    game: &Game,
    choose: impl AsyncFn(&Game, Option<Value>, &mut Option<i8>) -> Option<House>,
) {
    let (mut game, mut house) = (game.clone(), line.house());
    let (mut value, mut margin) = (line.value, line.margin);
    while game.play(house).is_ok() && game.finish().is_none() && line.moves.len() < LINE {
        (value, margin) = (value.map(Value::reversed), margin.map(|margin| -margin));
        let next = match winning_house(&game) {
            None => choose(&game, value, &mut margin).await,
            winning => winning,
        };
        let Some(next) = next else { return };
        line.moves.push(next.letter());
        house = next;
    }
}

/// Shares `nodes` among the game's positions.
pub(super) async fn standings(game: &Game, nodes: u64, meter: &Meter) -> Vec<Standing> {
    let each = (nodes / game.positions().len() as u64).max(10);
    let (mut earlier, mut standings) = (Game::new(game.rules(), game.start()), Vec::new());
    for index in 0..game.positions().len() {
        let ranked = rank(&earlier, each, meter).await;
        let house = game.moves().get(index).copied();
        let ended = Value::of_finished(&earlier);
        let estimate = ranked.first().map_or(lead(&earlier.position()) as i8, Scored::seeds);
        let played = ranked.iter().find(|scored| Some(scored.house) == house);
        let value = ended.filter(|_| game.rules().is_solved());
        standings.push(Standing {
            value,
            margin: None,
            estimate,
            played: played.map_or(estimate, Scored::seeds),
            horizon: Horizon::of(&earlier, house),
        });
        if let Some(house) = house {
            earlier.play(house).expect("the move was played once already");
        }
    }
    standings
}
