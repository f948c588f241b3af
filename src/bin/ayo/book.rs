//! `ayo book`.

use std::io::{Write, stdout};

use anyhow::ensure;
use ayo::engine::{Engine, book};
use ayo::rules::{Game, Rules};
use clap::{Args, value_parser};

use crate::progress::ProgressLog;
use crate::solve::appraise;

#[derive(Args)]
pub struct BookCommand {
    /// Cover every position up to this many moves from the start
    #[arg(long, value_parser = value_parser!(u8).range(..=7))]
    moves: u8,
}

impl BookCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        ensure!(rules.is_solved(), "Oware is too large to solve, so it has no book");
        let games = book::openings(rules, self.moves.into());
        let (mut engine, mut progress) = (Engine::without_book(), ProgressLog::start());
        writeln!(stdout(), "{}", book::VERSION_LINE)?;
        for (number, game) in (1..).zip(&games) {
            let [values, without_history] =
                [game, &Game::new(rules, game.position())].map(|game| {
                    let tick =
                        || progress.show(format_args!("position {number} of {}", games.len()));
                    let mut values = book::Values::default();
                    for appraisal in appraise(&mut engine, game, u64::MAX, tick) {
                        values[appraisal.house.column()] = appraisal.value;
                    }
                    values
                });
            if values == without_history {
                writeln!(stdout(), "{}", book::write_row(game, values))?;
            }
        }
        Ok(())
    }
}
