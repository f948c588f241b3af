//! A hint: first a nudge, then the house, then a preview of the move.

use super::advice::{Advice, CoachAction};
use super::analysis_cache::AnalysisCache;
use super::messages;
use crate::common::table::{Caption, Table};
use crate::msg;
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// It lapses when the game moves on.
    pub game: Game,
    pub names_house: bool,
}

impl Hint {
    pub fn advice<A: From<CoachAction>>(
        &self,
        table: &Table,
        analyses: &AnalysisCache,
    ) -> Advice<A> {
        let (game, best) = (&self.game, analyses.best(&self.game));
        let reason = best.and_then(|house| analyses.reason(game, house));
        let advice = match reason.zip(analyses.study(game)) {
            Some((reason, study)) if !self.names_house => {
                Advice::new(msg!("hint"), Some(Caption::new(messages::nudge(&reason, study), &[])))
            }
            Some((reason, _)) => {
                let mut advice = analyses.explain(game, best, table.players());
                // The preview is all that there is to show of one move.
                advice.offers.retain(|_| reason.line.len() > 1);
                advice
            }
            None => analyses.explain(game, None, table.players()),
        };
        let next = if self.names_house { msg!("hint-preview") } else { msg!("hint-which") };
        let advice = advice.unless_refused(table).urge(next, CoachAction::Hint);
        advice.offer(msg!("close"), CoachAction::CloseHint)
    }
}
