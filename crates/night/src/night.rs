//! A night: its settings, its events, and the game on the screen.

use std::rc::Rc;

use super::event::{NightEvent, SCREEN, Sitting};
use super::state::NightState;
use ayo_rules::{Game, House, Rules};

/// A date in the visitor's own calendar, as days since 1 January 1970.
pub type Day = u32;

/// The game of the two who sit at the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScreenGame {
    pub game: Game,
    /// The moves that Redo would play, in order.
    pub undone: Vec<House>,
    /// South's and North's.
    pub names: [String; 2],
}

/// Random, and the same in every copy of a night. It is no secret.
pub type NightId = u64;

/// Keeps 48 of the bits, which any reader of JSON holds exactly.
pub fn night_id(random: u64) -> NightId {
    random >> 16
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Night {
    pub id: NightId,
    /// As typed, and perhaps empty.
    pub title: String,
    /// The day of its first result, or until then of its start.
    pub date: Option<Day>,
    pub rules: Rules,
    pub reminder: bool,
    /// Shared with the parts of the screen that are drawn again only when it changes.
    pub state: Rc<NightState>,
    /// After the sitting at which it began. It is kept once its result is entered, so that undoing
    /// the result brings the game back.
    pub screen: Option<(Sitting, ScreenGame)>,
}

impl Night {
    pub fn new(id: NightId) -> Night {
        Night { id, ..Night::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.state.players().next().is_none()
    }

    /// Keeps the title, the boards and the rules.
    pub fn next(&self, id: NightId) -> Night {
        let mut next = Night { title: self.title.clone(), rules: self.rules, ..Night::new(id) };
        next.record(NightEvent::SetBoards(self.state.boards()));
        if self.state.keeps_beginners_board() {
            next.record(NightEvent::KeepBeginnersBoard(true));
        }
        next
    }

    /// Returns whether it was taken. One that cannot happen now changes nothing.
    pub fn record(&mut self, event: NightEvent) -> bool {
        Rc::make_mut(&mut self.state).record(event).is_some()
    }

    /// Whether it holds all the other's events, and perhaps more.
    pub(super) fn continues(&self, other: &Night) -> bool {
        self.state.log().starts_with(other.state.log())
    }

    /// Becomes a later copy of itself, but keeps a game that is on the screen here.
    pub(super) fn catch_up_with(&mut self, later: Night) {
        let own = std::mem::replace(self, later).screen;
        let seated = self.state.first_sitting(SCREEN);
        self.screen = own.filter(|(sitting, _)| Some(*sitting) == seated).or(self.screen.take());
    }

    /// The game of the two who sit at the screen now, once they have begun it.
    pub fn screen_game(&self) -> Option<&ScreenGame> {
        let (sitting, game) = self.screen.as_ref()?;
        (Some(*sitting) == self.state.first_sitting(SCREEN)).then_some(game)
    }

    pub fn set_screen_game(&mut self, game: ScreenGame) {
        self.screen = self.state.first_sitting(SCREEN).map(|sitting| (sitting, game));
    }

    /// Whether a move has been made on the screen. Until then, the starter can be chosen again.
    pub fn is_playing(&self) -> bool {
        self.screen_game().is_some_and(|record| !record.game.moves().is_empty())
    }
}
