//! The warning that stops a game after a slip that a beginner could have seen.

use super::CoachedTable;
use super::advice::{Advice, CoachAction};
use super::analysis_cache::{AnalysisCache, before_last_move};
use crate::common::players::Seat;
use crate::engine::coach::Reason;
use crate::msg;
use crate::rules::{Game, House};

impl CoachedTable {
    /// Whether the answer to the last move must wait until the player has decided.
    pub fn is_held(&self, analyses: &AnalysisCache) -> bool {
        self.demo.is_none() && self.table.playback().is_none() && self.doubt(analyses).is_some()
    }

    /// Whether the last move has drawn a warning, or still may.
    pub fn is_in_doubt(&self, analyses: &AnalysisCache) -> bool {
        self.doubt(analyses).is_some()
    }

    /// Takes up a warning that was standing when the game was stored.
    pub fn resume_warning(&mut self, warned: bool) {
        self.unsettled = warned;
    }

    /// The game that a warning needs to have studied. Studying while the player thinks means that
    /// it is ready in time.
    pub fn watched(&self, analyses: &AnalysisCache) -> Option<Game> {
        let doubt = self.doubt(analyses).map(|(before, _)| before);
        doubt.or_else(|| self.offers_hint().then(|| self.table.game().clone()))
    }

    pub fn warning<A: From<CoachAction>>(&self, analyses: &AnalysisCache) -> Option<Advice<A>> {
        let (before, house) = self.doubt(analyses).filter(|_| self.table.playback().is_none())?;
        analyses.finished(&before)?;
        let players = self.table.players();
        // A beginner needs the seeds at stake, not the theory.
        let advice = Advice {
            headline: msg!("warning", house = players.house(house)),
            remarks: Vec::new(),
            ..analyses.explain_played(&before, house, players)
        };
        let advice = advice.urge(msg!("warning-take-back"), CoachAction::TakeBack);
        Some(advice.offer(msg!("play-on"), CoachAction::PlayOn))
    }

    /// The move just made and the game before it, if it is a slip or may prove to be one.
    fn doubt(&self, analyses: &AnalysisCache) -> Option<(Game, House)> {
        let game = Some(self.table.game()).filter(|it| self.unsettled && it.finish().is_none())?;
        let (before, house) = before_last_move(game)?;
        let doubtful = self.table.allows_help()
            && self.table.players().seat(house.owner()) == Seat::Here
            && analyses
                .reason(&before, house)
                .map_or_else(|| Reason::may_be_plain_slip(&before, house), |it| it.plain_slip);
        doubtful.then_some((before, house))
    }
}
