//! The levels that play by looking ahead. They differ in how much they see.

use std::pin::pin;
use std::task::Poll;

use fastrand::Rng;

use super::lookahead::{EXACT, Lookahead, MAX_DEPTH, SEED, Score, Scored};
use super::meter::Meter;
use super::{Choice, Level};
use crate::rules::{Game, House};

/// How much a player sees.
#[derive(Clone, Copy)]
pub struct Sight {
    /// How many of its houses, picked by chance, it thinks about.
    houses: usize,
    /// How many moves ahead it looks.
    depth: u8,
    /// It cannot tell apart moves that are this close, so its games vary.
    blur: Score,
    /// It looks less far ahead rather than spend more than this.
    nodes: u64,
}

impl Sight {
    /// Every house scored exactly, as far ahead as `nodes` allow.
    pub const fn exact(nodes: u64) -> Sight {
        Sight { houses: 6, depth: MAX_DEPTH, blur: EXACT, nodes }
    }

    pub const fn of(level: Level) -> Sight {
        match level {
            Level::Beginner => Sight { houses: 2, depth: 1, blur: 0, nodes: 10 },
            Level::Casual => Sight { houses: 6, depth: 2, blur: 4 * SEED, nodes: 10 },
            Level::Strong => Sight { houses: 6, depth: 4, blur: SEED / 2, nodes: 1_000 },
            Level::Expert => Sight { houses: 6, depth: 8, blur: SEED / 8, nodes: 60_000 },
            Level::Perfect => Sight { houses: 6, depth: MAX_DEPTH, blur: 0, nodes: 3_000_000 },
        }
    }

    /// Looks further and further ahead from an unfinished game, and tells `report` how the houses
    /// rank each time. Returns the last ranking.
    pub async fn survey(
        self,
        game: &Game,
        rng: &mut Rng,
        meter: &Meter,
        report: impl Fn(&[Scored]),
    ) -> Vec<Scored> {
        let mut houses = shuffled(game.playable(), rng);
        houses.truncate(self.houses);
        let mut lookahead = Lookahead::new(game, self.nodes, meter);
        let mut ranked = Vec::new();
        let deepen = async {
            for depth in 1..=self.depth {
                ranked = lookahead.rank(&houses, depth, self.blur).await;
                report(&ranked);
                houses = ranked.iter().map(|scored| scored.house).collect();
                let settled = if self.blur == 0 { &ranked[..1] } else { &ranked[..] };
                if settled.iter().all(|scored| scored.value.is_some()) {
                    break;
                }
            }
        };
        meter.within(self.nodes, deepen).await;
        ranked
    }
}

/// Draws only 32-bit numbers, so that a seed gives the same order in WebAssembly and natively.
fn shuffled(mut houses: Vec<House>, rng: &mut Rng) -> Vec<House> {
    for last in 1..houses.len() {
        houses.swap(last, rng.u32(..=last as u32) as usize);
    }
    houses
}

/// The move of a level that looks ahead. `report` hears the best so far.
pub async fn choose(
    game: &Game,
    level: Level,
    seed: u64,
    meter: &Meter,
    report: impl Fn(Choice),
) -> Choice {
    let (sight, mut rng) = (Sight::of(level), Rng::with_seed(seed));
    let choice = |scored: &Scored| Choice {
        house: scored.house,
        proved: scored.value.filter(|_| level == Level::Perfect),
    };
    let ranked = sight.survey(game, &mut rng, meter, |ranked| report(choice(&ranked[0]))).await;
    // A win in sight is taken by the shortest way, and a loss is put off.
    let blur = if ranked[0].value.is_some() { 0 } else { sight.blur };
    let blurred = ranked.iter().rev().max_by_key(|scored| scored.score + rng.i16(0..=blur));
    choice(blurred.unwrap_or(&ranked[0]))
}

/// A move for the page's own thread, where no worker can start: `level`, but at most `strong`,
/// which needs a few hundred nodes. It links none of the solver. `None` if the game is over.
pub fn quick_move(game: &Game, level: Level, seed: u64) -> Option<House> {
    if game.finish().is_some() {
        return None;
    }
    let meter = Meter::default();
    match meter.run(u64::MAX, pin!(choose(game, level.min(Level::Strong), seed, &meter, |_| {}))) {
        Poll::Ready(choice) => Some(choice.house),
        Poll::Pending => None,
    }
}
