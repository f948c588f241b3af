//! The solver's answers for a real game, whose earlier positions are endings.
//!
//! Of the two players, one is chasing a goal and a repetition suits the other. So earlier
//! positions can only spoil a chase, and only until the next capture. A chase that succeeds with
//! no earlier moves is followed that far, to see that it can be made without meeting them.

use ayo_rules::{Game, House, Position};

use super::chase::{Chase, likeliest_first};
use super::proof::favourite;
use super::{Goal, PackedBoard, PackedMove, Solver, numbering};
use crate::Value;
use crate::lookahead::lead;
use crate::meter::Meter;

/// The positions that could come round again, from the present one backwards.
pub(crate) fn since_capture(game: &Game) -> impl Iterator<Item = &Position> {
    let stores = game.position().stores();
    game.positions().iter().rev().take_while(move |position| position.stores() == stores)
}

/// Questions about the moves of one unfinished game.
pub(crate) struct Inquiry<'a> {
    solver: &'a Solver,
    meter: &'a Meter,
    position: Position,
    /// From the present one backwards.
    boards: Vec<PackedBoard>,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn new(solver: &'a Solver, game: &Game, meter: &'a Meter) -> Inquiry<'a> {
        let boards = since_capture(game).map(PackedBoard::of).collect();
        Inquiry { solver, meter, position: game.position(), boards }
    }

    /// The value of a playable house.
    pub(crate) async fn value(&self, house: House) -> Value {
        // The likelier answer is tried first, as it may settle the matter alone.
        let sown = self.solver.rules.sow(&self.position, house);
        if sown.is_ok_and(|sown| lead(&sown.after) < 0) {
            if self.keeps(house, 1).await {
                Value::Win
            } else if self.keeps(house, 0).await {
                Value::Draw
            } else {
                Value::Loss
            }
        } else if !self.keeps(house, 0).await {
            Value::Loss
        } else if self.keeps(house, 1).await {
            Value::Win
        } else {
            Value::Draw
        }
    }

    /// Whether a house gets at least `margin`.
    pub(crate) async fn keeps(&self, house: House, margin: i8) -> bool {
        self.allows(self.goal(margin), house).await
    }

    /// Whether the player to move gets at least `margin`. This alone may also be asked of a game
    /// that a majority has ended.
    pub(crate) async fn reaches(&self, margin: i8) -> bool {
        if self.boards.len() == 1 {
            return self.solver.reaches(self.goal(margin), self.meter).await;
        }
        let houses: Vec<House> = self.position.to_move().houses().collect();
        self.move_for(margin, &houses).await.is_some()
    }

    /// One of `houses` that gets at least `margin`. Earlier houses are preferred.
    pub(crate) async fn move_for(&self, margin: i8, houses: &[House]) -> Option<House> {
        let goal = self.goal(margin);
        if !self.solver.reaches(goal, self.meter).await && goal.is_chasing() {
            return None;
        }
        // Even a player who is ahead makes for the next gain, if there is any.
        if self.is_small()
            && let Some(house) = self.hasten(Goal { need: goal.need.max(1), ..goal }, houses).await
        {
            return Some(house);
        }
        for house in self.favourite(margin).iter().chain(houses) {
            if self.keeps(*house, margin).await {
                return Some(*house);
            }
        }
        None
    }

    /// The move that gets at least `margin`, or that an unfinished proof likes best.
    pub(crate) fn favourite(&self, margin: i8) -> Option<House> {
        self.position.to_move().houses().nth(favourite(self.solver, self.goal(margin))?)
    }

    fn goal(&self, margin: i8) -> Goal {
        Goal { board: self.boards[0], need: margin - lead(&self.position) as i8 }
    }

    fn is_small(&self) -> bool {
        self.boards[0].seeds() <= numbering::MAX_SEEDS
    }

    /// Whether a house reaches `goal`.
    async fn allows(&self, goal: Goal, house: House) -> bool {
        match goal.board.play(self.solver.rules, house.column()) {
            Some(played) => self.chase(goal).allows(played).await,
            None => false,
        }
    }

    /// One of `houses` that reaches a goal that the mover is chasing, and brings the next capture
    /// nearer. On a short chase it is by the shortest way.
    async fn hasten(&self, goal: Goal, houses: &[House]) -> Option<House> {
        if !self.solver.reaches(goal, self.meter).await {
            return None;
        }
        let play = |house: &House| goal.board.play(self.solver.rules, house.column());
        let house = |played: PackedMove| self.position.to_move().houses().nth(played.column);
        let mut options: Vec<_> = houses.iter().filter_map(play).collect();
        if let Some(played) = self.chase(goal).shortest(&options).await {
            return house(played);
        }
        likeliest_first(self.solver, goal, &mut options);
        for played in options {
            if self.chase(goal).allows(played).await {
                return house(played);
            }
        }
        None
    }

    fn chase(&self, goal: Goal) -> Chase<'a> {
        let needs = [goal.need, 1 - goal.need].into_iter().cycle();
        let endings = self.boards.iter().zip(needs).map(|(&board, need)| Goal { board, need });
        Chase::new(self.solver, self.meter, goal, endings)
    }
}
