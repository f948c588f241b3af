//! A place in the lessons, and the learner's answer there. Without an answer, what
//! is shown follows from the place alone, so going back restores a step exactly.

use std::collections::BTreeSet;

use crate::common::course::{Exhibit, LessonStep, Syllabus, Task, best_capture, house, opening};
use crate::common::guess::Fist;
use crate::common::links::Lesson;
use crate::common::players::{Players, Seat};
use crate::common::table::{Clock, Table, TableAction};
use crate::engine::Level;
use crate::rules::{Game, House, Rules, Side};

/// Where the lesson hides its seed.
pub const HIDDEN_SEED: Fist = Fist::Right;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LearnersAnswer {
    /// The step before this one was answered rightly.
    Right,
    Wrong(House),
    Guessed(Fist),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub(super) syllabus: Syllabus,
    pub(super) index: usize,
    pub(super) answer: Option<LearnersAnswer>,
    table: Table,
    /// Kept apart, so that looking back at a lesson does not lose it.
    pub(super) first_game: Table,
    pub finished: BTreeSet<Lesson>,
}

impl Course {
    /// At the first of a room's steps, or of a lone learner's.
    pub fn new(rules: Rules, room: bool) -> Course {
        Course {
            syllabus: Syllabus::new(rules, room),
            index: 0,
            answer: None,
            table: lesson_table(opening(rules)),
            first_game: first_game_table(opening(rules)),
            finished: BTreeSet::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.syllabus.rules
    }

    pub fn step(&self) -> &'static LessonStep {
        self.syllabus.steps[self.index].1
    }

    /// The step's number, from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.syllabus.steps.len())
    }

    pub fn is_at_last_step(&self) -> bool {
        self.index + 1 == self.syllabus.steps.len()
    }

    pub fn lesson(&self) -> Lesson {
        self.syllabus.steps[self.index].0
    }

    /// The lesson, and the step counted from its first.
    pub fn place(&self) -> (Lesson, usize) {
        self.syllabus.place_of(self.index)
    }

    /// The table on show.
    pub fn table(&self) -> &Table {
        self.game().unwrap_or(&self.table)
    }

    /// The first game, while it is on show. Unlike a lesson's table, it is played freely.
    pub fn game(&self) -> Option<&Table> {
        (self.step().exhibit == Exhibit::FirstGame).then_some(&self.first_game)
    }

    fn game_mut(&mut self) -> Option<&mut Table> {
        (self.step().exhibit == Exhibit::FirstGame).then_some(&mut self.first_game)
    }

    /// Whether a wrong move lies on the board.
    pub fn went_wrong(&self) -> bool {
        matches!(self.answer, Some(LearnersAnswer::Wrong(_)))
            && !matches!(self.step().task, Task::Sow(_))
    }

    pub fn guessed(&self) -> Option<Fist> {
        match self.answer {
            Some(LearnersAnswer::Guessed(fist)) => Some(fist),
            _ => None,
        }
    }

    /// Whether a letter key would choose a house now.
    pub fn awaits_choice(&self) -> bool {
        let asking = self.table.playback().is_none() && self.step().task != Task::Read;
        self.game().map_or(asking, Table::awaits_choice)
    }

    /// The same step of another audience's course, or else the start of its lesson.
    pub(super) fn go_near(&mut self, other: &Course) {
        let same = self.syllabus.steps.iter().position(|&(_, step)| step == other.step());
        match same {
            Some(index) => self.show(index),
            None => self.go_to((other.lesson(), 1)),
        }
    }

    /// A place that this course lacks is ignored.
    pub(super) fn go_to(&mut self, place: (Lesson, usize)) {
        if let Some(index) = self.syllabus.index_of(place) {
            self.show(index);
        }
    }

    /// A first game that is over starts again.
    pub(super) fn open(&mut self, lesson: Lesson) {
        self.go_to((lesson, 1));
        self.finish_if_last();
        if self.game().is_some_and(|table| table.game().finish().is_some()) {
            self.first_game = first_game_table(opening(self.rules()));
        }
    }

    pub fn next(&mut self, clock: Clock) {
        match self.table().playback() {
            Some(_) => self.play(TableAction::Skip, clock),
            None => self.advance(None, clock),
        }
    }

    pub(super) fn back(&mut self) {
        self.show(self.index.saturating_sub(usize::from(!self.went_wrong())));
    }

    pub(super) fn guess(&mut self, fist: Fist, clock: Clock) {
        if self.step().exhibit == Exhibit::Fists {
            self.advance(Some(LearnersAnswer::Guessed(fist)), clock);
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
    pub fn stop_showing(&mut self) {
        self.show(self.index);
    }

    fn judge(&mut self, chosen: House, clock: Clock) {
        let (task, position) = (self.step().task, self.table.game().position());
        if task.accepts(self.rules(), &position, chosen) {
            return self.advance(Some(LearnersAnswer::Right), clock);
        }
        let sown = task.sown_for(chosen);
        let legal = self.table.game().try_move(sown).is_ok();
        self.table.stop_showing();
        self.answer = legal.then_some(LearnersAnswer::Wrong(chosen));
        if !legal || self.went_wrong() {
            self.table.play(sown, clock);
        }
    }

    /// Once a move that fails to guard has been seen, the opponent makes the capture.
    fn punish(&mut self, skipping: bool, clock: Clock) {
        let position = self.table.game().position();
        if self.step().task == Task::Guard
            && self.table.playback().is_none()
            && position.to_move() == Side::North
            && let Some((reply, _)) = best_capture(self.rules(), &position)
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
        let answer = House::ALL
            .into_iter()
            .find(|&house| self.step().task.accepts(self.rules(), &position, house));
        answer?.owner().houses().nth(column)
    }

    fn advance(&mut self, answer: Option<LearnersAnswer>, clock: Clock) {
        let Some(&(next_lesson, step)) = self.syllabus.steps.get(self.index + 1) else { return };
        let lesson = self.lesson();
        let unplayed = self.game().is_some_and(|table| table.game().moves().is_empty());
        self.finished.extend((next_lesson != lesson && !unplayed).then_some(lesson));
        self.show(self.index + 1);
        self.finish_if_last();
        self.answer = answer;
        if let Exhibit::Then(letter) = step.exhibit {
            self.table = lesson_table(self.syllabus.game_at(self.index - 1));
            self.table.play(house(letter), clock);
        }
    }

    /// No step follows the last, so to reach it is to finish its lesson.
    fn finish_if_last(&mut self) {
        self.finished.extend(self.is_at_last_step().then_some(self.lesson()));
    }

    fn show(&mut self, index: usize) {
        self.index = index;
        self.answer = None;
        self.table = lesson_table(self.syllabus.game_at(index));
        self.first_game.stop_showing();
    }
}

fn lesson_table(game: Game) -> Table {
    Table::new(game, Players::against(Seat::Script))
}

pub(super) fn first_game_table(game: Game) -> Table {
    Table::new(game, Players::against(Seat::Computer(Level::Gentle)))
}
