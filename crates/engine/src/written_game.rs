use ayo_rules::{Game, House};
use serde::{Deserialize, Serialize};

/// A game in its notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenGame {
    rules: String,
    start: String,
    moves: String,
}

impl WrittenGame {
    pub fn of(game: &Game) -> WrittenGame {
        WrittenGame {
            rules: game.rules().to_string(),
            start: game.start().to_string(),
            moves: game.notation().to_string(),
        }
    }

    pub fn read(&self) -> Option<Game> {
        let moves: Vec<House> =
            self.moves.chars().map(House::from_letter).collect::<Option<_>>()?;
        Game::replay(self.rules.parse().ok()?, Some(self.start.parse().ok()?), &moves).ok()
    }
}
