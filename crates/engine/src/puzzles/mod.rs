//! The puzzles: positions in which exactly one of South's houses wins.
//!
//! `ayo puzzles --find` makes a rule set's file. After a version line, each row has a position, its
//! solution and its grade from 1, separated by tabs.

mod finder;

use std::fmt::{self, Display, Formatter};

use ayo_rules::{Game, House, Moves, Position, Rules};

pub use finder::find;

pub const VERSION_LINE: &str = "ayo-puzzles 1";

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Rules,
    pub position: Position,
    pub house: House,
    /// The moves that follow it, if the puzzle [is written out](Self::is_written_out).
    pub sequel: Vec<House>,
    pub grade: Grade,
}

impl Puzzle {
    pub fn solution(&self) -> Moves {
        Moves([&[self.house], &self.sequel[..]].concat())
    }

    /// Whether the solution is the whole of it, with each of South's moves the only one that wins.
    /// Ayo's puzzles may branch, so the solver judges them as they are played.
    pub fn is_written_out(&self) -> bool {
        self.rules != Rules::Ayo
    }
}

impl Display for Puzzle {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}\t{}\t{}", self.position, self.solution(), self.grade as u8 + 1)
    }
}

/// `None` if the text is damaged, or of another version.
pub fn read(rules: Rules, text: &str) -> Option<Vec<Puzzle>> {
    let puzzle = |row: &str| {
        let mut cells = row.split('\t');
        let position = cells.next()?.parse().ok()?;
        let solution = cells.next()?.parse::<Moves>().ok()?;
        Game::replay(rules, Some(position), &solution).ok()?;
        let grade = cells.next()?.parse::<u8>().ok()?.checked_sub(1)?;
        let (grade, (&house, sequel)) =
            (*Grade::ALL.get(usize::from(grade))?, solution.split_first()?);
        Some(Puzzle { rules, position, house, sequel: sequel.to_vec(), grade })
    };
    let mut rows = text.lines();
    rows.next().filter(|&line| line == VERSION_LINE)?;
    rows.map(puzzle).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}
