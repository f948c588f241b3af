//! Writes a record as Aualé does: its eight tags in its order, and lines of under 80 characters.

use std::fmt::{self, Display, Formatter};

use super::{Record, UNKNOWN};
use crate::common::table::EarlyEnd;
use crate::rules::{Position, Side};

const LONGEST_LINE: usize = 79;

/// Aualé has no early ends, so these come from chess. Nobody captures one seed, so none is a score.
pub(super) const SOUTH_WON: &str = "1-0";
pub(super) const NORTH_WON: &str = "0-1";
pub(super) const DRAWN: &str = "1/2-1/2";
pub(super) const OUT_OF_TIME: &str = "time forfeit";

impl Display for Record {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags() {
            let value = value.replace('\\', r"\\").replace('"', r#"\""#);
            writeln!(out, "[{name} \"{}\"]", if value.is_empty() { UNKNOWN } else { &value })?;
        }
        let mut length = 0;
        for word in self.words() {
            let fits = length > 0 && length + 1 + word.len() <= LONGEST_LINE;
            length = if fits { length + 1 + word.len() } else { word.len() };
            write!(out, "{}{word}", if fits { ' ' } else { '\n' })?;
        }
        if length > 0 { writeln!(out) } else { Ok(()) }
    }
}

impl Record {
    fn tags(&self) -> Vec<(&'static str, String)> {
        let ([south, north], start) = (self.names.clone(), self.game.start());
        let mut tags = vec![
            ("Variant", "Oware Abapa".into()),
            ("Event", String::new()),
            ("Site", String::new()),
            ("Date", self.date.map(|date| date.to_string()).unwrap_or_default()),
            ("Round", String::new()),
            ("South", south),
            ("North", north),
            ("Result", self.result().unwrap_or("*".into())),
        ];
        // Without it, Aualé has South start.
        if start != Position::default() || self.game.moves().is_empty() {
            tags.push(("FEN", start.to_string()));
        }
        if let Some(EarlyEnd::OutOfTime { .. }) = self.early_end {
            tags.push(("Termination", OUT_OF_TIME.into()));
        }
        tags
    }

    fn result(&self) -> Option<String> {
        let [south, north] = self.game.position().stores();
        Some(match self.early_end {
            None => return self.game.finish().map(|_| format!("{south}-{north}")),
            Some(EarlyEnd::AgreedDraw) => DRAWN.into(),
            Some(EarlyEnd::Resignation { winner } | EarlyEnd::OutOfTime { winner }) => {
                if winner == Side::South { SOUTH_WON } else { NORTH_WON }.into()
            }
        })
    }

    /// The last move's count includes any seeds that its player gathers at the end.
    fn words(&self) -> Vec<String> {
        let (moves, positions, mut words) = (self.game.moves(), self.game.positions(), Vec::new());
        for (index, house) in moves.iter().enumerate() {
            if index % 2 == 0 {
                words.push(format!("{}.", index / 2 + 1));
            }
            let after =
                if index + 1 == moves.len() { self.game.position() } else { positions[index + 1] };
            words.push(match after.store(house.owner()) - positions[index].store(house.owner()) {
                0 => house.to_string(),
                seeds => format!("{house}+{seeds}"),
            });
        }
        words.extend(self.result());
        words
    }
}
