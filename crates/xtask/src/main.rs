//! The project's chores, run as `cargo xtask`.

mod locales;
mod part;
mod site;

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
enum Chore {
    /// Build the site into dist/, with the one-file game and the zip
    Site {
        /// Use a debug build of the page, and compress nothing
        #[arg(long)]
        quick: bool,
    },
    /// Finish the site in Trunk's staging folder; Trunk runs this
    Pack,
    /// List each translation's mistakes, and the messages that it lacks
    Translations {
        /// Fail if any message is lacking, and not only on a mistake
        #[arg(long)]
        complete: bool,
    },
    /// Draw the board into static/art
    Carve,
    /// Value the positions on standard input with the benchmark's plain solver
    Baseline {
        /// Give up on a position after this many nodes
        #[arg(long)]
        nodes: u64,
    },
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Site { quick: true } => site::build(site::Profile::Quick),
        Chore::Site { quick: false } => site::build(site::Profile::Release),
        Chore::Pack => site::pack_for_trunk(),
        Chore::Translations { complete } => locales::check::run(complete),
        // These two need the game's own crates, so each is a crate of its own.
        Chore::Carve => run(cargo().args(["run", "--package=carve"])),
        Chore::Baseline { nodes } => run(cargo()
            .args(["run", "--quiet", "--release", "--package=baseline", "--"])
            .arg(format!("--nodes={nodes}"))),
    }
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}
