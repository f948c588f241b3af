//! Taking back what the host did, latest first. What guests have done since stays done.

use std::collections::BTreeMap;

use super::NightState;
use super::knockout::Knockout;
use super::people::RemovalCause;
use crate::deed::{Deed, Undoable};
use crate::event::{Boards, Id, is_on_phones};
use crate::wall::{GameResult, Happening, NightPhase, QueuePlace, Seating};

/// More than one undo can interrupt.
const MOST_INTERRUPTED: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// Its place in the log.
    pub event: usize,
    /// It goes with the step before.
    pub is_also: bool,
    pub deed: Deed,
    pub inverse: Inverse,
    /// The games that it ended or changed.
    pub seats: Vec<(usize, Seating)>,
    /// Where those whom it moved had stood in the queue.
    pub places: Vec<(Id, QueuePlace)>,
}

/// What puts a step back, apart from seats and places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Inverse {
    Nothing,
    Remove(Id, RemovalCause),
    Restore { person: Id, present: bool },
    Present(Id, bool),
    Part { from: Id, into: Id, present: [bool; 2], games: Vec<usize> },
    Newcomer(Id, bool),
    Boards(Boards, bool),
    Stage(NightPhase, Option<Knockout>),
    Game(usize, GameResult),
    Result,
}

impl NightState {
    pub fn undoable(&self) -> Option<Undoable> {
        let last =
            self.steps.last().filter(|it| it.inverse != Inverse::Result || self.can_undo())?;
        let group = &self.steps[self.steps.iter().rposition(|step| !step.is_also)?..];
        let arrivals =
            group.iter().filter(|it| matches!(it.deed, Deed::Added(_) | Deed::Returned(_)));
        let deed = match arrivals.count() {
            several @ 2.. => Deed::AddedSeveral(several),
            _ => group[0].deed,
        };
        Some(Undoable { step: last.event as u64 + 1, deed })
    }

    pub(super) fn take_back(&mut self) -> Option<()> {
        self.undoable()?;
        let before = self.wall.seats.clone();
        while let Some(step) = self.steps.pop() {
            let is_also = step.is_also;
            self.reverse(step);
            if !is_also {
                break;
            }
        }
        self.remember_interrupted(before);
        Some(())
    }

    fn reverse(&mut self, Step { event, inverse, seats, places, .. }: Step) {
        if inverse == Inverse::Result {
            self.undo();
            return;
        }
        let standing = self.wall.queue.places().to_vec();
        // Nobody is to be seated while the seats are being put back.
        let mut phase = std::mem::replace(&mut self.wall.phase, NightPhase::Knockout);
        let changes_phase = matches!(inverse, Inverse::Stage(earlier, _) if earlier != phase);
        self.unseat(|_, it| it.cause == event || (changes_phase && it.cause > event));
        match inverse {
            Inverse::Nothing | Inverse::Result => {}
            Inverse::Remove(person, cause) => _ = self.remove(person, cause),
            Inverse::Restore { person, present } => {
                self.restore(person);
                self.set_present(person, present);
            }
            Inverse::Present(person, present) => self.set_present(person, present),
            Inverse::Part { from, into, present, games } => {
                self.restore(from);
                self.hand_over(&games, into, from);
                self.set_present(from, present[0]);
                self.set_present(into, present[1]);
            }
            Inverse::Newcomer(person, newcomer) => self.wall.people[person].newcomer = newcomer,
            Inverse::Boards(boards, keeps_beginners_board) => {
                (self.wall.phase, self.keeps_beginners_board) = (phase, keeps_beginners_board);
                self.set_boards(boards);
            }
            Inverse::Stage(earlier, knockout) => {
                (phase, self.knockout) = (earlier, knockout);
                self.forfeit_the_absent();
            }
            Inverse::Game(game, result) => {
                self.games[game] = result;
                self.count_again();
            }
        }
        self.wall.phase = phase;
        self.announce(Happening::PhaseBegan);
        for (board, seating) in seats {
            self.resume_game(board, seating);
        }
        for (person, place) in standing.into_iter().enumerate().chain(places) {
            self.wall.queue.set_place(person, place);
        }
    }

    /// It keeps its sitting, and so its reports, its table on phones and its moves on the screen.
    fn resume_game(&mut self, board: usize, seating: Seating) {
        let is_free = |&person: &Id| {
            self.wall.people[person].present && self.board_of(person).is_none_or(|it| it == board)
        };
        if seating.pair.iter().all(is_free) {
            self.unseat(|number, _| number == board);
            seating.pair.iter().for_each(|&person| self.wall.queue.leave(person));
            self.wall.seats.insert(board, seating);
        }
    }

    /// Their players go back to where they stood in the queue.
    pub(super) fn unseat(&mut self, which: impl Fn(usize, &Seating) -> bool) {
        for (board, seating) in self.wall.seats.clone() {
            if which(board, &seating) {
                self.wall.seats.remove(&board);
                for person in seating.pair {
                    self.wall.queue.join_at(person, self.wall.queue.place_of(person));
                }
            }
        }
    }

    fn remember_interrupted(&mut self, before: BTreeMap<usize, Seating>) {
        let is_over = |(_, it): &(usize, Seating)| self.wall.board_of_sitting(it.sitting).is_none();
        let over = Vec::from_iter(before.into_iter().filter(is_over));
        self.interrupted.extend(over);
        self.interrupted.drain(..self.interrupted.len().saturating_sub(MOST_INTERRUPTED));
    }

    /// The game that an undo stopped, if these two have one at this board.
    pub(super) fn take_interrupted(&mut self, board: usize, pair: [Id; 2]) -> Option<Seating> {
        let place = self.interrupted.iter().rposition(|&(at, seating)| {
            (at == board || (is_on_phones(at) && is_on_phones(board)))
                // A tie of the knockout is known by the order of its pair.
 && (seating.pair == pair || (seating.pair == [pair[1], pair[0]] && !self.is_in_knockout()))
        })?;
        Some(self.interrupted.remove(place).1)
    }
}
