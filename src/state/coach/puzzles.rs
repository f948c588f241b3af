//! Solving puzzles: any move that keeps the win is right, and the defence is the coach's line.

use std::rc::Rc;

use super::notebook::before_last_move;
use super::{CoachAction, Notebook, Panel, wording};
use crate::engine::puzzles::{Grade, Puzzle};
use crate::engine::{Level, Value};
use crate::rules::{Game, Rules, Side};
use crate::state::players::Players;
use crate::state::table::{Caption, Table};

/// A prime, so that the days go through every puzzle, with the grades mixed.
const DAILY_STRIDE: usize = 97;
/// A player who wins some slower way is let off after this many moves more than the point needs.
const SPARE_MOVES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles {
    /// Empty until the worker has handed them over.
    pub all: Rc<[Puzzle]>,
    /// By position, so that progress outlives a change in the numbering.
    pub solved: Rc<Vec<String>>,
    /// Days since 1970 in UTC.
    pub day: usize,
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub index: usize,
    pub table: Table,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The first this many moves have been found to keep the win.
    Playing(usize),
    Missed,
    Solved,
}

pub fn grade_title(grade: Grade) -> &'static str {
    match grade {
        Grade::Capture => "See the capture",
        Grade::Reply => "Mind the reply",
        Grade::Trap => "Set a trap",
        Grade::FarSight => "Look far ahead",
        Grade::Sacrifice => "Make a sacrifice",
    }
}

impl Puzzles {
    pub fn of_the_day(&self) -> usize {
        self.day * DAILY_STRIDE % self.all.len().max(1)
    }

    pub fn is_solved(&self, index: usize) -> bool {
        self.solved.contains(&self.all[index].position.to_string())
    }

    /// The first unsolved puzzle from `index` on, going round, or else that one.
    pub fn unsolved_from(&self, index: usize) -> usize {
        let mut round = (index..index + self.all.len()).map(|index| index % self.all.len());
        round.find(|&index| !self.is_solved(index)).unwrap_or(index % self.all.len().max(1))
    }

    pub fn open(&mut self, index: usize) {
        let Some(puzzle) = self.all.get(index) else { return };
        let players = Players { computer: Some(Level::Perfect), ..Players::default() };
        let mut table = Table::new(Game::new(Rules::Ayo, puzzle.position), players);
        table.cue(&[]);
        self.attempt = Some(Attempt { index, table, stage: Stage::Playing(0) });
    }

    /// Takes back the move that missed.
    pub fn try_again(&mut self) {
        if let Some(Attempt { table, stage: stage @ Stage::Missed, .. }) = &mut self.attempt {
            let kept = table.game().moves().len() - 1;
            table.go_to(kept);
            *stage = Stage::Playing(kept);
        }
    }

    /// The game that the coach needs to have studied.
    pub fn subject(&self) -> Option<Game> {
        let Attempt { table, stage, .. } = self.attempt.as_ref()?;
        let game = table.game();
        match (stage, game.position().to_move()) {
            (Stage::Solved, _) => Some(Game::new(Rules::Ayo, game.start())),
            (_, Side::South) => Some(game.clone()),
            (_, Side::North) => Some(before_last_move(game)?.0),
        }
    }

    /// Rules on the player's last move, once the position before it has been studied.
    pub fn judge(&mut self, notebook: &Notebook) -> Option<()> {
        let Attempt { index, table, stage } = self.attempt.as_mut()?;
        let (puzzle, game) = (self.all[*index], table.game().clone());
        let played = game.moves().len();
        if !matches!(*stage, Stage::Playing(judged) if judged < played) {
            return None;
        }
        let mut complete = game.finish().is_some();
        if game.position().to_move() == Side::North {
            let (before, house) = before_last_move(&game)?;
            let line = notebook.finished(&before)?.line(house)?;
            if line.value != Some(Value::Win) {
                *stage = Stage::Missed;
                return None;
            }
            let spare = if before.try_move(house).ok()?.captured > 0 { 0 } else { SPARE_MOVES };
            complete |= played.div_ceil(2) >= puzzle.grade.moves() + spare;
            table.cue(line.houses().get(1..2).filter(|_| !complete).unwrap_or_default());
        }
        *stage = if complete { Stage::Solved } else { Stage::Playing(played) };
        let key = puzzle.position.to_string();
        if complete && !self.solved.contains(&key) {
            Rc::make_mut(&mut self.solved).push(key);
        }
        Some(())
    }

    pub fn panel(&self, notebook: &Notebook) -> Panel {
        let Some(Attempt { index, table, stage }) = &self.attempt else {
            if !notebook.unaided {
                return Panel::new("Setting out the puzzles…".into(), Caption::default());
            }
            let text =
                "They need the computer to think in the background, which this page forbids.";
            return Panel::new(
                "The puzzles cannot open here".into(),
                Caption::new(text.into(), &[]),
            );
        };
        let (puzzle, game, players) = (self.all[*index], table.game(), table.players());
        let subject = self.subject().unwrap_or_else(|| game.clone());
        match stage {
            _ if table.playback().is_some() => Panel::of_table(table),
            Stage::Missed => notebook
                .explain_without_telling(&subject, game.moves().last().copied(), players)
                .urge("Try again", CoachAction::TakeBack),
            Stage::Solved => Panel {
                headline: format!("Solved: only {} wins", players.house(puzzle.house)),
                remark: format!("Now {}.", wording::score(game, Side::South, players)),
                ..notebook.explain(&subject, Some(puzzle.house), players)
            }
            .urge("Next puzzle", CoachAction::OpenPuzzle(self.unsolved_from(index + 1))),
            Stage::Playing(_) if !table.awaits_choice() => Panel::of_table(table),
            Stage::Playing(played) => {
                let task = if *played == 0 {
                    "Find the one house that wins"
                } else {
                    "Right. Now press on"
                };
                let daily = if *index == self.of_the_day() { "Puzzle of the day. " } else { "" };
                let again = if self.is_solved(*index) { " Solved before." } else { "" };
                let remark = format!("{daily}{}.{again}", grade_title(puzzle.grade));
                Panel { remark, ..Panel::new(task.into(), table.caption()) }
                    .offer("Hint", CoachAction::Hint)
            }
        }
    }
}
