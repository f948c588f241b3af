//! The end of the real game, where a player could see it coming.
//!
//! A margin counts on past the majority that stops a game. So near the end it tells apart houses
//! that come to the same thing on the board, and there the end itself must decide.

use ayo_rules::{Game, House, Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::Value;

/// Two moves each.
const SIGHT: u8 = 4;

/// What lies within sight of one playable house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Horizon {
    /// For its player, if it ends the game or lets either player force a win.
    pub result: Option<Value>,
    /// The moves that this takes, its own included.
    pub moves: u8,
    /// How many of the position's houses lose within sight, and how many do not.
    losing: u8,
    lasting: u8,
}

impl Horizon {
    /// By column.
    pub(super) fn of_houses(game: &Game) -> [Horizon; 6] {
        let (mut horizons, mut after) = ([Horizon::default(); 6], game.clone());
        let (mut losing, mut lasting) = (0, 0);
        for house in game.position().to_move().houses() {
            if after.play(house).is_ok() {
                let horizon = Horizon::after(&mut after, house.owner());
                *if horizon.result == Some(Value::Loss) { &mut losing } else { &mut lasting } += 1;
                horizons[house.column()] = horizon;
                after.undo();
            }
        }
        horizons.map(|horizon| Horizon { losing, lasting, ..horizon })
    }

    /// Nothing is in sight of no move.
    pub(super) fn of(game: &Game, house: Option<House>) -> Horizon {
        house.map(|house| Horizon::of_houses(game)[house.column()]).unwrap_or_default()
    }

    /// Whether no house can be called better for its margin: this one wins, or all lose, or the
    /// game is lost and this one puts off an end that another would allow.
    pub(super) fn outweighs_margin(&self, value: Option<Value>) -> bool {
        match self.result {
            Some(Value::Win) => true,
            Some(Value::Draw) => false,
            Some(Value::Loss) => self.lasting == 0,
            None => self.losing > 0 && value == Some(Value::Loss),
        }
    }

    /// Among houses of one value, the quickest win ranks first, and the quickest loss last.
    pub(super) fn rank(&self) -> i8 {
        let nearness = (SIGHT + 1 - self.moves) as i8;
        match self.result {
            Some(Value::Win) => nearness,
            Some(Value::Loss) => -nearness,
            _ => 0,
        }
    }

    fn after(game: &mut Game, mover: Side) -> Horizon {
        let seen = |result, moves| Horizon { result: Some(result), moves, ..Horizon::default() };
        if let Some(value) = Value::of_finished(game) {
            return seen(value.reversed(), 1);
        }
        for later in 1..SIGHT {
            for (side, result) in [(mover, Value::Win), (mover.opponent(), Value::Loss)] {
                if wins_within(game, side, later) {
                    return seen(result, later + 1);
                }
            }
        }
        Horizon::default()
    }
}

/// A house that wins the game at once.
pub(super) fn winning_house(game: &Game) -> Option<House> {
    game.position().to_move().houses().find(|&house| {
        let mut after = game.clone();
        after.play(house).is_ok() && wins_within(&mut after, house.owner(), 0)
    })
}

fn wins_within(game: &mut Game, side: Side, moves: u8) -> bool {
    if let Some(finish) = game.finish() {
        return finish.outcome() == Outcome::Win(side);
    }
    if moves == 0 {
        return false;
    }
    let mover = game.position().to_move();
    for house in mover.houses() {
        if game.play(house).is_ok() {
            let wins = wins_within(game, side, moves - 1);
            game.undo();
            if wins == (mover == side) {
                return wins;
            }
        }
    }
    mover != side
}
