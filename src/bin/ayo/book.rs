//! `ayo book`.

use std::collections::HashMap;
use std::io::{Write, stdout};

use anyhow::ensure;
use ayo::engine::{Engine, book};
use ayo::rules::{Game, Rules};
use clap::{Args, value_parser};

use crate::progress::ProgressLog;
use crate::solve::{appraise, count};

#[derive(Args)]
pub struct BookCommand {
    /// Cover every position up to this many moves from the start
    #[arg(long, value_parser = value_parser!(u8).range(..=7))]
    moves: u8,
    /// Print the file of margins instead
    #[arg(long)]
    margin: bool,
}

impl BookCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        ensure!(rules.is_solved(), "Oware is too large to solve, so it has no book");
        let games = book::openings(rules, self.moves.into());
        if self.margin {
            return write_margins(&games);
        }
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

/// `games` come longest first, so only the longest need a proof: the others follow from them.
fn write_margins(games: &[Game]) -> anyhow::Result<()> {
    let (mut engine, mut progress) = (Engine::without_book(), ProgressLog::start());
    let mut best: HashMap<String, i8> = HashMap::new();
    writeln!(stdout(), "{}", book::MARGINS_VERSION_LINE)?;
    for (number, game) in (1..).zip(games) {
        let (moves, mut margins) = (game.notation().to_string(), book::Margins::default());
        for house in game.playable() {
            margins[house.column()] = best.get(&format!("{moves}{house}")).map(|reply| -reply);
        }
        if margins.iter().flatten().count() < game.playable().len() {
            let tick = || progress.show(format_args!("position {number} of {}", games.len()));
            for appraisal in count(&mut engine, game, u64::MAX, tick) {
                margins[appraisal.house.column()] = appraisal.margin;
            }
        }
        best.extend(margins.into_iter().flatten().max().map(|margin| (moves, margin)));
        writeln!(stdout(), "{}", book::write_margins_row(game, margins))?;
    }
    Ok(())
}
