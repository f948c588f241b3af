//! The coach's help at a table: hints, warnings, and lines that are shown and put back. It speaks
//! from studies of positions, which the worker makes on request.

mod advice;
mod analysis_cache;
mod demo;
mod hint;
pub mod messages;
mod warning;

pub use advice::{Advice, Badge, CoachAction, Offer};
pub use analysis_cache::{AnalysisCache, before_last_move};

use self::demo::Demo;
use self::hint::Hint;
use super::{Clock, Table, TableAction};
use crate::rules::Game;

/// A table, and what the coach has laid over it.
#[derive(Clone, Debug, PartialEq)]
pub struct CoachedTable {
    pub table: Table,
    hint: Option<Hint>,
    demo: Option<Demo>,
    /// The last move has just been played, and its player has not chosen to stand by it.
    unsettled: bool,
}

impl CoachedTable {
    pub fn new(table: Table) -> CoachedTable {
        CoachedTable { table, hint: None, demo: None, unsettled: false }
    }

    /// The board on the screen.
    pub fn shown(&self) -> &Table {
        self.demo.as_ref().map_or(&self.table, |demo| &demo.table)
    }

    pub fn is_showing_a_line(&self) -> bool {
        self.demo.is_some()
    }

    pub fn play(&mut self, action: TableAction, clock: Clock) {
        use TableAction::{GoTo, Redo, Undo, WatchAgain};
        // These mean the real game, even while a line is being shown.
        if matches!(action, Undo | Redo | GoTo(_) | WatchAgain) {
            (self.hint, self.demo) = (None, None);
        }
        // Once a line has been seen, choosing a house puts the real board back.
        if let Some(demo) = self.demo.take_if(|demo| demo.is_ended_by(&action))
            && !demo.is_taken_up(&action, self.table.game())
        {
            return;
        }
        let played = self.table.game().moves().len();
        self.demo.as_mut().map_or(&mut self.table, |demo| &mut demo.table).apply(action, clock);
        if self.table.game().moves().len() != played {
            self.unsettled = self.table.freshly_played().is_some();
        }
        let stands = |hint: &Hint| self.table.awaits_choice() && hint.game == *self.table.game();
        self.hint = self.hint.take().filter(stands);
    }

    pub fn apply(&mut self, action: CoachAction, analyses: &AnalysisCache, clock: Clock) {
        let players = self.table.players();
        match action {
            CoachAction::Hint => self.hint_further(analyses, clock),
            CoachAction::CloseHint => self.hint = None,
            CoachAction::Show { from, line, words } => {
                self.demo = Some(Demo::begin(*from, line, Some(words), players, clock));
            }
            CoachAction::PutBack => self.demo = None,
            CoachAction::Skip => self.play(TableAction::Skip, clock),
            CoachAction::TakeBack => self.play(TableAction::Undo, clock),
            CoachAction::PlayOn => self.unsettled = false,
        }
    }

    /// The words of a line being shown or of a hint, which come before the page's own.
    pub fn advice<A: From<CoachAction>>(&self, analyses: &AnalysisCache) -> Option<Advice<A>> {
        let hint = || Some(self.hint.as_ref()?.advice(&self.table, analyses));
        self.demo.as_ref().map(Demo::advice).or_else(hint)
    }

    /// The game that a hint needs to have studied.
    pub fn hinted(&self) -> Option<Game> {
        self.hint.as_ref().map(|hint| hint.game.clone())
    }

    pub fn offers_hint(&self) -> bool {
        self.table.allows_help() && self.table.awaits_choice()
    }

    /// Returns whether there was a line to put back.
    pub fn put_back(&mut self) -> bool {
        self.demo.take().is_some()
    }

    /// Puts back a line, or else closes a hint.
    pub fn escape(&mut self) {
        if !self.put_back() {
            self.hint = None;
        }
    }

    /// Stops showing anything but the position.
    pub fn stop_showing(&mut self) {
        (self.hint, self.demo) = (None, None);
        self.table.stop_showing();
    }

    fn hint_further(&mut self, analyses: &AnalysisCache, clock: Clock) {
        if !self.offers_hint() || self.demo.is_some() {
            return;
        }
        let game = self.table.game().clone();
        match (&mut self.hint, analyses.best(&game)) {
            (None, _) => self.hint = Some(Hint { game, names_house: false }),
            (Some(hint), _) if !hint.names_house => hint.names_house = true,
            (Some(_), Some(house)) => {
                self.demo = Some(Demo::begin(game, vec![house], None, self.table.players(), clock));
            }
            (Some(_), None) => {}
        }
    }
}
