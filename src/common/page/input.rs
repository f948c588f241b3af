//! What the keys, the clicker, Back and a paste do on a page.

use crate::common::table::Table;
use crate::rules::Rules;

/// Which keys mean next and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningKeys {
    OnAProjector,
    /// Left and Right do on any screen.
    Arrows,
    /// All of a presenter's keys do on any screen.
    Everywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub turning_keys: TurningKeys,
    /// A letter key would choose a house now.
    pub awaits_choice: bool,
    /// How many dialogs of its own lie open. Shared ones open above them.
    pub dialogs: usize,
    pub dialog_takes_clicks: bool,
    /// A pasted game goes to the page, and does not open another.
    pub takes_pastes: bool,
    /// Those under which pasted moves are read.
    pub rules: Option<Rules>,
}

impl Input {
    pub fn of(table: Option<&Table>) -> Input {
        Input {
            turning_keys: TurningKeys::OnAProjector,
            awaits_choice: table.is_some_and(Table::awaits_choice),
            dialogs: 0,
            dialog_takes_clicks: false,
            takes_pastes: false,
            rules: table.map(|table| table.game().rules()),
        }
    }
}
