//! A games night: one queue feeding up to twelve boards, of which one may be this screen.

mod evening;
mod event;
mod exhibition;
mod names;
mod save;
mod standings;
mod wording;

pub use evening::{Evening, Person, Played};
pub use event::{Boards, Event, Id, MAX_BOARDS, Pair, SCREEN, Winner};
pub use exhibition::Exhibition;
pub use names::{MAX_PEOPLE, NameList, NamesError, folded};
pub use save::SavedNight;
pub use standings::{Record, Standing};
pub use wording::{board_title, reminder};

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::players::Players;
use super::table::Table;
use super::trail::{Dialog, Screen, Trail};
use crate::rules::{Game, Outcome, Position, Rules, Side};

/// What the night's screen is asked to show. Until the start it shows the welcome regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    Boards,
    Game,
    Welcome,
}

/// The night's dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Names,
    Setup,
    Result(usize),
    Standings,
    Person(Id),
    Correct(usize),
    NewNight,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NightAction {
    SetTitle(String),
    SetRules(Rules),
    ShowReminder(bool),
    /// Records this and leaves the dialog open.
    Record(Event),
    /// Records these and closes the dialog.
    Confirm(Vec<Event>),
    /// Names the pair, so that it is dropped if another tab has reseated the board.
    Finish {
        board: usize,
        pair: Pair,
        winner: Winner,
    },
    UndoResult,
    /// Starts a game on the screen, where whoever sat down first is South.
    PlayOnScreen {
        starter: Side,
    },
    NewNight,
    /// Another tab has changed the night to this.
    Adopt(Box<Night>),
}

#[derive(Clone, Debug, PartialEq)]
struct ScreenGame {
    sitting: Sitting,
    table: Table,
}

/// The two at the screen, and how many games it had seen before theirs.
type Sitting = [usize; 3];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Night {
    /// As typed, and perhaps empty.
    pub title: String,
    pub rules: Rules,
    pub reminder: bool,
    /// Shared, because the app's state is copied for every beat of a sowing.
    pub evening: Rc<Evening>,
    /// The result that was just taken back.
    pub undone: Option<Played>,
    /// Kept after its result is entered, so that undoing the result brings the game back.
    screen: Option<ScreenGame>,
}

impl Night {
    pub fn apply(&mut self, action: NightAction, trail: &mut Trail) {
        match action {
            NightAction::SetTitle(title) => self.title = title,
            NightAction::SetRules(rules) => self.rules = rules,
            NightAction::ShowReminder(shown) => self.reminder = shown,
            NightAction::Record(event) => self.record(event),
            NightAction::Confirm(events) => {
                events.into_iter().for_each(|event| self.record(event));
                trail.close();
                // Someone has given up their seat, so there is no result to ask for.
                if matches!(trail.dialog(), Some(Dialog::Night(Panel::Result(_)))) {
                    trail.close();
                }
            }
            NightAction::Finish { board, pair, winner } => {
                if self.evening.pair(board) == Some(pair) {
                    self.record(Event::Result { board, winner });
                }
                trail.close_all();
            }
            NightAction::UndoResult => self.undone = Rc::make_mut(&mut self.evening).undo_result(),
            NightAction::PlayOnScreen { starter } => {
                self.screen = self.new_game(starter);
                trail.go(Screen::Night(View::Game));
            }
            NightAction::NewNight => {
                let boards = self.evening.boards();
                *self = Night { rules: self.rules, ..Night::default() };
                self.record(Event::SetBoards(boards));
                trail.go(Screen::Night(View::Boards));
            }
            NightAction::Adopt(night) => {
                // These speak of a pair, a person or a game that may be there no longer.
                let particular = matches!(
                    trail.dialog(),
                    Some(Dialog::Night(Panel::Result(_) | Panel::Person(_) | Panel::Correct(_)))
                );
                if particular && night.evening != self.evening {
                    trail.close_all();
                }
                *self = *night;
            }
        }
        if trail.screen() == Screen::Night(View::Game) && self.table().is_none() {
            trail.go(Screen::Night(View::Boards));
        }
    }

    pub fn heading(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Games night")
    }

    /// The game of the two who sit at the screen now, once they have begun it.
    pub fn table(&self) -> Option<&Table> {
        self.screen
            .as_ref()
            .filter(|game| Some(game.sitting) == self.sitting())
            .map(|game| &game.table)
    }

    /// Whether a move has been made on the screen. Until then, the starter can be chosen again.
    pub fn is_playing(&self) -> bool {
        self.table().is_some_and(|table| !table.game().moves().is_empty())
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.table()?;
        self.screen.as_mut().map(|game| &mut game.table)
    }

    /// The action that enters the result of the game on the screen, once it is over.
    pub fn screen_result(&self) -> Option<NightAction> {
        let winner = match self.table()?.game().finish()?.outcome() {
            Outcome::Win(Side::South) => Winner::First,
            Outcome::Win(Side::North) => Winner::Second,
            Outcome::Draw => Winner::Neither,
        };
        Some(NightAction::Finish { board: SCREEN, pair: self.evening.pair(SCREEN)?, winner })
    }

    fn record(&mut self, event: Event) {
        self.undone = None;
        Rc::make_mut(&mut self.evening).record(event);
    }

    fn sitting(&self) -> Option<Sitting> {
        let [first, second] = self.evening.pair(SCREEN)?;
        Some([
            first,
            second,
            self.evening.games().iter().filter(|game| game.board == SCREEN).count(),
        ])
    }

    fn new_game(&self, starter: Side) -> Option<ScreenGame> {
        let names = self.evening.pair(SCREEN)?.map(|person| self.evening.name(person).to_owned());
        let game = Game::new(self.rules, Position::start(starter));
        let table = Table::new(game, Players { names, ..Default::default() });
        Some(ScreenGame { sitting: self.sitting()?, table })
    }
}
