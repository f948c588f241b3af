//! `ayo solve`.

use std::io::{Read, Write, stdin, stdout};

use anyhow::{Context, ensure};
use ayo::engine::{Appraisal, Engine, SLICE, Value};
use ayo::rules::{Game, Position, Rules};
use clap::Args;

use crate::progress::Progress;

const MAX_INPUT: u64 = 64 << 20;

#[derive(Args)]
pub struct Solve {
    /// Prove the openings afresh
    #[arg(long)]
    no_book: bool,
    /// Give up on a position after this many nodes, and call what is left unknown
    #[arg(long, default_value_t = 1_000_000_000, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
}

impl Solve {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        let mut input = String::new();
        stdin().take(MAX_INPUT + 1).read_to_string(&mut input).context("cannot read the input")?;
        ensure!(input.len() as u64 <= MAX_INPUT, "the input is over 64 MB, which is the limit");
        // Every line is read first, so that a slip is not found an hour in.
        let mut games = Vec::new();
        for (number, line) in (1..).zip(input.lines().flat_map(|line| line.split('\r'))) {
            games.extend(read_line(line, rules).with_context(|| format!("line {number}"))?);
        }

        let mut engine = if self.no_book { Engine::without_book() } else { Engine::default() };
        let mut progress = Progress::start();
        for (number, game) in (1..).zip(&games) {
            let moves = appraise(&mut engine, game, self.nodes, || {
                progress.show(format_args!("position {number} of {}", games.len()));
            });
            writeln!(stdout(), "{}", row(game, &moves))?;
        }
        Ok(())
    }
}

/// Analyses `game` for at most `nodes`, calling `tick` between slices.
pub fn appraise(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    mut tick: impl FnMut(),
) -> Vec<Appraisal> {
    let start = engine.nodes();
    engine.begin_analysis(game);
    while engine.analyse(SLICE.min(nodes)).is_none() && engine.nodes() - start < nodes {
        tick();
    }
    engine.analysis_so_far()
}

/// A line holds a position. It may have a rule set before it and values after it, as the rows that
/// this command prints do. Blank lines and a header hold none.
fn read_line(line: &str, default: Rules) -> anyhow::Result<Option<Game>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}');
    let is_any = |word: &str, names: &[&str]| names.iter().any(|n| word.eq_ignore_ascii_case(n));
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let (rules, words) = match words.split_first() {
        None => return Ok(None),
        Some((first, _)) if is_any(first, &["rules", "position", "positions"]) => return Ok(None),
        Some((first, rest)) if first.chars().all(char::is_alphabetic) => (first.parse()?, rest),
        Some(_) => (default, &words[..]),
    };
    let is_value = |word: &&str| is_any(word, &["win", "draw", "loss", "unknown"]);
    let end = words.iter().position(is_value).unwrap_or(words.len());
    let position: Position = words[..end].join(" ").parse()?;
    Ok(Some(Game::new(rules, position)))
}

fn row(game: &Game, moves: &[Appraisal]) -> String {
    let name = |value: Option<Value>| value.map_or("unknown", Value::name);
    let value = Value::of_finished(game).or(Appraisal::overall(moves));
    let moves: Vec<_> = moves.iter().map(|it| format!("{}={}", it.house, name(it.value))).collect();
    format!("{}\t{}\t{}\t{}", game.rules(), game.start(), name(value), moves.join(" "))
}
