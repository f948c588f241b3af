//! A games night: one queue feeding up to twelve boards, of which one may be the screen.

mod state;
mod event;
mod file;
mod messages;
mod names;
mod rename;
mod save;
mod season;
mod spreadsheet;
mod story;

pub use state::{GameResult, NightState, NightPhase, Person, Ranking, Tally, Tie};
pub use event::{
    Boards, Id, KNOCKOUT_SIZES, MAX_BOARDS, MAX_PEOPLE, NightEvent, Pair, SCREEN, Sitting, Winner,
    is_on_phones,
};
pub use file::{NightFile, NightFileError};
pub use messages::{board_title, reminder, round_title};
pub use names::{
    MAX_NAMES_FILE, NameColumn, NameList, NamesBox, NamesError, PendingNames, clean_name, folded,
    unaccented,
};
pub use save::{Night, NightId, night_id};
pub use season::{Season, SeasonRow};
pub use spreadsheet::season_csv;
pub use story::{Honour, Story};
