//! A hint: first a nudge, then the house, then a preview of the move.

use super::{Badge, CoachAction, Notebook, Panel, wording};
use crate::rules::Game;
use crate::state::table::{Caption, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// It lapses when the game moves on.
    pub game: Game,
    pub names_house: bool,
}

impl Hint {
    pub fn panel(&self, table: &Table, notebook: &Notebook) -> Panel {
        let (game, best) = (&self.game, notebook.best(&self.game));
        let reason = best.and_then(|house| notebook.reason(game, house));
        let mut panel = match reason.zip(notebook.study(game)) {
            Some((reason, study)) if !self.names_house => {
                Panel::new("Hint".into(), Caption::new(wording::nudge(&reason, study), &[]))
            }
            Some((reason, study)) => {
                let mut panel = notebook.explain(game, best, table.players());
                // The preview is all that there is to show of one move.
                panel.offers.retain(|_| reason.line.len() > 1);
                panel.badges.push(Badge::of(&study.lines[0]));
                panel
            }
            None => notebook.explain(game, None, table.players()),
        };
        if table.caption().refusal {
            panel.caption = table.caption();
        }
        let next = if self.names_house { "Preview" } else { "Which house?" };
        panel.urge(next, CoachAction::Hint).offer("Close", CoachAction::CloseHint)
    }
}
