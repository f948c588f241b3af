//! Answers for Oware: estimates by the top level's search, and values where they can be proved.

use ayo_rules::{Game, House};

use super::estimate::extend;
use super::{Answer, Horizon, Line, Standing, Study};
use crate::margin::{MarginBounds, seeds_left};
use crate::meter::Meter;
use crate::oware::{Appraiser, OwareEngine, margin_at_a_glance};
use crate::{Appraisal, Value};

/// The nodes for estimating all the houses of a position, and for proving each.
#[derive(Clone, Copy)]
struct OwareBudget {
    estimate: u64,
    proof: u64,
}

/// For what is shown at once, and for each later move of a line.
const GLANCE: OwareBudget = OwareBudget { estimate: 10_000, proof: 300 };
const STUDY: OwareBudget = OwareBudget { estimate: 800_000, proof: 30_000 };
/// For all the positions of a review, at first and then with the endgame table.
const REVIEWS: [OwareBudget; 2] = [
    OwareBudget { estimate: 300_000, proof: 5_000 },
    OwareBudget { estimate: 5_000_000, proof: 200_000 },
];

/// The playable houses, best first.
async fn rank(
    game: &Game,
    budget: OwareBudget,
    oware: &OwareEngine,
    meter: &Meter,
) -> Vec<Appraisal> {
    let mut appraiser = Appraiser::new(oware, game, meter);
    appraiser.estimate(budget.estimate).await;
    appraiser.prove(budget.proof).await;
    appraiser.ranked()
}

pub(super) async fn study(
    game: &Game,
    oware: &OwareEngine,
    meter: &Meter,
    report: impl Fn(Answer),
) {
    let look = async |budget| {
        let line = |Appraisal { house, value, margin, estimate }| Line {
            moves: house.to_string(),
            value,
            foreseen: value,
            margin,
            estimate,
            horizon: Horizon::default(),
        };
        Study::begin(game, rank(game, budget, oware, meter).await.into_iter().map(line))
    };
    report(Answer::Study(look(GLANCE).await));
    oware.prepare_for(seeds_left(&game.position()), meter).await;
    let mut lines = look(STUDY).await.lines;
    // A line stops short of a move that is not proved to keep its value.
    let choose = async |game: &Game, value: Option<Value>, _: &mut _| {
        for proof in [GLANCE.proof, STUDY.proof] {
            let ranked = rank(game, OwareBudget { proof, ..GLANCE }, oware, meter).await;
            let keeps = |it: &&Appraisal| value <= Some(Value::Loss) || it.value == value;
            if let Some(kept) = ranked.iter().find(keeps) {
                return Some(kept.house);
            }
        }
        None
    };
    for line in &mut lines {
        extend(line, game, &choose).await;
    }
    report(Answer::Study(Study { lines, done: true }));
}

pub(super) async fn review(
    game: &Game,
    oware: &OwareEngine,
    meter: &Meter,
    report: impl Fn(Answer),
) {
    let [first, second] = REVIEWS;
    report(Answer::Review { standings: standings(game, first, oware, meter).await, done: false });
    let fewest = game.positions().last().map_or(0, seeds_left);
    let most = seeds_left(&game.start());
    if OwareEngine::is_near_endgame(fewest) {
        oware.prepare(most, meter).await;
    }
    report(Answer::Review { standings: standings(game, second, oware, meter).await, done: true });
}

/// Shares `budget` among the game's positions. It works from the end, which helps those before.
async fn standings(
    game: &Game,
    budget: OwareBudget,
    oware: &OwareEngine,
    meter: &Meter,
) -> Vec<Standing> {
    let share = |nodes: u64| (nodes / game.positions().len().max(20) as u64).max(20);
    let each = OwareBudget { estimate: share(budget.estimate), proof: share(budget.proof) };
    let (mut earlier, mut standings) = (game.clone(), Vec::<Standing>::new());
    let mut house = None;
    loop {
        standings.push(match Value::of_finished(&earlier) {
            Some(value) => {
                let estimate = margin_at_a_glance(oware, &earlier.position(), value);
                let horizon = Horizon::default();
                Standing { value: Some(value), margin: None, estimate, played: estimate, horizon }
            }
            None => {
                let ranked = rank(&earlier, each, oware, meter).await;
                let reached = standings.last().and_then(|next| next.value).map(Value::reversed);
                standing(&earlier, ranked, house.map(|house| (house, reached)))
            }
        });
        house = earlier.undo();
        if house.is_none() {
            standings.reverse();
            return standings;
        }
    }
}

/// `played` is the house that was chosen here, and its value if the next position proved that.
fn standing(
    game: &Game,
    mut houses: Vec<Appraisal>,
    played: Option<(House, Option<Value>)>,
) -> Standing {
    let mut after = None;
    if let Some((house, value)) = played
        && let Some(chosen) = houses.iter_mut().find(|it| it.house == house)
    {
        chosen.value = chosen.value.or(value);
        chosen.estimate = MarginBounds::of(&game.position(), chosen.estimate).given(value).guess;
        after = Some(chosen.estimate);
    }
    let estimate = houses.iter().map(|it| it.estimate).max().unwrap_or_default();
    let value = Value::overall(houses.iter().map(|it| it.value));
    let horizon = Horizon::of(game, played.map(|(house, _)| house));
    // As in a study, a guess does not tell proved losses apart.
    let played = after.filter(|_| value != Some(Value::Loss)).unwrap_or(estimate);
    Standing { value, margin: None, estimate, played, horizon }
}
