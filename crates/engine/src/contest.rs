//! Games between computer players.

use std::str::FromStr;

use ayo_rules::{Game, House, Position, Rules, Side};
use fastrand::Rng;

use super::{Engine, Level, UnknownLevel};

/// Nodes between looks at the clock: well under a millisecond.
const STEP: u64 = 500;

/// A level, or the yardstick below them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    Random,
    Level(Level),
}

impl FromStr for Contestant {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Contestant, UnknownLevel> {
        if text.trim().eq_ignore_ascii_case("random") {
            Ok(Contestant::Random)
        } else {
            text.parse().map(Contestant::Level)
        }
    }
}

/// Plays seeded games. The top level moves once it has spent `top_nodes`.
pub struct Contest {
    engine: Engine,
    rng: Rng,
    top_nodes: u64,
}

impl Contest {
    pub fn new(seed: u64, top_nodes: u64) -> Contest {
        Contest { engine: Engine::default(), rng: Rng::with_seed(seed), top_nodes }
    }

    /// What `player` plays, unless the game is over. It stops early if `time_is_up`.
    pub fn choose(
        &mut self,
        game: &Game,
        player: Contestant,
        mut time_is_up: impl FnMut() -> bool,
    ) -> Option<House> {
        let Contestant::Level(level) = player else { return self.rng.choice(game.playable()) };
        self.engine.begin(game, level, self.rng.u64(..)).ok()?;
        let budget = if level == Level::Perfect { self.top_nodes } else { u64::MAX };
        let limit = self.engine.nodes().saturating_add(budget);
        while !self.engine.advance(STEP) && self.engine.nodes() < limit && !time_is_up() {}
        Some(self.engine.best_so_far()?.house)
    }

    /// A whole game between South's player and North's.
    pub fn play(&mut self, rules: Rules, players: [Contestant; 2], starter: Side) -> Game {
        let mut game = Game::new(rules, Position::start(starter));
        while let Some(house) =
            self.choose(&game, players[game.position().to_move().index()], || false)
        {
            game.play(house).expect("the engine chooses a playable house");
        }
        game
    }
}
