//! `ayo move` and `ayo match`.

use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use anyhow::Context;
use ayo::engine::contest::{Contest, Contestant};
use ayo::rules::{IllegalMove, Rules, Side};
use clap::{Args, value_parser};

use crate::GameArguments;
use crate::progress::ProgressLog;

#[derive(Args)]
pub struct MoveCommand {
    /// random, gentle, beginner, casual, strong, expert or perfect
    #[arg(long)]
    level: Contestant,
    /// The same seed gives the same move
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most nodes that perfect may spend before it plays its best move unproved
    #[arg(long, default_value_t = 20_000_000)]
    nodes: u64,
    /// Play the best move so far after this many milliseconds
    #[arg(long)]
    millis: Option<u64>,
    #[command(flatten)]
    game: GameArguments,
}

impl MoveCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        let game = self.game.replay(rules)?;
        let (started, mut progress) = (Instant::now(), ProgressLog::start());
        let house = Contest::new(self.seed, self.nodes).choose(&game, self.level, || {
            progress.show(format_args!("thinking"));
            self.millis.is_some_and(|millis| started.elapsed() >= Duration::from_millis(millis))
        });
        Ok(writeln!(stdout(), "{}", house.context(IllegalMove::GameOver)?)?)
    }
}

#[derive(Args)]
pub struct MatchCommand {
    /// random, gentle, beginner, casual, strong, expert or perfect
    first: Contestant,
    /// Its opponent
    second: Contestant,
    /// How many games to play; starts alternate
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most nodes that perfect may spend on a move [default: 20000000, or 50000 in Oware]
    #[arg(long)]
    nodes: Option<u64>,
}

impl MatchCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        let nodes = self.nodes.unwrap_or(if rules.is_solved() { 20_000_000 } else { 50_000 });
        let mut contest = Contest::new(self.seed, nodes);
        let mut progress = ProgressLog::start();
        let (mut wins, mut draws, mut losses) = (0, 0, 0);
        for (number, starter) in (1..=self.games).zip(Side::BOTH.into_iter().cycle()) {
            match contest.play(rules, [self.first, self.second], starter).status() {
                "south" => wins += 1,
                "north" => losses += 1,
                _ => draws += 1,
            }
            progress.show(format_args!("game {number} of {}: {wins} {draws} {losses}", self.games));
        }
        Ok(writeln!(stdout(), "{wins} {draws} {losses}")?)
    }
}
