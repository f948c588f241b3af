//! "Show me" and the preview.

use super::{CoachAction, Panel};
use crate::rules::{Game, House};
use crate::state::table::{Caption, Clock, Table};

/// A line being shown, while the real board waits.
#[derive(Clone, Debug, PartialEq)]
pub struct Showing {
    pub table: Table,
    line: Vec<House>,
    /// The moves that were played before the line.
    from: usize,
    words: String,
}

impl Showing {
    pub fn begin(
        game: Game,
        line: Vec<House>,
        words: String,
        real: &Table,
        clock: Clock,
    ) -> Showing {
        let from = game.moves().len();
        let mut table = Table::watched(game, real.players().clone());
        table.cue(&line);
        table.wait_a_moment(clock);
        Showing { table, line, from, words }
    }

    /// With no words of its own, it has the table's caption.
    pub fn panel(&self) -> Panel {
        let shown = (self.table.game().moves().len() - self.from).max(1);
        let house = self.table.players().house(self.line[shown - 1]);
        let headline = match self.line.len() {
            1 => format!("A preview of {house}"),
            all => format!("{shown} of {all}: {house}"),
        };
        let mut caption = Caption::new(self.words.clone(), &[self.line[shown - 1]]);
        if self.words.is_empty() && self.table.freshly_played().is_some() {
            caption = self.table.caption();
        }
        let panel = Panel::new(headline, caption).urge("Put it back", CoachAction::PutBack);
        if self.table.playback().is_some() { panel.offer("Skip", CoachAction::Skip) } else { panel }
    }
}
