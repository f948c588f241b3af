//! The project's chores, run as `cargo xtask`.

mod downloads;
mod locales;
mod part;
mod site;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use site::Profile;

#[derive(Parser)]
enum Chore {
    /// Build the site into dist/, with the one-file game and the zip
    Site {
        /// Use a debug build of the page, and compress nothing
        #[arg(long)]
        quick: bool,
        /// Need nothing but Rust, and leave the page larger
        #[arg(long, conflicts_with = "quick")]
        no_wasm_opt: bool,
        #[arg(long, value_name = "FOLDER", default_value = "dist")]
        into: PathBuf,
    },
    /// Gather what a release offers into target/downloads, from dist/ and a built command
    Downloads {
        /// The system that the command was built for, such as x86_64-pc-windows-msvc
        target: String,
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
        Chore::Site { quick: true, into, .. } => site::build(Profile::Quick, &into),
        Chore::Site { no_wasm_opt: true, into, .. } => site::build(Profile::Unshrunk, &into),
        Chore::Site { into, .. } => site::build(Profile::Release, &into),
        Chore::Downloads { target } => downloads::gather(&target),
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
