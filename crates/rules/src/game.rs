use super::{Finish, House, IllegalMove, Moves, Position, Rules, Sown};

/// A rule set, a first position and the moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    moves: Vec<House>,
    positions: Vec<Position>,
    finish: Option<Finish>,
}

/// A move in a written game that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, {house}, is illegal: {cause}")]
pub struct ReplayError {
    /// Counted from 1.
    pub number: usize,
    pub house: House,
    pub cause: IllegalMove,
}

impl Game {
    /// A game from `start`, which may be over already.
    pub fn new(rules: Rules, start: Position) -> Game {
        Game { rules, moves: Vec::new(), positions: vec![start], finish: rules.finish(&start, &[]) }
    }

    /// Plays `moves` from `start`. With no `start`, the game begins with four seeds in each house,
    /// and the first move tells who started.
    ///
    /// ```
    /// use ayo_rules::{Game, Moves, Rules};
    ///
    /// let moves: Moves = "eEfFcFeEd".parse()?;
    /// assert_eq!(Game::replay(Rules::Ayo, None, &moves)?.status(), "north");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(
        rules: Rules,
        start: Option<Position>,
        moves: &[House],
    ) -> Result<Game, ReplayError> {
        let starter = moves.first().map(|house| house.owner()).unwrap_or_default();
        let mut game = Game::new(rules, start.unwrap_or(Position::start(starter)));
        for (number, &house) in (1..).zip(moves) {
            game.play(house).map_err(|cause| ReplayError { number, house, cause })?;
        }
        Ok(game)
    }

    /// Plays a house and applies any ending. An illegal move changes nothing.
    pub fn play(&mut self, house: House) -> Result<Sown, IllegalMove> {
        let sown = self.try_move(house)?;
        self.finish = self.rules.finish(&sown.after, &self.positions);
        self.positions.push(sown.after);
        self.moves.push(house);
        Ok(sown)
    }

    /// What playing a house would do.
    pub fn try_move(&self, house: House) -> Result<Sown, IllegalMove> {
        match self.finish {
            Some(_) => Err(IllegalMove::GameOver),
            None => self.rules.sow(&self.position(), house),
        }
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<House> {
        let house = self.moves.pop()?;
        self.positions.pop();
        self.finish = None;
        Some(house)
    }

    /// The houses that can be played now.
    pub fn playable(&self) -> Vec<House> {
        let houses = self.position().to_move().houses();
        houses.filter(|&house| self.try_move(house).is_ok()).collect()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn moves(&self) -> &[House] {
        &self.moves
    }

    /// The moves, ready to be written down.
    pub fn notation(&self) -> Moves {
        Moves(self.moves.clone())
    }

    /// The first position and the one after each move, before any ending is applied.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The position now. In a finished game, leftover seeds have gone to the stores.
    pub fn position(&self) -> Position {
        self.finish.map_or(self.positions[self.moves.len()], |finish| finish.position)
    }

    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// `playing`, or the result: `south`, `north` or `draw`.
    pub fn status(&self) -> &'static str {
        self.finish.map_or("playing", |finish| finish.outcome().name())
    }
}
