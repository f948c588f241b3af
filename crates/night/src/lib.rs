//! A games night: one queue feeding up to twelve boards, of which one may be the screen.
//!
//! A [`Night`] is a list of events, which replay to a [`NightState`]. Its [`Wall`] is the part that
//! the room may see. Nothing here reads a clock, draws a random number or words a sentence.

mod event;
mod import;
mod names;
mod night;
mod rename;
mod season;
mod spreadsheet;
mod state;
mod wall;

pub use event::{
    Boards, Id, KNOCKOUT_SIZES, MAX_BOARDS, MAX_NAME, MAX_PEOPLE, NightEvent, Pair, SCREEN,
    Sitting, Winner, is_on_phones,
};
pub use import::Imported;
pub use names::{
    MAX_NAMES_FILE, NameColumn, NameList, NamesBox, NamesError, PendingNames, clean_name, folded,
    may_be_several, unaccented,
};
pub use night::{Day, Night, NightId, ScreenGame, night_id};
pub use season::{Season, SeasonRow};
pub use spreadsheet::season_csv;
pub use state::NightState;
pub use wall::{
    GameResult, Happening, NightPhase, Person, PersonPlace, Ranking, Tally, Tie, Wall, WallSummary,
};
