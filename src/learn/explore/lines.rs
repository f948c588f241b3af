//! The lines that have been tried from one position. Going back to try another loses none.

use serde::{Deserialize, Serialize};

use crate::common::saves::stored_as_itself;
use crate::rules::{Game, Moves};

/// Beyond this many, the oldest but the first gives way.
const MOST_LINES: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideLines {
    rules: String,
    start: String,
    /// Each one's moves, none of them the beginning of another.
    lines: Vec<String>,
}
stored_as_itself!(SideLines, "ayo.explore");

impl SideLines {
    /// These lines, if `game` lies on one of them, and otherwise that game alone.
    pub(super) fn around(&self, game: &Game) -> SideLines {
        let (rules, start) = (game.rules().to_string(), game.start().to_string());
        if (&rules, &start) == (&self.rules, &self.start) && self.holds(game) {
            return self.clone();
        }
        let mut alone = SideLines { rules, start, lines: Vec::new() };
        alone.add(game);
        alone
    }

    pub(super) fn add(&mut self, game: &Game) {
        let moves = game.notation().to_string();
        if moves.is_empty() || self.holds(game) {
            return;
        }
        match self.lines.iter_mut().find(|line| moves.starts_with(line.as_str())) {
            Some(line) => *line = moves,
            None => self.lines.push(moves),
        }
        if self.lines.len() > MOST_LINES {
            self.lines.remove(1);
        }
    }

    /// Each line played out from the start of `game`.
    pub(super) fn games(&self, game: &Game) -> Vec<Game> {
        let replay = |line: &String| {
            Game::replay(game.rules(), Some(game.start()), &line.parse::<Moves>().ok()?).ok()
        };
        self.lines.iter().filter_map(replay).collect()
    }

    /// Whether there is any but the one that ends on the board.
    pub(super) fn lead_away_from(&self, game: &Game) -> bool {
        let moves = game.notation().to_string();
        self.lines.iter().any(|line| *line != moves)
    }

    fn holds(&self, game: &Game) -> bool {
        let moves = game.notation().to_string();
        self.lines.iter().any(|line| line.starts_with(&moves))
    }
}
