//! The lessons' positions, each with its proof played out.
//!
//! `ayo strategy --find` makes a rule set's file. After a version line, each row has an idea, a
//! position, the lines of the houses that win and those of the rest, separated by tabs.

use std::fmt::{self, Display, Formatter};

use ayo_rules::{Game, House, Moves, Position, Rules};

use super::Idea;

pub const VERSION_LINE: &str = "ayo-strategy 1";

/// One to watch, and three to solve.
pub const EXAMPLES_A_LESSON: usize = 4;

/// A won position with South to move. Each playable house begins one line, and every move of a
/// line keeps its verdict true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub idea: Idea,
    pub position: Position,
    /// The first begins with the house that follows the idea.
    pub wins: Vec<Moves>,
    /// Each goes on until the opponent captures or the game is over.
    pub misses: Vec<Moves>,
}

impl Example {
    /// The house that follows the idea.
    pub fn house(&self) -> House {
        self.wins[0][0]
    }

    pub fn line(&self, house: House) -> Option<&Moves> {
        self.wins.iter().chain(&self.misses).find(|line| line[0] == house)
    }

    pub fn winners(&self) -> Vec<House> {
        self.wins.iter().map(|line| line[0]).collect()
    }

    fn is_whole(&self, rules: Rules) -> bool {
        let mut lines = self.wins.iter().chain(&self.misses);
        let is_legal = |line: &Moves| Game::replay(rules, Some(self.position), line).is_ok();
        !self.wins.is_empty()
            && lines.all(|line| !line.is_empty() && is_legal(line))
            && rules.moves(&self.position).all(|(house, _)| self.line(house).is_some())
    }
}

impl Display for Example {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let [wins, misses] = [&self.wins, &self.misses]
            .map(|lines| Vec::from_iter(lines.iter().map(Moves::to_string)).join(" "));
        write!(out, "{}\t{}\t{wins}\t{misses}", self.idea.name(), self.position)
    }
}

/// A whole course, in order. `None` if the text is damaged, or of another version or rule set.
pub fn read(rules: Rules, text: &str) -> Option<Vec<Example>> {
    let mut rows = text.lines();
    rows.next().filter(|&line| line == VERSION_LINE)?;
    let lines = |cell: &str| cell.split(' ').map(|line| line.parse().ok()).collect::<Option<_>>();
    let example = |idea: Idea| {
        let mut cells = rows.next()?.split('\t');
        cells.next().filter(|&name| name == idea.name())?;
        let position = cells.next()?.parse().ok()?;
        let (wins, misses) = (lines(cells.next()?)?, lines(cells.next()?)?);
        Some(Example { idea, position, wins, misses }).filter(|it| it.is_whole(rules))
    };
    Idea::course(rules).iter().flat_map(|&idea| [idea; EXAMPLES_A_LESSON]).map(example).collect()
}
