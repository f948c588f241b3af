//! What the keys do: the houses' letters, a clicker's buttons, and those that step through a move.

use super::{Action, App};
use crate::common::page::{Command, Dialog, TurningKeys};
use crate::common::table::{Click, Stride, TableAction};
use crate::rules::House;

/// In an embed these are left to scroll the host's page.
const SCROLLING: [&str; 5] = ["pagedown", "pageup", "arrowdown", "arrowup", " "];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Press {
    /// The browser's name for the key, in lower case.
    pub key: String,
    pub shift: bool,
}

impl Press {
    /// A Latin layout goes by the letter on the key. Any other has none to go by, and goes by the
    /// key's place.
    pub fn new(key: &str, code: &str, shift: bool) -> Press {
        let is_foreign = |c: char| c >= '\u{370}' && !('\u{1e00}'..='\u{1eff}').contains(&c);
        let unlettered = key.starts_with(is_foreign) || key == "Process";
        let key = code.strip_prefix("Key").filter(|_| unlettered).unwrap_or(key);
        Press { key: key.to_ascii_lowercase(), shift }
    }
}

impl App {
    /// `None` leaves the key to the browser.
    pub fn key_action(&self, press: &Press) -> Option<Action> {
        if self.blank {
            return Some(Action::Blank(false));
        }
        self.presenters_key(press).or_else(|| self.players_key(&press.key))
    }

    fn players_key(&self, key: &str) -> Option<Action> {
        self.page().table().filter(|_| self.stack.open_dialogs() == 0)?;
        let action = match (key, key.parse::<House>()) {
            (_, Ok(house)) => TableAction::Key(house.column()),
            ("w", _) => TableAction::PreviewRelay(None),
            ("r", _) => TableAction::ReadBoard,
            ("escape", _) => return Some(Action::Escape),
            _ => return None,
        };
        Some(action.into())
    }

    fn presenters_key(&self, Press { key, shift }: &Press) -> Option<Action> {
        let (page, projector) = (self.page(), self.cx.visit.options.projector);
        let (key, in_dialog) = (key.as_str(), self.stack.open_dialogs() > 0);
        let listens = match page.input().turning_keys {
            TurningKeys::OnAProjector => false,
            TurningKeys::Arrows => !in_dialog && ["arrowleft", "arrowright"].contains(&key),
            TurningKeys::Everywhere => !(self.cx.visit.is_embedded() && SCROLLING.contains(&key)),
        };
        if !projector && !listens {
            return None;
        }
        let sow = |action: TableAction| page.table().map(|_| action.into());
        let seek = |on, back| sow(TableAction::Seek(if *shift { back } else { on }));
        let open = |dialog: Dialog| Some(Command::OpenDialog(dialog).into());
        match key {
            "." if projector => Some(Action::Blank(true)),
            "b" if projector && (in_dialog || !page.input().awaits_choice) => {
                Some(Action::Blank(true))
            }
            // Other dialogs need these keys for their own controls.
            _ if in_dialog && !self.dialog_takes_clicks() => None,
            "pagedown" | "arrowright" | "arrowdown" | " " => {
                Some(Command::Click(Click::Next).into())
            }
            "pageup" | "arrowleft" | "arrowup" => Some(Command::Click(Click::Back).into()),
            _ if in_dialog => None,
            "p" => sow(TableAction::TogglePause),
            "s" => seek(Stride::SeedOn, Stride::SeedBack),
            "l" => seek(Stride::LapOn, Stride::LapBack),
            "g" => page.game().and(open(Dialog::Greeting)),
            "q" if projector => open(Dialog::JoinCode),
            "?" if projector => open(Dialog::Keys),
            _ => None,
        }
    }

    fn dialog_takes_clicks(&self) -> bool {
        match self.dialog() {
            Some(Dialog::Guess | Dialog::Greeting | Dialog::JoinCode | Dialog::Keys) => true,
            Some(_) => false,
            None => self.page().input().dialog_takes_clicks,
        }
    }
}
