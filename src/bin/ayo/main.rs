//! The `ayo` command: the engine's workbench.

mod book;
mod input;
mod perft;
mod play;
mod positions;
mod progress;
mod puzzles;
mod solve;

use std::io::{Write, stdout};
use std::process::ExitCode;

use ayo::rules::{Game, Moves, Position, Rules};
use clap::{Args, Parser, Subcommand};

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
    Replay(WrittenGame),
    /// Count the move sequences of exactly this length from the start
    Perft(perft::Perft),
    /// Print the value of each position on standard input, and of each of its moves
    Solve(solve::Solve),
    /// Print the house that a level plays
    Move(play::Move),
    /// Play two levels against each other, and print the first one's wins, draws and losses
    Match(play::Match),
    /// Prove the first moves of the game, and print the opening book
    Book(book::Book),
    /// Print positions drawn from games between the middle levels
    Positions(positions::Positions),
    /// Print the puzzles that ship: rules, position and the one winning house
    Puzzles(puzzles::Puzzles),
}

#[derive(Args)]
struct WrittenGame {
    /// The first position, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long, value_name = "POSITION")]
    from: Option<Position>,
    /// The moves, such as eEfF
    moves: Vec<String>,
}

impl WrittenGame {
    fn replay(&self, rules: Rules) -> anyhow::Result<Game> {
        Ok(Game::replay(rules, self.from, &self.moves.join(" ").parse::<Moves>()?)?)
    }
}

fn run(Arguments { rules, command }: Arguments) -> anyhow::Result<()> {
    match command {
        Command::Replay(written) => {
            let game = written.replay(rules)?;
            Ok(writeln!(stdout(), "{} {}", game.position(), game.status())?)
        }
        Command::Perft(command) => command.run(rules),
        Command::Solve(command) => command.run(rules),
        Command::Move(command) => command.run(rules),
        Command::Match(command) => command.run(rules),
        Command::Puzzles(command) => command.run(rules),
        Command::Book(command) => command.run(rules),
        Command::Positions(command) => command.run(rules),
    }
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
