//! A night as its events have left it: what the wall shows, and the history behind that.

mod knockout;
mod people;
mod results;
mod seating;
mod steps;

use std::collections::BTreeMap;
use std::ops::Deref;

use self::knockout::Knockout;
pub use self::people::{Removal, RemovalCause};
use self::results::BeforeResult;
use self::steps::{Inverse, Step};
use crate::deed::Deed;
use crate::event::{Boards, Id, NightEvent, Sitting};
use crate::hash::FixedHash;
use crate::wall::{GameResult, Happening, NightPhase, Seating, Wall};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NightState {
    wall: Wall,
    /// Only ever added to.
    log: Vec<NightEvent>,
    boards: Boards,
    keeps_beginners_board: bool,
    games: Vec<GameResult>,
    /// For each of `games`, what undoing it puts back.
    before_results: Vec<BeforeResult>,
    knockout: Option<Knockout>,
    sittings: Sitting,
    phone_games: usize,
    removals: BTreeMap<Id, Removal>,
    /// What the host can take back, the latest last.
    steps: Vec<Step>,
    interrupted: Vec<(usize, Seating)>,
    log_hash: FixedHash,
}

impl Deref for NightState {
    type Target = Wall;

    fn deref(&self) -> &Wall {
        &self.wall
    }
}

