//! The `ayo` command: the engine's workbench.

#[cfg(feature = "server")]
mod backup;
mod book;
mod input;
mod perft;
mod play;
mod positions;
mod progress;
mod puzzles;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod strategy;
mod train;
mod uci;

use std::io::{self, ErrorKind, Write, stderr, stdout};
use std::process::ExitCode;

use ayo::rules::{Game, Moves, Position, Rules};
use clap::{Args, Parser, Subcommand};

/// The workbench for Ayo, the Yoruba game of 48 seeds and twelve houses.
#[derive(Parser)]
#[command(version)]
struct CommandLine {
    /// The rule set: ayo, ayoayo, oware or jerin [default: ayo, or oware for uci and train]
    #[arg(long, global = true)]
    rules: Option<Rules>,
    #[command(subcommand)]
    command: AyoCommand,
}

#[derive(Subcommand)]
enum AyoCommand {
    /// Serve the site and live play
    #[cfg(feature = "server")]
    Serve(serve::ServeCommand),
    /// Copy the server's database to a file, even while the server runs
    #[cfg(feature = "server")]
    Backup(backup::BackupCommand),
    /// Play a game's moves, and print the position reached and the result
    Replay(GameArguments),
    /// Count the move sequences of exactly this length from the start
    Perft(perft::PerftCommand),
    /// Print the value of each position on standard input, and of each of its moves
    Solve(solve::SolveCommand),
    /// Print the house that a level plays
    Move(play::MoveCommand),
    /// Play two levels against each other, and print the first one's wins, draws and losses
    Match(play::MatchCommand),
    /// Prove the first moves of the game, and print the opening book
    Book(book::BookCommand),
    /// Print positions drawn from games between the middle levels
    Positions(positions::PositionsCommand),
    /// Print the puzzles that ship: rules, position and the one winning house
    Puzzles(puzzles::PuzzlesCommand),
    /// Measure the ideas of the course on how to win, or find its positions
    Strategy(strategy::StrategyCommand),
    /// Be an engine for Aualé or another program that speaks UCI
    Uci,
    /// Fit Oware's network by self-play, and write its file
    Train(train::TrainCommand),
}

#[derive(Args)]
struct GameArguments {
    /// The first position, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long, value_name = "POSITION")]
    from: Option<Position>,
    /// The moves, such as eEfF
    moves: Vec<String>,
}

impl GameArguments {
    fn replay(&self, rules: Rules) -> anyhow::Result<Game> {
        Ok(Game::replay(rules, self.from, &self.moves.join(" ").parse::<Moves>()?)?)
    }
}

fn run(CommandLine { rules: chosen, command }: CommandLine) -> anyhow::Result<()> {
    let rules = chosen.unwrap_or_default();
    match command {
        #[cfg(feature = "server")]
        AyoCommand::Serve(command) => command.run(),
        #[cfg(feature = "server")]
        AyoCommand::Backup(command) => command.run(),
        AyoCommand::Replay(written) => {
            let game = written.replay(rules)?;
            Ok(writeln!(stdout(), "{} {}", game.position(), game.status())?)
        }
        AyoCommand::Perft(command) => command.run(rules),
        AyoCommand::Solve(command) => command.run(rules),
        AyoCommand::Move(command) => command.run(rules),
        AyoCommand::Match(command) => command.run(rules),
        AyoCommand::Puzzles(command) => command.run(rules),
        AyoCommand::Strategy(command) => command.run(rules),
        AyoCommand::Book(command) => command.run(rules),
        AyoCommand::Positions(command) => command.run(rules),
        AyoCommand::Uci => uci::run(chosen.unwrap_or(Rules::Oware)),
        AyoCommand::Train(command) => command.run(chosen.unwrap_or(Rules::Oware)),
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

fn main() -> ExitCode {
    match run(CommandLine::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            // If nobody reads the message, the exit code still tells.
            let _ = writeln!(stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
