//! The `ayo` command: the engine's workbench.

use std::io::{Write, stdout};
use std::process::ExitCode;

use ayo::rules::{Game, Moves, Position, Rules, perft};
use clap::{Parser, Subcommand};

/// The workbench for Ayo, the Yoruba game of 48 seeds and twelve houses.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The rule set: ayo, ayoayo or oware
    #[arg(long, global = true, default_value_t)]
    rules: Rules,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game's moves, and print the position reached and the result
    Replay {
        /// The first position, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
        #[arg(long, value_name = "POSITION")]
        from: Option<Position>,
        /// The moves, such as CbFa
        moves: Vec<String>,
    },
    /// Count the move sequences of exactly this length from the start
    Perft {
        /// At most 14; each step takes about five times as long as the last
        #[arg(value_parser = clap::value_parser!(u32).range(..=14))]
        depth: u32,
    },
}

fn run(Arguments { rules, command }: Arguments) -> anyhow::Result<()> {
    match command {
        Command::Replay { from, moves } => {
            let game = Game::replay(rules, from, &moves.join(" ").parse::<Moves>()?)?;
            writeln!(stdout(), "{} {}", game.position(), game.status())?;
        }
        Command::Perft { depth } => {
            writeln!(stdout(), "{}", perft(&Game::new(rules, Position::default()), depth))?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
