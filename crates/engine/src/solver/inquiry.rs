//! The solver's answers for a real game, whose earlier positions are endings.
//!
//! Of the two players, one is chasing a goal and a repetition suits the other. So earlier
//! positions can only spoil a chase, and only until the next capture. A chase that succeeds with
//! no earlier moves is followed that far, to see that it can be made without meeting them.

use std::collections::HashMap;

use ayo_rules::{Game, House, Position};

use super::proof::favourite;
use super::{Goal, PackedBoard, Solver, numbering};
use crate::Value;
use crate::lookahead::lead;
use crate::meter::Meter;

/// More moves than a proof on a large board is likely to need before a capture.
const AMPLE_MOVES: u32 = 40;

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
        self.moves_to_reach(self.goal(margin), house).await.is_some()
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
        if self.is_small() {
            // Even a player who is ahead goes by the shortest way to the next gain, if any.
            let chase = Goal { need: goal.need.max(1), ..goal };
            let mut shortest = None;
            for &house in houses {
                if let Some(moves) = self.moves_to_reach(chase, house).await
                    && shortest.is_none_or(|(fewest, _)| moves < fewest)
                {
                    shortest = Some((moves, house));
                }
            }
            if let Some((_, house)) = shortest {
                return Some(house);
            }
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

    /// If `house` reaches `goal`, how many more moves the mover's chase may need before a capture
    /// or the end. On a small board that is the fewest possible.
    async fn moves_to_reach(&self, goal: Goal, house: House) -> Option<u32> {
        let played = goal.board.play(self.solver.rules, house.column())?;
        let next = goal.after(played);
        if !played.is_quiet() {
            return (!self.solver.reaches(next, self.meter).await).then_some(0);
        }

        let needs = [goal.need, next.need].into_iter().cycle();
        let endings = self.boards.iter().zip(needs).map(|(&board, need)| Goal { board, need });
        let seen = endings.map(|ending| (ending, Outlook::FailsWithin(u32::MAX))).collect();
        let mut chase = Chase { solver: self.solver, meter: self.meter, seen };
        let mut moves = if self.is_small() { 1 } else { AMPLE_MOVES };
        loop {
            if chase.succeeds(next, moves).await {
                return goal.is_chasing().then_some(moves);
            }
            // With more moves than positions to spend them on, it is going round in circles.
            if moves as usize > chase.seen.len() {
                return (!goal.is_chasing()).then_some(0);
            }
            moves += 1 + moves / 64;
        }
    }
}

#[derive(Clone, Copy)]
enum Outlook {
    SucceedsWithin(u32),
    FailsWithin(u32),
}

/// A search of the moves that capture nothing.
struct Chase<'a> {
    solver: &'a Solver,
    meter: &'a Meter,
    seen: HashMap<Goal, Outlook>,
}

impl Chase<'_> {
    /// Whether the chaser can force a capture or an ending that serves them, within `moves`.
    async fn succeeds(&mut self, goal: Goal, moves: u32) -> bool {
        match self.seen.get(&goal) {
            Some(&Outlook::SucceedsWithin(enough)) if moves >= enough => return true,
            Some(&Outlook::FailsWithin(too_few)) if moves <= too_few => return false,
            _ => {}
        }
        self.meter.spend(1).await;
        if self.solver.reaches(goal, self.meter).await != goal.is_chasing() {
            return false;
        }
        let succeeds = moves > 0 && Box::pin(self.follow(goal, moves - 1)).await;
        let outlook = if succeeds { Outlook::SucceedsWithin } else { Outlook::FailsWithin };
        self.seen.insert(goal, outlook(moves));
        succeeds
    }

    /// Tries the moves of a goal that would go the chaser's way with no earlier moves.
    async fn follow(&mut self, goal: Goal, moves: u32) -> bool {
        let mut options: Vec<_> = goal.board.moves(self.solver.rules).collect();
        if options.is_empty() {
            return true;
        }
        let favourite = favourite(self.solver, goal);
        options.sort_by_key(|played| Some(played.column) != favourite);
        for played in options {
            let next = goal.after(played);
            let succeeds = if played.is_quiet() {
                self.succeeds(next, moves).await
            } else {
                !goal.is_chasing() || !self.solver.reaches(next, self.meter).await
            };
            if succeeds == goal.is_chasing() {
                return succeeds;
            }
        }
        !goal.is_chasing()
    }
}
