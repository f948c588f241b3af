//! The tutorial: a place in the lessons, and the learner's answer there. Without an answer, what
//! is shown follows from the place alone, so going back restores a step exactly.

mod lessons;
mod progress;
mod showing;
mod step;
mod words;

pub use lessons::{LESSONS, Lesson, OTHER_RULES};
pub use progress::SavedProgress;
pub use showing::Words;
pub use step::{Step, Task, View};

use super::guess::Fist;
use super::players::Players;
use super::table::{Clock, Table, TableAction};
use crate::engine::Level;
use crate::rules::{Game, House, Position, Rules};
use step::{best_capture, house};

/// Where the lesson hides its seed.
pub const HIDDEN_SEED: Fist = Fist::Right;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TutorialAction {
    Next,
    Back,
    TryAgain,
    Guess(Fist),
    /// Opens a lesson, by its index in [`LESSONS`]. A first game that is over starts again.
    Open(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    /// The step before this one was answered rightly.
    Right,
    Wrong(House),
    Guessed(Fist),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tutorial {
    /// Whether these are the steps for a room.
    room: bool,
    /// Every step, with the index of its lesson.
    steps: Vec<(usize, &'static Step)>,
    index: usize,
    answer: Option<Answer>,
    table: Table,
    /// Kept apart, so that looking back at a lesson does not lose it.
    first_game: Table,
    finished: [bool; LESSONS.len()],
}

impl Default for Tutorial {
    fn default() -> Tutorial {
        let opening = Game::new(Rules::Ayo, Position::default());
        Tutorial {
            room: false,
            steps: steps(false),
            index: 0,
            answer: None,
            table: lesson_table(opening.clone()),
            first_game: first_game_table(opening),
            finished: [false; LESSONS.len()],
        }
    }
}

impl Tutorial {
    pub fn step(&self) -> &'static Step {
        self.steps[self.index].1
    }

    /// The step's number, from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.steps.len())
    }

    /// The index of the lesson in [`LESSONS`].
    pub fn lesson(&self) -> usize {
        self.steps[self.index].0
    }

    pub fn has_finished(&self, lesson: usize) -> bool {
        self.finished[lesson]
    }

    /// The table on show.
    pub fn table(&self) -> &Table {
        self.game().unwrap_or(&self.table)
    }

    /// The first game, while it is on show. Unlike a lesson's table, it is played freely.
    pub fn game(&self) -> Option<&Table> {
        (self.step().view == View::FirstGame).then_some(&self.first_game)
    }

    pub fn game_mut(&mut self) -> Option<&mut Table> {
        (self.step().view == View::FirstGame).then_some(&mut self.first_game)
    }

    /// Whether a wrong move lies on the board.
    pub fn went_wrong(&self) -> bool {
        matches!(self.answer, Some(Answer::Wrong(_))) && !matches!(self.step().task, Task::Sow(_))
    }

    pub fn guessed(&self) -> Option<Fist> {
        match self.answer {
            Some(Answer::Guessed(fist)) => Some(fist),
            _ => None,
        }
    }

    /// Whether a letter key would choose a house now.
    pub fn awaits_choice(&self) -> bool {
        self.table().awaits_choice() && (self.game().is_some() || self.step().task != Task::Read)
    }

    /// Changes between a room's steps and a lone learner's, staying as near as it can.
    pub fn set_room(&mut self, room: bool) {
        let (lesson, step) = self.steps[self.index];
        (self.room, self.steps) = (room, steps(room));
        let same = self.steps.iter().position(|&(_, other)| other == step);
        self.show(same.unwrap_or(self.start_of(lesson)));
    }

    pub fn open(&mut self, lesson: usize) {
        self.show(self.start_of(lesson));
    }

    pub fn apply(&mut self, action: TutorialAction, clock: Clock) {
        match action {
            TutorialAction::Next if self.table().playback().is_some() => {
                self.play(TableAction::Skip, clock);
            }
            TutorialAction::Next => self.advance(None, clock),
            TutorialAction::Back if !self.went_wrong() => self.show(self.index.saturating_sub(1)),
            TutorialAction::Back | TutorialAction::TryAgain => self.show(self.index),
            TutorialAction::Guess(fist) if self.step().view == View::Fists => {
                self.advance(Some(Answer::Guessed(fist)), clock);
            }
            TutorialAction::Guess(_) => {}
            TutorialAction::Open(lesson) => {
                self.open(lesson);
                if self.game().is_some_and(|table| table.game().finish().is_some()) {
                    self.first_game = first_game_table(Game::new(Rules::Ayo, Position::default()));
                }
            }
        }
    }

    /// On a lesson's table a chosen house is an answer, and no move can be taken back.
    pub fn play(&mut self, action: TableAction, clock: Clock) {
        if let Some(game) = self.game_mut() {
            return game.apply(action, clock);
        }
        let (sowing, asking) = (self.table.playback().is_some(), self.awaits_choice());
        let skipping = action == TableAction::Skip;
        match action {
            TableAction::Tap(_) | TableAction::Key(_) if sowing => self.table.apply(action, clock),
            TableAction::Tap(chosen) if asking && !self.went_wrong() => self.judge(chosen, clock),
            TableAction::Key(column) if asking => {
                self.show(self.index);
                if let Some(chosen) = self.house_in(column) {
                    self.judge(chosen, clock);
                }
            }
            // Stepping into a question's move lets a host count it out with the room.
            TableAction::Seek(stride) if asking && !self.went_wrong() && stride.is_forwards() => {
                self.advance(None, clock);
                self.table.apply(TableAction::WatchAgain, clock);
                self.table.apply(TableAction::TogglePause, clock);
            }
            TableAction::Tick(_)
            | TableAction::Skip
            | TableAction::ChangePace
            | TableAction::WatchAgain
            | TableAction::TogglePause
            | TableAction::Seek(_)
            | TableAction::ReadBoard => self.table.apply(action, clock),
            _ => {}
        }
        self.punish(skipping, clock);
    }

    /// Stops showing anything but the step.
    pub fn rest(&mut self) {
        self.show(self.index);
    }

    fn judge(&mut self, chosen: House, clock: Clock) {
        let (task, position) = (self.step().task, self.table.game().position());
        if task.accepts(&position, chosen) {
            return self.advance(Some(Answer::Right), clock);
        }
        let sown = task.sown_for(chosen);
        let legal = self.table.game().try_move(sown).is_ok();
        self.table.rest();
        self.answer = legal.then_some(Answer::Wrong(chosen));
        if !legal || self.went_wrong() {
            self.table.play(sown, clock);
        }
    }

    /// Once a move that fails to guard has been seen, the opponent makes the capture.
    fn punish(&mut self, skipping: bool, clock: Clock) {
        let position = self.table.game().position();
        if self.step().task == Task::Guard
            && self.table.awaits_choice()
            && position.to_move() != self.table.players().near
            && let Some((reply, _)) = best_capture(&position)
        {
            self.table.play(reply, clock);
            if skipping {
                self.table.apply(TableAction::Skip, clock);
            }
        }
    }

    /// The house that a letter means. A called letter has no case, so it is read in the answer's row.
    fn house_in(&self, column: usize) -> Option<House> {
        let position = self.table.game().position();
        let answer =
            House::ALL.into_iter().find(|&house| self.step().task.accepts(&position, house));
        answer?.owner().houses().nth(column)
    }

    fn advance(&mut self, answer: Option<Answer>, clock: Clock) {
        let Some(&(next_lesson, step)) = self.steps.get(self.index + 1) else { return };
        let lesson = self.lesson();
        self.finished[lesson] |= next_lesson != lesson;
        self.finished[next_lesson] |= self.index + 2 == self.steps.len();
        self.show(self.index + 1);
        self.answer = answer;
        if let View::Then(letter) = step.view {
            self.table = lesson_table(self.game_at(self.index - 1));
            self.table.play(house(letter), clock);
        }
    }

    fn show(&mut self, index: usize) {
        self.index = index;
        self.answer = None;
        self.table = lesson_table(self.game_at(index));
        self.first_game.rest();
    }

    fn game_at(&self, index: usize) -> Game {
        match self.steps[index].1.view {
            View::Set(position) => {
                Game::new(Rules::Ayo, position.parse().expect("lessons set out real positions"))
            }
            View::Then(letter) => {
                let mut game = self.game_at(index - 1);
                game.play(house(letter)).expect("lessons play legal moves");
                game
            }
            _ => Game::new(Rules::Ayo, Position::default()),
        }
    }

    fn start_of(&self, lesson: usize) -> usize {
        self.steps.iter().position(|&(of, _)| of == lesson).unwrap_or(0)
    }
}

fn steps(room: bool) -> Vec<(usize, &'static Step)> {
    let all = LESSONS.iter().enumerate();
    all.flat_map(|(index, lesson)| lesson.steps.iter().map(move |step| (index, step)))
        .filter(|(_, step)| step.suits(room))
        .collect()
}

fn lesson_table(game: Game) -> Table {
    Table::new(game, Players { in_a_lesson: true, ..Players::default() })
}

fn first_game_table(game: Game) -> Table {
    Table::new(game, Players { computer: Some(Level::Beginner), ..Players::default() })
}
