//! The project's chores, run as `cargo xtask`.

mod carve;
mod pack;

use clap::Parser;

#[derive(Parser)]
enum Chore {
    /// Draw the board into static/art
    Carve,
    /// Finish the site in Trunk's staging folder; Trunk runs this
    Pack,
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Carve => Ok(carve::run()?),
        Chore::Pack => pack::run(),
    }
}
