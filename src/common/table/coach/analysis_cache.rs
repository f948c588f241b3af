//! The last few positions that were studied, and what can be said from them.

use super::advice::{Advice, CoachAction};
use super::messages;
use crate::common::players::Players;
use crate::common::text::Message;
use crate::engine::WrittenGame;
use crate::engine::coach::{Query, Reason, Study};
use crate::msg;
use crate::rules::{Game, House};

const KEPT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnalysisCache {
    studies: Vec<(Game, Study)>,
    /// No worker could start, so the page itself has estimated.
    pub unaided: bool,
}

impl AnalysisCache {
    pub fn note(&mut self, game: Game, study: Study) {
        self.studies.retain(|noted| noted.0 != game);
        self.studies.insert(0, (game, study));
        self.studies.truncate(KEPT);
    }

    /// It may be unfinished.
    pub fn study(&self, game: &Game) -> Option<&Study> {
        self.studies.iter().find(|noted| noted.0 == *game).map(|noted| &noted.1)
    }

    pub fn finished(&self, game: &Game) -> Option<&Study> {
        self.study(game).filter(|study| study.done)
    }

    /// What to ask the worker, unless `game` has been studied already.
    pub fn query(&self, game: &Game) -> Option<Query> {
        self.finished(game).is_none().then(|| Query::Study(WrittenGame::of(game)))
    }

    pub fn reason(&self, game: &Game, house: House) -> Option<Reason> {
        Reason::of(game, self.study(game)?, house)
    }

    pub fn best(&self, game: &Game) -> Option<House> {
        Some(self.finished(game)?.lines.first()?.house())
    }

    /// How sure the coach is.
    pub fn assurance(&self, proved: bool) -> Message {
        match (proved, self.unaided) {
            (true, _) => msg!("coach-proved"),
            (false, false) => msg!("coach-estimate"),
            (false, true) => msg!("coach-unaided"),
        }
    }

    /// The verdict on a house, with its reason and "Show me".
    pub fn explain<A: From<CoachAction>>(
        &self,
        game: &Game,
        house: Option<House>,
        players: &Players,
    ) -> Advice<A> {
        self.present(game, house.and_then(|house| self.reason(game, house)), players)
    }

    pub fn present<A: From<CoachAction>>(
        &self,
        game: &Game,
        reason: Option<Reason>,
        players: &Players,
    ) -> Advice<A> {
        let (Some(reason), Some(study)) = (reason, self.study(game)) else {
            return Advice::new(msg!("coach-looking"), None);
        };
        let caption = messages::why(&reason, players);
        let show = CoachAction::Show {
            from: Box::new(game.clone()),
            line: reason.line.iter().map(|played| played.house).collect(),
            words: caption.text.clone(),
        };
        let mut advice = Advice::new(messages::verdict(&reason, study, players), Some(caption));
        // A proof is the usual thing, and is not said under every sentence.
        advice.remarks.extend(reason.value.is_none().then(|| self.assurance(false)));
        advice.offer(msg!("show-me"), show)
    }

    /// The same for a move that is already on the board. Words about another house describe the
    /// board as it was, so only the house that was played is lit.
    pub fn explain_played<A: From<CoachAction>>(
        &self,
        before: &Game,
        house: House,
        players: &Players,
    ) -> Advice<A> {
        let mut advice = self.explain(before, Some(house), players);
        if let Some(caption) =
            advice.caption.as_mut().filter(|it| it.houses.first() != Some(&house))
        {
            caption.houses = vec![house];
        }
        advice
    }
}

/// The game as it was before its last move, and that move.
pub fn before_last_move(game: &Game) -> Option<(Game, House)> {
    let mut before = game.clone();
    before.undo().map(|house| (before, house))
}
