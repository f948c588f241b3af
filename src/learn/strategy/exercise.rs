//! One of a lesson's positions, and the line that is played out on it.

use crate::common::players::{Players, Seat};
use crate::common::table::{Clock, Table, TableAction};
use crate::engine::strategy::Example;
use crate::rules::{Game, House, Moves, Rules};

#[derive(Clone, Debug)]
pub struct Exercise {
    pub example: Example,
    pub table: Table,
    /// It is there to be watched, and asks nothing.
    pub is_demonstration: bool,
    pub answer: Option<Answer>,
    /// Counts the wrong answers, so that a room votes afresh after each.
    pub tries: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Right(House),
    Wrong(House),
    /// The idea's own house, played for the learner.
    Shown,
}

impl Exercise {
    pub fn new(rules: Rules, example: Example, is_demonstration: bool) -> Exercise {
        let table = lesson_table(Game::new(rules, example.position));
        Exercise { example, table, is_demonstration, answer: None, tries: 0 }
    }

    pub fn rules(&self) -> Rules {
        self.table.game().rules()
    }

    pub fn awaits_choice(&self) -> bool {
        self.answer.is_none() && !self.is_demonstration
    }

    pub fn went_wrong(&self) -> bool {
        matches!(self.answer, Some(Answer::Wrong(_)))
    }

    pub fn is_playing_out(&self) -> bool {
        let played = self.table.game().moves().len();
        self.table.playback().is_some() || self.line().is_some_and(|line| played < line.len())
    }

    /// Any house that wins is right. One that cannot be played is refused, and is no answer.
    pub fn choose(&mut self, house: House, clock: Clock) {
        if self.example.line(house).is_none() {
            return self.table.play(house, clock);
        }
        let wins = self.example.winners().contains(&house);
        self.answer = Some(if wins { Answer::Right(house) } else { Answer::Wrong(house) });
        self.play_out(clock);
    }

    pub fn show(&mut self, clock: Clock) {
        self.answer = Some(Answer::Shown);
        self.play_out(clock);
    }

    /// From the beginning of the answer's line.
    pub fn play_out(&mut self, clock: Clock) {
        let Some(line) = self.line().cloned() else { return };
        self.set_out(&[]);
        self.table.play(line[0], clock);
        self.table.cue(&line[1..], clock);
    }

    /// To the end of the line.
    pub fn skip(&mut self) {
        if let Some(line) = self.line().cloned() {
            self.set_out(&line);
        }
    }

    pub fn try_again(&mut self) {
        self.tries += u32::from(self.answer.take().is_some());
        self.set_out(&[]);
    }

    pub fn play(&mut self, action: TableAction, clock: Clock) {
        match action {
            TableAction::Tap(_) | TableAction::Key(_) if self.table.playback().is_some() => {
                self.table.apply(action, clock);
            }
            TableAction::Tap(house) if self.awaits_choice() => self.choose(house, clock),
            TableAction::Tap(house) if self.answer.is_none() && house == self.example.house() => {
                self.show(clock);
            }
            TableAction::Key(column) => {
                if self.went_wrong() && !self.is_playing_out() {
                    self.try_again();
                }
                if let Some(house) = self.example.position.to_move().houses().nth(column) {
                    self.play(TableAction::Tap(house), clock);
                }
            }
            TableAction::WatchAgain => self.play_out(clock),
            TableAction::Tick(_)
            | TableAction::Skip
            | TableAction::ChangePace
            | TableAction::TogglePause
            | TableAction::Seek(_)
            | TableAction::ReadBoard => self.table.apply(action, clock),
            _ => {}
        }
    }

    pub(super) fn answered_house(&self) -> Option<House> {
        Some(match self.answer? {
            Answer::Right(house) | Answer::Wrong(house) => house,
            Answer::Shown => self.example.house(),
        })
    }

    fn line(&self) -> Option<&Moves> {
        self.example.line(self.answered_house()?)
    }

    fn set_out(&mut self, moves: &[House]) {
        let game = Game::replay(self.rules(), Some(self.example.position), moves);
        self.table = lesson_table(game.expect("each line was replayed when its file was read"));
    }
}

fn lesson_table(game: Game) -> Table {
    Table::new(game, Players::against(Seat::Script))
}
