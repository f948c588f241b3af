//! `ayo strategy`.

use std::io::{Write, stdout};

use anyhow::anyhow;
use ayo::engine::Level;
use ayo::engine::strategy::{self, EXAMPLES_A_LESSON, Idea, Tally, VERSION_LINE};
use ayo::rules::Rules;
use clap::{Args, value_parser};

use crate::progress::ProgressLog;

#[derive(Args)]
pub struct StrategyCommand {
    /// Instead, find and prove each lesson's positions, and print them as a course's file
    #[arg(long, conflicts_with = "games")]
    find: bool,
    /// How many games to draw positions from, and to play against casual
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same figures and positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl StrategyCommand {
    pub fn run(self, rules: Rules) -> anyhow::Result<()> {
        if self.find { self.find_examples(rules) } else { self.measure(rules) }
    }

    fn find_examples(&self, rules: Rules) -> anyhow::Result<()> {
        let (mut progress, all) =
            (ProgressLog::start(), Idea::course(rules).len() * EXAMPLES_A_LESSON);
        let show = |found| progress.show(format_args!("{found} of {all} positions"));
        let found = strategy::find(rules, self.seed, show)
            .map_err(|idea| anyhow!("too few positions show the idea “{}”", idea.name()))?;
        let mut out = stdout().lock();
        writeln!(out, "{VERSION_LINE}")?;
        Ok(found.iter().try_for_each(|example| writeln!(out, "{example}"))?)
    }

    fn measure(&self, rules: Rules) -> anyhow::Result<()> {
        let (mut progress, games, mut out) = (ProgressLog::start(), self.games, stdout().lock());
        let show = |played| progress.show(format_args!("game {played} of {games}"));
        let tallies = strategy::measure(rules, games, self.seed, show);
        writeln!(out, "idea\twon positions\tkept by the idea\tkept by a random move")?;
        for Tally { idea, positions, kept_by_idea, kept_by_chance } in tallies {
            let [by_idea, by_chance] =
                [kept_by_idea, kept_by_chance].map(|it| share(it, positions));
            writeln!(out, "{}\t{positions}\t{by_idea}\t{by_chance}", idea.name())?;
        }
        let [wins, draws, losses] = strategy::match_against(rules, Level::Casual, games, self.seed);
        let points = share(f64::from(wins) + f64::from(draws) / 2.0, games);
        Ok(writeln!(out, "against casual\t{wins} {draws} {losses}\t{points} of the points")?)
    }
}

fn share(part: f64, whole: u32) -> String {
    if whole == 0 { "-".into() } else { format!("{:.0}%", 100.0 * part / f64::from(whole)) }
}
