//! `ayo puzzles`.

use std::io::{Write, stdout};

use anyhow::Context;
use ayo::engine::puzzles::{self, Grade, VERSION_LINE};
use ayo::rules::Rules;
use clap::{Args, value_parser};

use crate::progress::ProgressLog;

/// In the order of [`Rules::ALL`].
const SHIPPED: [&str; Rules::ALL.len()] = [
    include_str!("../../../static/practice/puzzles-ayo.tsv"),
    include_str!("../../../static/practice/puzzles-ayoayo.tsv"),
    include_str!("../../../static/practice/puzzles-oware.tsv"),
    include_str!("../../../static/practice/puzzles-jerin.tsv"),
];

#[derive(Args)]
pub struct PuzzlesCommand {
    /// Find this many new puzzles of each grade, and print them as a puzzle file
    #[arg(long, value_name = "EACH", value_parser = value_parser!(u16).range(1..=1000))]
    find: Option<u16>,
    /// The same seed finds the same puzzles
    #[arg(long, default_value_t = 0, requires = "find")]
    seed: u64,
}

impl PuzzlesCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        let mut out = stdout().lock();
        let Some(each) = self.find.map(usize::from) else {
            let text = Rules::ALL.into_iter().zip(SHIPPED).find(|it| it.0 == rules);
            let all = text.and_then(|(_, text)| puzzles::read(rules, text));
            for puzzle in all.context("the puzzle file is damaged")? {
                writeln!(out, "{rules}\t{}\t{}", puzzle.position, puzzle.house)?;
            }
            return Ok(());
        };
        let (mut progress, all) = (ProgressLog::start(), each * Grade::ALL.len());
        let show = |found| progress.show(format_args!("{found} of {all} puzzles"));
        let found = puzzles::find(rules, each, self.seed, show);
        writeln!(out, "{VERSION_LINE}")?;
        Ok(found.iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?)
    }
}
