//! A hint: first a nudge, then the house, then a preview of the move.

use super::{CoachAction, Notebook, Panel, wording};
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
                    .urge("Which house?", CoachAction::Hint)
            }
            Some((reason, _)) if reason.line.len() == 1 => {
                let explained = notebook.explain(game, best, table.players());
                Panel { offers: Vec::new(), ..explained }.urge("Preview", CoachAction::Hint)
            }
            Some(_) => {
                notebook.explain(game, best, table.players()).urge("Preview", CoachAction::Hint)
            }
            None => notebook.explain(game, None, table.players()),
        };
        if table.caption().refusal {
            panel.caption = table.caption();
        }
        panel.offer("Close", CoachAction::CloseHint)
    }
}
