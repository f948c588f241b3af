//! Solving one puzzle: any move that keeps the win is right, and the defence is the puzzle's own or
//! else the coach's line. It goes on until a capture makes its point, or the game is won.

use crate::common::players::{Players, Seat};
use crate::common::table::coach::{
    Advice, AnalysisCache, CoachAction, CoachedTable, before_last_move, messages,
};
use crate::common::table::{Clock, Table};
use crate::engine::coach::Reason;
use crate::engine::puzzles::Puzzle;
use crate::engine::{Level, Value};
use crate::msg;
use crate::rules::{Game, House, Side};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub index: usize,
    pub puzzle: Puzzle,
    pub board: CoachedTable,
    pub stage: Stage,
    /// A move has been tried or a hint asked for, even if the board is as it was.
    pub is_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The first this many moves have been found to keep the win.
    Playing(usize),
    Missed,
    Solved,
}

enum Ruling {
    Misses,
    /// With no defence, the point has been made.
    Wins {
        defence: Option<House>,
    },
}

impl Attempt {
    pub fn new(index: usize, puzzle: Puzzle) -> Attempt {
        let players = Players::against(Seat::Computer(Level::Perfect));
        let table = Table::new(Game::new(puzzle.rules, puzzle.position), players);
        let board = CoachedTable::new(table.scripted(&[Side::North]));
        Attempt { index, puzzle, board, stage: Stage::Playing(0), is_begun: false }
    }

    /// Takes back the move that missed.
    pub fn try_again(&mut self) {
        if self.stage == Stage::Missed {
            let kept = self.board.table.game().moves().len() - 1;
            self.board.stop_showing();
            self.board.table.go_to(kept);
            self.stage = Stage::Playing(kept);
        }
    }

    /// The game that the coach needs to have studied.
    pub fn subject(&self) -> Game {
        let game = self.board.table.game();
        match (game.position().to_move(), before_last_move(game)) {
            (Side::North, Some((before, _))) => before,
            _ => game.clone(),
        }
    }

    /// Whether it is the worker that must say what wins, and there is none.
    pub fn lacks_a_judge(&self, analyses: &AnalysisCache) -> bool {
        !self.puzzle.is_written_out() && analyses.unaided
    }

    /// Rules on the player's last move, once enough is known of the position before it.
    pub fn judge(&mut self, analyses: &AnalysisCache, clock: Clock) -> Option<()> {
        let game = self.board.table.game();
        let played = game.moves().len();
        matches!(self.stage, Stage::Playing(judged) if judged < played).then_some(())?;
        self.is_begun = true;
        let mut complete = game.finish().is_some();
        if game.position().to_move() == Side::North {
            let Ruling::Wins { defence } = self.ruling(analyses)? else {
                self.stage = Stage::Missed;
                return None;
            };
            complete |= defence.is_none();
            self.board.table.cue(defence.filter(|_| !complete).as_slice(), clock);
        }
        self.stage = if complete { Stage::Solved } else { Stage::Playing(played) };
        Some(())
    }

    fn ruling(&self, analyses: &AnalysisCache) -> Option<Ruling> {
        let (game, solution) = (self.board.table.game(), self.puzzle.solution());
        let played = game.moves().len();
        if self.puzzle.is_written_out() {
            let wins = Ruling::Wins { defence: solution.get(played).copied() };
            return Some(if solution.starts_with(game.moves()) { wins } else { Ruling::Misses });
        }
        let (before, house) = before_last_move(game).filter(|_| !self.lacks_a_judge(analyses))?;
        let line = analyses.finished(&before)?.line(house)?;
        if line.value != Some(Value::Win) {
            return Some(Ruling::Misses);
        }
        let captures = before.try_move(house).ok()?.captured > 0;
        let is_made = captures && played.div_ceil(2) >= self.puzzle.grade.moves();
        Some(Ruling::Wins { defence: line.houses().get(1).copied().filter(|_| !is_made) })
    }

    /// Why the move missed, without giving the right one away.
    pub(super) fn explain_miss<A: From<CoachAction>>(&self, analyses: &AnalysisCache) -> Advice<A> {
        let (game, table) = (self.subject(), &self.board.table);
        let missed = table.game().moves().last().zip(analyses.study(&game));
        let reason = missed.and_then(|(&house, study)| Reason::alone(&game, study, house));
        let worth = reason.as_ref().map(|reason| {
            let worth = match reason.value {
                Some(value) => msg!("verdict-value", value = value.name()),
                None if self.puzzle.is_written_out() => msg!("puzzle-does-not-win"),
                None => msg!("puzzle-not-proved"),
            };
            worth.with("house", table.players().house(reason.house))
        });
        let advice = analyses.present(&game, reason, table.players());
        Advice { headline: worth.unwrap_or(advice.headline), ..advice }
    }

    /// About the board as it now stands. "Show me" plays the solution again.
    pub(super) fn explain_win<A: From<CoachAction>>(&self) -> Advice<A> {
        let table = &self.board.table;
        let (game, players) = (table.game(), table.players());
        let (house, moves) = (players.house(self.puzzle.house), game.moves().len().div_ceil(2));
        let headline = msg!("puzzle-solved", house = house, moves = moves);
        let show = CoachAction::Show {
            from: Box::new(Game::new(game.rules(), game.start())),
            line: game.moves().to_vec(),
            words: headline.clone(),
        };
        let mut advice = Advice::of_table(table);
        if game.finish().is_none() {
            let score = messages::with_score(msg!("puzzle-score"), game, Side::South, players);
            advice.remarks.push(score);
        }
        Advice { headline, ..advice }.offer(msg!("show-me"), show)
    }
}
