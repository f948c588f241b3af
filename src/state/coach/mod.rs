//! The coach: hints, warnings, review, exploring and puzzles. All of them speak from studies of
//! positions, which the worker makes on request.

mod chart;
mod elbow;
mod explore;
mod hint;
mod notebook;
mod panel;
mod puzzles;
mod review;
mod saved;
mod showing;
pub mod wording;

pub use chart::Chart;
pub use explore::{Draft, Explore};
pub use notebook::Notebook;
pub use panel::{Badge, Offer, Panel};
pub use puzzles::{Puzzles, Stage, grade_title};
pub use review::Review;
pub use saved::SavedCoach;

use self::elbow::Elbow;
use self::hint::Hint;
use self::notebook::before_last_move;
use self::showing::Showing;
use super::table::{Clock, Table, TableAction};
use super::trail::Screen;
use crate::engine::coach::{Answer, Query};
use crate::engine::protocol::WrittenGame;
use crate::rules::{Game, House};

#[derive(Clone, Debug, PartialEq)]
pub enum CoachAction {
    /// With no answer, the query cannot be answered here.
    Heard {
        query: Query,
        answer: Option<Answer>,
        unaided: bool,
    },
    /// Opens the hint, or takes it a step further.
    Hint,
    CloseHint,
    /// Plays a line on a board of its own, under these words.
    Show {
        from: Box<Game>,
        line: Vec<House>,
        words: String,
    },
    PutBack,
    Skip,
    SetElbow(bool),
    TakeBack,
    PlayOn,
    /// Goes to the review, the explorer or the puzzles, with the game that is on the screen.
    Visit(Screen),
    Leave,
    /// Shows the reviewed game after this many moves.
    Seek(usize),
    Step,
    Retry,
    OpenDraft,
    ChangeDraft(Box<Draft>),
    UseDraft,
    OpenPuzzle(usize),
    /// Another tab has saved.
    Merge(SavedCoach),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coach {
    pub notebook: Notebook,
    pub elbow: Elbow,
    pub review: Option<Review>,
    pub explore: Option<Explore>,
    pub draft: Draft,
    pub puzzles: Puzzles,
    hint: Option<Hint>,
    showing: Option<Showing>,
}

/// In these methods, `game` is the table of the playing screen, if that is the screen.
impl Coach {
    /// The board that the coach has put up, if any.
    pub fn table(&self, screen: Screen) -> Option<&Table> {
        self.showing.as_ref().map(|showing| &showing.table).or(match screen {
            Screen::Review => self.review.as_ref().map(|review| &review.table),
            Screen::Explore => self.explore.as_ref().map(|explore| &explore.table),
            Screen::Puzzles => self.puzzles.attempt.as_ref().map(|attempt| &attempt.table),
            _ => None,
        })
    }

    pub fn table_mut(&mut self, screen: Screen) -> Option<&mut Table> {
        self.showing.as_mut().map(|showing| &mut showing.table).or(match screen {
            Screen::Review => self.review.as_mut().map(|review| &mut review.table),
            Screen::Explore => self.explore.as_mut().map(|explore| &mut explore.table),
            Screen::Puzzles => self.puzzles.attempt.as_mut().map(|attempt| &mut attempt.table),
            _ => None,
        })
    }

    pub fn is_showing(&self) -> bool {
        self.showing.is_some()
    }

    /// The long job that the screen needs, and the study that it needs now.
    pub fn queries(&self, screen: Screen, game: Option<&Table>) -> [Option<Query>; 2] {
        let review = self.review.as_ref().filter(|review| screen == Screen::Review && !review.done);
        let long = match review {
            Some(review) => Some(Query::Review(WrittenGame::of(&review.game))),
            None => {
                (screen == Screen::Puzzles && self.puzzles.all.is_empty()).then_some(Query::Puzzles)
            }
        };
        let subject = self.subject(screen, game).filter(|it| self.notebook.finished(it).is_none());
        [long, subject.map(|game| Query::Study(WrittenGame::of(&game)))]
    }

    /// `None` leaves the playing screen its own commentary.
    pub fn panel(&self, screen: Screen, game: Option<&Table>) -> Option<Panel> {
        let notebook = &self.notebook;
        if let Some(showing) = &self.showing {
            return Some(showing.panel());
        }
        if let Some((hint, table)) = self.hint.as_ref().zip(game.or(self.table(screen))) {
            return Some(hint.panel(table, notebook));
        }
        match screen {
            Screen::Review => Some(self.review.as_ref()?.panel(notebook)),
            Screen::Explore => Some(self.explore.as_ref()?.panel(notebook)),
            Screen::Puzzles => Some(self.puzzles.panel(notebook)),
            _ => self.elbow.panel(game?, notebook),
        }
    }

