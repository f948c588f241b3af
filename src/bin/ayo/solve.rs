//! `ayo solve`.

use std::io::{Write, stdout};
use std::time::Instant;

use anyhow::Context;
use ayo::engine::{Appraisal, Choice, Engine, Level, SLICE, Value};
use ayo::rules::{Game, Rules};
use clap::Args;

use crate::input::read_positions;
use crate::progress::ProgressLog;

#[derive(Args)]
pub struct SolveCommand {
    /// Print only a best move and the milliseconds that it took, as the perfect player finds it
    #[arg(long)]
    best: bool,
    /// Print each value as a margin: the seeds ahead at the end, if both play for every seed
    #[arg(long, conflicts_with = "best")]
    margin: bool,
    /// Prove the openings afresh
    #[arg(long)]
    no_book: bool,
    /// Give up on a position after this many nodes, and call what is left unknown
    #[arg(long, default_value_t = 1_000_000_000, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
}

impl SolveCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        let games = read_positions(rules)?;
        let mut engine = if self.no_book { Engine::without_book() } else { Engine::default() };
        let mut progress = ProgressLog::start();
        for (number, game) in (1..).zip(&games) {
            let tick = || progress.show(format_args!("position {number} of {}", games.len()));
            let (value, detail) = if self.margin {
                let moves = count(&mut engine, game, self.nodes, tick);
                (signed(engine.margin()), list(&moves, |it| signed(it.margin)))
            } else if let Some(value) = Value::of_finished(game) {
                (name(Some(value)), String::new())
            } else if self.best {
                let started = Instant::now();
                engine.begin(game, Level::Perfect, 0)?;
                work(&mut engine, self.nodes, tick);
                let Choice { house, proved } = engine.best_so_far().context("no move")?;
                (name(proved), format!("{house}\t{:.3}", started.elapsed().as_secs_f64() * 1000.0))
            } else {
                let moves = appraise(&mut engine, game, self.nodes, tick);
                let value = Value::overall(moves.iter().map(|it| it.value));
                (name(value), list(&moves, |it| name(it.value)))
            };
            writeln!(stdout(), "{}\t{}\t{value}\t{detail}", game.rules(), game.start())?;
        }
        Ok(())
    }
}

fn name(value: Option<Value>) -> String {
    value.map_or("unknown", Value::name).into()
}

fn signed(margin: Option<i8>) -> String {
    match margin {
        None => name(None),
        Some(0) => "0".into(),
        Some(margin) => format!("{margin:+}"),
    }
}

fn list(moves: &[Appraisal], worth: impl Fn(&Appraisal) -> String) -> String {
    moves.iter().map(|it| format!("{}={}", it.house, worth(it))).collect::<Vec<_>>().join(" ")
}

/// Analyses `game` for at most `nodes`, calling `tick` between slices.
pub fn appraise(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    tick: impl FnMut(),
) -> Vec<Appraisal> {
    engine.begin_analysis(game);
    work(engine, nodes, tick);
    engine.analysis_so_far()
}

/// As [`appraise`], with margins.
pub fn count(engine: &mut Engine, game: &Game, nodes: u64, tick: impl FnMut()) -> Vec<Appraisal> {
    engine.begin_margins(game);
    work(engine, nodes, tick);
    engine.analysis_so_far()
}

fn work(engine: &mut Engine, nodes: u64, mut tick: impl FnMut()) {
    let start = engine.nodes();
    while !engine.advance(SLICE.min(nodes)) && engine.nodes() - start < nodes {
        tick();
    }
}
