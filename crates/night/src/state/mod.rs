//! A night as its events have left it: what the wall shows, and the history behind that.

mod knockout;
mod results;
mod seating;

use std::ops::Deref;

use self::knockout::Knockout;
use self::results::BeforeResult;
use crate::event::{Boards, Id, MAX_NAME, MAX_PEOPLE, NightEvent, Sitting};
use crate::wall::{GameResult, Happening, NightPhase, Person, Wall};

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

    /// `None`, with nothing changed, if it cannot happen now.
    pub fn record(&mut self, event: NightEvent) -> Option<()> {
        let before = self.wall.seats.clone();
        self.apply(&event)?;
        self.show_results();
        self.fill_boards();
        if event != NightEvent::Start {
            self.call_those_seated_since(&before);
        }
        self.log.push(event);
        Some(())
    }

    fn apply(&mut self, event: &NightEvent) -> Option<()> {
        let is_rolling = self.wall.phase == NightPhase::WinnerStaysOn;
        match *event {
            NightEvent::Rename(person, ref name) => {
                self.player(person).filter(|_| is_a_name(name))?;
                self.wall.people[person].name.clone_from(name);
            }
            NightEvent::Remove(person) => {
                self.player(person)?;
                self.leave(person);
                self.wall.people[person].name.clear();
            }
            NightEvent::SetNewcomer(person, newcomer) => {
                self.player(person)?;
                self.wall.people[person].newcomer = newcomer;
            }
            NightEvent::Correct { game, winner } => self.correct(game, winner)?,
            NightEvent::Resume => self.resume()?,
            // After the end, only the record can be put right.
            _ if self.has_ended() => return None,
            NightEvent::Join(ref name) => {
                (self.wall.people.len() < MAX_PEOPLE && is_a_name(name)).then_some(())?;
                self.wall.queue.join_back(self.wall.people.len());
                self.wall.people.push(Person {
                    name: name.clone(),
                    present: true,
                    ..Person::default()
                });
            }
            NightEvent::Leave(person) => {
                self.player(person).filter(|person| person.present)?;
                self.leave(person);
            }
            NightEvent::Return(person) => {
                self.player(person).filter(|person| !person.present)?;
                self.wall.people[person].present = true;
                self.wall.queue.join_back(person);
                self.cancel_forfeit(person);
            }
            NightEvent::Skip(person) => {
                self.can_skip(person).then_some(())?;
                let board = self.withdraw(person);
                self.wall.queue.join_back(person);
                if let Some(board) = board {
                    self.announce(Happening::Skipped { board, person });
                    self.seat_next(board);
                }
            }
            NightEvent::SetBoards(boards) => {
                self.set_boards(boards.is_allowed().then_some(boards)?)
            }
            NightEvent::KeepBeginnersBoard(kept) => self.keeps_beginners_board = kept,
            NightEvent::Start if !self.has_started() => self.begin(NightPhase::WinnerStaysOn),
            // Two tabs may both start one night.
            NightEvent::Start => {}
            NightEvent::SeatOnPhones(pair) if is_rolling => self.seat_on_phones(pair)?,
            NightEvent::Result { board, winner } => self.finish(board, winner)?,
            NightEvent::Undo => self.undo()?,
            NightEvent::LastGames if is_rolling => self.begin(NightPhase::LastGames),
            NightEvent::Knockout(size) => self.begin_knockout(size)?,
            NightEvent::FinalOnScreen(shown) => self.knockout.as_mut()?.final_on_screen = shown,
            NightEvent::End if self.has_started() => {
                self.clear_boards(|_, _| true);
                self.begin(NightPhase::Ended);
            }
            NightEvent::SeatOnPhones(_) | NightEvent::LastGames | NightEvent::End => return None,
        }
        Some(())
    }

    fn show_results(&mut self) {
        self.wall.bracket = self.draw_bracket();
        (self.wall.last_game, self.wall.games_played) =
            (self.games.last().copied(), self.games.len());
    }

    fn leave(&mut self, person: Id) {
        self.wall.people[person].present = false;
        self.forfeit(person);
        if let Some(board) = self.withdraw(person) {
            self.announce(Happening::Left { board, person });
            self.seat_next(board);
        }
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

/// An event is one line, and a name has to be seen.
fn is_a_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(char::is_control)
}
