//! Positions on standard input.

use std::io::{Read, stdin};

use anyhow::{Context, ensure};
use ayo::rules::{Game, Position, Rules};

const MAX_INPUT: u64 = 64 << 20;

/// A new game from each position.
pub fn read_positions(rules: Rules) -> anyhow::Result<Vec<Game>> {
    let mut input = String::new();
    stdin().take(MAX_INPUT + 1).read_to_string(&mut input).context("cannot read the input")?;
    ensure!(input.len() as u64 <= MAX_INPUT, "the input is over 64 MB, which is the limit");
    // Every line is read first, so that a slip is not found an hour in.
    let mut games = Vec::new();
    for (number, line) in (1..).zip(input.lines().flat_map(|line| line.split('\r'))) {
        games.extend(read_line(line, rules).with_context(|| format!("line {number}"))?);
    }

    Ok(games)
}

/// A line holds a position. It may have a rule set before it and values after it, as the rows that
/// `ayo solve` prints do. Blank lines and a header hold none.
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
    // A position's own numbers all come before the letter of the player to move.
    let is_margin =
        |pair: &[&str]| pair[0].ends_with(char::is_alphabetic) && pair[1].parse::<i8>().is_ok();
    let margin = words.windows(2).position(is_margin).map(|place| place + 1);
    let end = words.iter().position(is_value).or(margin).unwrap_or(words.len());
    let position: Position = words[..end].join(" ").parse()?;
    Ok(Some(Game::new(rules, position)))
}