impl NightState {
    /// `None` if any line cannot be read, or cannot happen where it stands.
    pub fn replay(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Option<NightState> {
        let mut state = NightState::default();
        lines.into_iter().try_for_each(|line| state.record(NightEvent::read(line.as_ref())?))?;
        Some(state)
    }

    pub fn log(&self) -> &[NightEvent] {
        &self.log
    }

    pub(crate) fn log_hash(&self) -> u64 {
        self.log_hash.id()
    }

    /// `None`, with nothing changed, if it cannot happen now.
    pub fn record(&mut self, event: NightEvent) -> Option<()> {
        let (seats, places) = (self.wall.seats.clone(), self.wall.queue.places().to_vec());
        let is_aside = matches!(event, NightEvent::Aside(_));
        let done = self.apply(event.bare(), is_aside)?;
        self.show_results();
        self.fill_boards();
        if event != NightEvent::Start {
            self.call_those_seated_since(&seats);
        }
        if let Some((deed, inverse)) = done.filter(|_| !is_aside) {
            let seats =
                seats.into_iter().filter(|(board, it)| self.wall.seats.get(board) != Some(it));
            let places = places.into_iter().enumerate();
            self.steps.push(Step {
                event: self.log.len(),
                is_also: matches!(event, NightEvent::Also(_)),
                deed,
                inverse,
                seats: seats.collect(),
                places: places
                    .filter(|&(person, it)| self.wall.queue.place_of(person) != it)
                    .collect(),
            });
        }
        self.log_hash = self.log_hash.with_line(&event.to_string());
        self.log.push(event);
        Some(())
    }

    /// Returns what was done and what would put it back, unless it cannot be taken back.
    fn apply(&mut self, event: &NightEvent, is_aside: bool) -> Option<Option<(Deed, Inverse)>> {
        match *event {
            // Any other would change what the host's steps rest on.
            NightEvent::Join(_)
            | NightEvent::Remove(_)
            | NightEvent::Restore(_)
            | NightEvent::Leave(_)
            | NightEvent::Return(_)
            | NightEvent::Skip(_)
            | NightEvent::SetNewcomer(..)
            | NightEvent::SetBoards(_)
            | NightEvent::KeepBeginnersBoard(_) => return self.change(event, is_aside).map(Some),
            _ if is_aside => return None,
            NightEvent::Rename(person, ref name) => {
                self.player(person)?;
                self.set_name(person, name)?;
            }
            NightEvent::Undo => {
                self.undo()?;
                let result = self.steps.iter().rposition(|step| step.inverse == Inverse::Result);
                self.steps.truncate(result.unwrap_or(0));
            }
            NightEvent::TakeBack => self.take_back()?,
            NightEvent::BroughtBack => {}
            // Two tabs may both start one night.
            NightEvent::Start if self.has_started() && !self.has_ended() => {}
            _ => return self.change(event, is_aside).map(Some),
        }
        Some(None)
    }

    fn change(&mut self, event: &NightEvent, is_aside: bool) -> Option<(Deed, Inverse)> {
        let is_present = |state: &NightState, person: Id| Some(state.player(person)?.present);
        Some(match *event {
            NightEvent::Remove(person) => {
                let present = is_present(self, person)?;
                self.remove(person, if is_aside { RemovalCause::Slip } else { RemovalCause::Host });
                (Deed::Removed, Inverse::Restore { person, present })
            }
            NightEvent::Restore(person) => {
                self.removed().find(|it| it.0 == person)?;
                (Deed::Added(person), Inverse::Remove(person, self.restore(person)?))
            }
            NightEvent::Unite(from, into) => {
                let present = [is_present(self, from)?, is_present(self, into)?];
                (
                    Deed::United,
                    Inverse::Part { from, into, present, games: self.unite(from, into)? },
                )
            }
            NightEvent::SetNewcomer(person, newcomer) => {
                let was = self.player(person)?.newcomer;
                self.wall.people[person].newcomer = newcomer;
                (Deed::Newcomer, Inverse::Newcomer(person, was))
            }
            NightEvent::Correct { game, winner } => {
                let was = *self.games.get(game)?;
                self.correct(game, winner)?;
                (Deed::Corrected, Inverse::Game(game, was))
            }
            NightEvent::MoveGame { game, from, to } => {
                let was = *self.games.get(game).filter(|_| self.can_move(game, from, to))?;
                self.hand_over(&[game], from, to);
                (Deed::Corrected, Inverse::Game(game, was))
            }
            NightEvent::Resume => self.change_stage(event)?,
            // After the end, only the record can be put right.
            _ if self.has_ended() => return None,
            NightEvent::Join(ref name) => {
                let person = self.join(name)?;
                (Deed::Added(person), Inverse::Remove(person, RemovalCause::Slip))
            }
            NightEvent::Leave(person) if is_present(self, person)? => {
                self.leave(person);
                (Deed::Left(person), Inverse::Present(person, true))
            }
            NightEvent::Return(person) if !is_present(self, person)? => {
                self.come_back(person);
                (Deed::Returned(person), Inverse::Present(person, false))
            }
            NightEvent::Skip(person) if self.can_skip(person) => {
                self.skip(person);
                (Deed::Skipped(person), Inverse::Nothing)
            }
            NightEvent::SetBoards(boards) if boards.is_allowed() => {
                let inverse = Inverse::Boards(self.boards, self.keeps_beginners_board);
                self.set_boards(boards);
                (Deed::SetUp, inverse)
            }
            NightEvent::KeepBeginnersBoard(kept) => {
                let was = std::mem::replace(&mut self.keeps_beginners_board, kept);
                (Deed::SetUp, Inverse::Boards(self.boards, was))
            }
            NightEvent::SeatOnPhones(pair) if self.wall.phase == NightPhase::WinnerStaysOn => {
                self.seat_on_phones(pair)?;
                (Deed::SeatedOnPhones, Inverse::Nothing)
            }
            NightEvent::Result { board, winner } => {
                self.finish(board, winner)?;
                (Deed::Result(*self.games.last()?), Inverse::Result)
            }
            _ => self.change_stage(event)?,
        })
    }

    fn change_stage(&mut self, event: &NightEvent) -> Option<(Deed, Inverse)> {
        let inverse = Inverse::Stage(self.wall.phase, self.knockout.clone());
        let deed = match *event {
            NightEvent::Start if !self.has_started() => {
                self.begin(NightPhase::WinnerStaysOn);
                Deed::Started
            }
            NightEvent::LastGames if self.wall.phase == NightPhase::WinnerStaysOn => {
                self.begin(NightPhase::LastGames);
                Deed::LastGames
            }
            NightEvent::Knockout(size) => self.begin_knockout(size).map(|()| Deed::Knockout)?,
            NightEvent::FinalOnScreen(shown) => {
                self.knockout.as_mut()?.final_on_screen = shown;
                Deed::SetUp
            }
            NightEvent::End if self.has_started() => {
                self.clear_boards(|_, _| true);
                self.begin(NightPhase::Ended);
                Deed::Ended
            }
            NightEvent::Resume => self.resume().map(|()| Deed::Resumed)?,
            _ => return None,
        };
        Some((deed, inverse))
    }

    fn skip(&mut self, person: Id) {
        let board = self.withdraw(person);
        self.wall.queue.join_back(person);
        if let Some(board) = board {
            self.announce(Happening::Skipped { board, person });
            self.seat_next(board);
        }
    }

    fn show_results(&mut self) {
        self.wall.bracket = self.draw_bracket();
        (self.wall.last_game, self.wall.games_played) =
            (self.games.last().copied(), self.games.len());
    }

    fn resume(&mut self) -> Option<()> {
        let phase = match self.can_resume().then_some(self.wall.phase)? {
            NightPhase::Ended if self.knockout.is_some() => NightPhase::Knockout,
            NightPhase::Ended => NightPhase::LastGames,
            NightPhase::Knockout => {
                self.knockout = None;
                self.clear_boards(|_, _| true);
                NightPhase::LastGames
            }
            _ => NightPhase::WinnerStaysOn,
        };
        self.begin(phase);
        Some(())
    }

    fn begin(&mut self, phase: NightPhase) {
        self.wall.phase = phase;
        self.announce(Happening::PhaseBegan);
    }

    fn announce(&mut self, happening: Happening) {
        self.wall.latest = happening;
        self.wall.called.clear();
    }
}
