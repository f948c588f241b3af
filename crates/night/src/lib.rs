//! A games night: one queue feeding up to twelve boards, of which one may be the screen.
//!
//! A [`Night`] is a list of events, which replay to a [`NightState`]. Its [`Wall`] is the part that
//! the room may see. Nothing here reads a clock, draws a random number or words a sentence.

mod dated;
mod deed;
mod evening;
mod event;
mod hash;
mod merge;
mod names;
mod night;
mod regulars;
mod season;
mod shop;
mod spreadsheet;
mod state;
mod wall;

pub use dated::Dated;
pub use deed::{Deed, Undoable};
pub use evening::{Arrival, Evening, ListedName};
pub use event::{
    Boards, Id, KNOCKOUT_SIZES, MAX_BOARDS, MAX_NAME, MAX_PEOPLE, NightEvent, Pair, SCREEN,
    Sitting, Winner, is_on_phones,
};
pub use hash::{fixed_hash, fixed_id};
pub use merge::Tonight;
pub use names::{
    MAX_NAMES_FILE, NameColumn, NameList, NamesBox, NamesError, PendingNames, clean_name, folded,
    holds_a_list, likeness, may_be_several, unaccented,
};
pub use night::{
    ChangeDates, Day, Identity, Night, NightId, NightKey, NightSetting, PersonId, ScreenGame,
    night_id,
};
pub use regulars::{Identification, KnownPerson};
pub use season::{Season, SeasonRow};
pub use shop::{MAX_LOGO, MAX_SHOP_LINK, MAX_THANKS, Shop, ShopPart};
pub use spreadsheet::season_csv;
pub use state::{NightState, Removal, RemovalCause};
pub use wall::{
    GameResult, Happening, NightPhase, Person, PersonPlace, Ranking, Tally, Tie, Wall, WallSummary,
};
