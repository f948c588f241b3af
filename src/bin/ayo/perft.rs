//! `ayo perft`.

use std::io::{Write, stdout};

use ayo::rules::{Game, Position, Rules, perft};
use clap::{Args, value_parser};

use crate::progress::ProgressLog;

/// This many moves are counted in a fraction of a second.
const QUICK_DEPTH: u32 = 7;

#[derive(Args)]
pub struct PerftCommand {
    /// At most 14; each step takes about five times as long as the last
    #[arg(value_parser = value_parser!(u32).range(..=14))]
    depth: u32,
}

impl PerftCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        let mut game = Game::new(rules, Position::default());
        Ok(writeln!(stdout(), "{}", count(&mut game, self.depth, &mut ProgressLog::start()))?)
    }
}

fn count(game: &mut Game, depth: u32, progress: &mut ProgressLog) -> u64 {
    if depth <= QUICK_DEPTH {
        progress.show(format_args!("counting after {}", game.notation()));
        return perft(game, depth);
    }
    let mut total = 0;
    for house in game.playable() {
        game.play(house).expect("the house is playable");
        total += count(game, depth - 1, progress);
        game.undo();
    }
    total
}
