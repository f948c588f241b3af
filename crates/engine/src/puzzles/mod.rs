//! The puzzles: positions of `ayo` in which exactly one of South's houses wins.
//!
//! `ayo puzzles --find` makes the file. After a version line, each row has a position, its winning
//! house and its grade from 1, separated by tabs.

mod finder;

use std::fmt::{self, Display, Formatter};

use ayo_rules::{House, Position};

pub use finder::find;

pub const VERSION_LINE: &str = "ayo-puzzles 1";

/// The puzzles that ship. The page gets them from its worker.
pub const TEXT: &str = include_str!("../../../../static/data/puzzles.tsv");

/// What it takes to see the winning house, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Capture,
    Reply,
    Trap,
    FarSight,
    Sacrifice,
}

impl Grade {
    pub const ALL: [Grade; 5] =
        [Grade::Capture, Grade::Reply, Grade::Trap, Grade::FarSight, Grade::Sacrifice];

    /// The winning moves that it takes to play out the point.
    pub const fn moves(self) -> usize {
        match self {
            Grade::Capture => 1,
            Grade::Reply | Grade::Trap => 2,
            Grade::FarSight | Grade::Sacrifice => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub house: House,
    pub grade: Grade,
}

impl Display for Puzzle {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}\t{}\t{}", self.position, self.house, self.grade as u8 + 1)
    }
}

/// `None` if the text is damaged, or of another version.
pub fn read(text: &str) -> Option<Vec<Puzzle>> {
    let puzzle = |row: &str| {
        let mut cells = row.split('\t');
        let (position, house) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
        let grade = cells.next()?.parse::<u8>().ok()?.checked_sub(1)?;
        Some(Puzzle { position, house, grade: *Grade::ALL.get(usize::from(grade))? })
    };
    text.strip_prefix(VERSION_LINE)?.strip_prefix('\n')?.lines().map(puzzle).collect()
}
