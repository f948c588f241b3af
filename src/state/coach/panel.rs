//! What the coach shows beneath the board, and on it.

use super::CoachAction;
use crate::engine::coach::Line;
use crate::rules::{House, SEEDS};
use crate::state::table::{Caption, Table};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub headline: String,
    pub caption: Caption,
    pub remark: String,
    pub offers: Vec<Offer>,
    pub badges: Vec<Badge>,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: &'static str,
    pub action: CoachAction,
    /// It is the obvious next step, and what a clicker presses.
    pub primary: bool,
}

/// A word on a house.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub house: House,
    pub text: String,
    /// `win`, `draw`, `loss` or `guess`.
    pub kind: &'static str,
}

impl Badge {
    pub fn of(line: &Line) -> Badge {
        let (text, kind) = match (line.value, line.estimate) {
            (Some(value), _) => (value.name().into(), value.name()),
            (None, lead) if lead.unsigned_abs() == SEEDS => {
                (if lead > 0 { "good?" } else { "bad?" }.into(), "guess")
            }
            (None, lead @ 1..) => (format!("+{lead}?"), "guess"),
            (None, lead) => (format!("{lead}?").replace('-', "–"), "guess"),
        };
        Badge { house: line.house(), text, kind }
    }
}

impl Panel {
    pub fn new(headline: String, caption: Caption) -> Panel {
        Panel { headline, caption, ..Panel::default() }
    }

    /// The table's own commentary.
    pub fn of_table(table: &Table) -> Panel {
        match table.verdict() {
            Some(verdict) => Panel::new(verdict.headline, Caption::new(verdict.reason, &[])),
            None if table.playback().is_some() => {
                Panel::new(table.headline(), table.caption()).offer("Skip", CoachAction::Skip)
            }
            None => Panel::new(table.headline(), table.caption()),
        }
    }

    pub fn offer(mut self, label: &'static str, action: CoachAction) -> Panel {
        self.offers.push(Offer { label, action, primary: false });
        self
    }

    /// The next step comes first, so that it keeps its place and the focus from one panel to the next.
    pub fn urge(mut self, label: &'static str, action: CoachAction) -> Panel {
        self.offers.insert(0, Offer { label, action, primary: true });
        self
    }
}