    /// Takes the actions that change nothing outside the coach and the game at the table.
    pub fn apply(
        &mut self,
        action: CoachAction,
        screen: Screen,
        game: Option<&mut Table>,
        clock: Clock,
    ) {
        let table = game.as_deref().or(self.table(screen)).cloned();
        match (action, table) {
            (CoachAction::Heard { query, answer, unaided }, _) => {
                self.notebook.unaided = unaided;
                self.hear(&query, answer);
            }
            (CoachAction::Hint, Some(table)) => self.hint_at(&table, clock),
            (CoachAction::CloseHint, _) => self.hint = None,
            (CoachAction::Show { from, line, words }, Some(table)) => {
                self.showing = Some(Showing::begin(*from, line, words, &table, clock));
            }
            (CoachAction::PutBack, _) => self.showing = None,
            (CoachAction::SetElbow(on), _) => self.elbow.on = on,
            (CoachAction::PlayOn, Some(table)) => self.elbow.kept = Some(table.game().clone()),
            (CoachAction::TakeBack, _) => match game {
                Some(table) => table.apply(TableAction::Undo, clock),
                None => self.puzzles.try_again(),
            },
            (CoachAction::Seek(at), _) => {
                self.showing = None;
                self.review.iter_mut().for_each(|review| review.table.go_to(at));
            }
            (CoachAction::Step, _) => {
                self.showing = None;
                self.review.iter_mut().for_each(|review| review.step(clock));
            }
            (CoachAction::ChangeDraft(draft), _) => self.draft = *draft,
            (CoachAction::Merge(saved), _) => self.merge(saved),
            _ => {}
        }
    }

    /// Catches up with whatever has changed: a hint lapses, a puzzle's move is judged, and a
    /// computer that was kept waiting moves.
    pub fn catch_up(&mut self, screen: Screen, game: Option<&mut Table>, clock: Clock) {
        self.puzzles.judge(&self.notebook);
        if self.showing.is_some() {
            return;
        }
        let shown = game.as_deref().or(self.table(screen)).filter(|table| table.awaits_choice());
        if self.hint.as_ref().map(|hint| &hint.game) != shown.map(Table::game) {
            self.hint = None;
        }
        if let Some(Explore { table, asked }) = &mut self.explore {
            let pointed = table.scene().preview.map(|preview| preview.from);
            *asked = pointed.or(asked.filter(|&house| table.game().try_move(house).is_ok()));
        }
        if let Some(table) = game
            && let Some(due) = self.elbow.held
            && self.elbow.doubt(table, &self.notebook).is_none()
        {
            self.elbow.held = None;
            table.apply(TableAction::Tick(due), clock);
        }
    }

    /// Keeps back the computer's move while the player's is in doubt. Returns whether it did.
    pub fn holds(&mut self, action: &TableAction, game: &Table) -> bool {
        let TableAction::Tick(due) = action else { return false };
        let holds = game.playback().is_none() && self.elbow.doubt(game, &self.notebook).is_some();
        self.elbow.held = holds.then_some(*due);
        holds
    }

    /// Clears the way for another screen or puzzle.
    pub fn rest(&mut self) {
        (self.hint, self.showing) = (None, None);
    }

    fn subject(&self, screen: Screen, game: Option<&Table>) -> Option<Game> {
        match (&self.hint, screen) {
            (Some(hint), _) => Some(hint.game.clone()),
            (_, Screen::Review) => Some(before_last_move(self.review.as_ref()?.table.game())?.0),
            (_, Screen::Explore) => Some(self.explore.as_ref()?.table.game().clone()),
            (_, Screen::Puzzles) => self.puzzles.subject(),
            _ => {
                // Studying while the player thinks means that a warning is ready in time.
                let table = game.filter(|_| self.elbow.on)?;
                let doubt = self.elbow.doubt(table, &self.notebook).map(|(before, _)| before);
                doubt.or_else(|| table.awaits_choice().then(|| table.game().clone()))
            }
        }
    }

    fn hear(&mut self, query: &Query, answer: Option<Answer>) {
        match (answer, query.game()) {
            (Some(Answer::Study(study)), Some(game)) => self.notebook.note(game, study),
            (Some(Answer::Review { standings, done }), Some(game)) => {
                if let Some(review) = self.review.as_mut().filter(|review| *review.game == game) {
                    (review.standings, review.done) = (standings, done);
                }
            }
            (Some(Answer::Puzzles(text)), _) => {
                self.puzzles.all = crate::engine::puzzles::read(&text).unwrap_or_default().into();
            }
            _ => {}
        }
    }

    fn hint_at(&mut self, table: &Table, clock: Clock) {
        let game = table.game().clone();
        match (&mut self.hint, self.notebook.best(&game)) {
            (None, _) => self.hint = Some(Hint { game, names_house: false }),
            (Some(hint), _) if !hint.names_house => hint.names_house = true,
            (Some(_), Some(house)) if self.showing.is_none() => {
                self.showing = Some(Showing::begin(game, vec![house], String::new(), table, clock));
            }
            _ => {}
        }
    }
}
