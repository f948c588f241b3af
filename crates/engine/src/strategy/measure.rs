//! How much the ideas help.

use ayo_rules::{Capture, Game, Outcome, Position, Rules, Side};
use fastrand::Rng;

use super::idea::openings;
use super::{Idea, follow_ideas};
use crate::margin::seeds_left;
use crate::plausible::{plausible_game, turns};
use crate::proofs::winners;
use crate::{Engine, Level, quick_move};

/// More would let the long endings outweigh the rest.
const POSITIONS_A_GAME: usize = 8;

/// One idea, over the won positions in which it tells the houses apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub idea: Idea,
    pub positions: u32,
    /// In how many the win is kept on average: by a house that follows the idea, and by any house.
    pub kept_by_idea: f64,
    pub kept_by_chance: f64,
}

/// Each idea of the course, over positions from so many plausible `games`. Those with too many
/// seeds for a quick proof are left out, but for the opening's own.
pub fn measure(rules: Rules, games: u32, seed: u64, mut progress: impl FnMut(u32)) -> Vec<Tally> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::default());
    let empty = |&idea| Tally { idea, positions: 0, kept_by_idea: 0.0, kept_by_chance: 0.0 };
    let mut tallies = Vec::from_iter(Idea::course(rules).iter().map(empty));
    if let Some(tally) = tallies.iter_mut().find(|it| it.idea == Idea::Opening) {
        for position in openings(rules) {
            count(rules, position, std::slice::from_mut(tally), &mut engine);
        }
    }
    let most_seeds = match rules.capture() {
        Capture::Opposite => 28,
        Capture::TwosAndThrees => 16,
        _ => 20,
    };
    for played in 1..=games {
        let game = plausible_game(rules, &mut rng);
        let provable = turns(&game).filter(|position| seeds_left(position) <= most_seeds);
        for position in rng.choose_multiple(provable, POSITIONS_A_GAME) {
            count(rules, position, &mut tallies, &mut engine);
        }
        progress(played);
    }
    tallies
}

fn count(rules: Rules, position: Position, tallies: &mut [Tally], engine: &mut Engine) {
    let game = Game::new(rules, position);
    let houses = game.playable().len();
    let Some(wins) = (houses > 1).then(|| winners(engine, &game, houses)).flatten() else { return };
    for tally in tallies.iter_mut().filter(|_| !wins.is_empty()) {
        let favoured = tally.idea.favoured(rules, &position);
        if !favoured.is_empty() {
            let kept = favoured.iter().filter(|house| wins.contains(house)).count();
            tally.positions += 1;
            tally.kept_by_idea += kept as f64 / favoured.len() as f64;
            tally.kept_by_chance += wins.len() as f64 / houses as f64;
        }
    }
}

/// The wins, draws and losses of a player who follows the ideas alone, and leaves the rest to
/// chance. Starts alternate. `level` plays as in [`quick_move`].
pub fn match_against(rules: Rules, level: Level, games: u32, seed: u64) -> [u32; 3] {
    let (mut rng, mut results) = (Rng::with_seed(seed), [0; 3]);
    for starter in Side::BOTH.into_iter().cycle().take(games as usize) {
        let mut game = Game::new(rules, Position::start(starter));
        let finish = loop {
            if let Some(finish) = game.finish() {
                break finish;
            }
            let house = match game.position().to_move() {
                Side::South => rng.choice(follow_ideas(rules, &game.position())),
                Side::North => quick_move(&game, level, rng.u64(..)),
            };
            game.play(house.expect("an unfinished game has a move")).expect("it is playable");
        };
        results[match finish.outcome() {
            Outcome::Win(Side::South) => 0,
            Outcome::Draw => 1,
            Outcome::Win(Side::North) => 2,
        }] += 1;
    }
    results
}
