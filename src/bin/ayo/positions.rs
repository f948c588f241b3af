//! `ayo positions`.

use std::io::{Write, stdout};

use ayo::engine::Level;
use ayo::engine::contest::{Contest, Contestant};
use ayo::rules::{Rules, Side};
use clap::{Args, value_parser};
use fastrand::Rng;

use crate::progress::ProgressLog;

const MIDDLE_LEVELS: [Level; 3] = [Level::Casual, Level::Strong, Level::Expert];

#[derive(Args)]
pub struct PositionsCommand {
    /// How many games to play; one position is drawn from each
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl PositionsCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        let mut rng = Rng::with_seed(self.seed);
        let mut contest = Contest::new(rng.u64(..), 0);
        let mut progress = ProgressLog::start();
        for (number, starter) in (1..=self.games).zip(Side::BOTH.into_iter().cycle()) {
            let players = Side::BOTH.map(|_| Contestant::Level(MIDDLE_LEVELS[rng.usize(..3)]));
            let game = contest.play(rules, players, starter);
            writeln!(stdout(), "{rules}\t{}", game.positions()[rng.usize(..game.moves().len())])?;
            progress.show(format_args!("game {number} of {}", self.games));
        }
        Ok(())
    }
}
