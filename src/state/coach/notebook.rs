//! The last few positions that were studied, and what can be said from them.

use std::rc::Rc;

use super::panel::Panel;
use super::{CoachAction, wording};
use crate::engine::coach::{Reason, Study};
use crate::rules::{Game, House};
use crate::state::players::Players;
use crate::state::table::Caption;
use crate::state::words::sentence;

const KEPT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notebook {
    studies: Vec<Rc<(Game, Study)>>,
    /// No worker could start, so the page itself has estimated.
    pub unaided: bool,
}

impl Notebook {
    pub fn note(&mut self, game: Game, study: Study) {
        self.studies.retain(|noted| noted.0 != game);
        self.studies.insert(0, Rc::new((game, study)));
        self.studies.truncate(KEPT);
    }

    /// It may be unfinished.
    pub fn study(&self, game: &Game) -> Option<&Study> {
        self.studies.iter().find(|noted| noted.0 == *game).map(|noted| &noted.1)
    }

    pub fn finished(&self, game: &Game) -> Option<&Study> {
        self.study(game).filter(|study| study.done)
    }

    pub fn reason(&self, game: &Game, house: House) -> Option<Reason> {
        Reason::of(game, self.study(game)?, house)
    }

    pub fn best(&self, game: &Game) -> Option<House> {
        Some(self.finished(game)?.lines.first()?.house())
    }

    /// How sure the coach is.
    pub fn assurance(&self, proved: bool) -> &'static str {
        match (proved, self.unaided) {
            (true, _) => "Proved, with best play on both sides.",
            (false, false) => "An estimate, not a proof.",
            (false, true) => "Only an estimate: the coach cannot think in the background here.",
        }
    }

    /// The verdict on a house, with its reason and "Show me".
    pub fn explain(&self, game: &Game, house: Option<House>, players: &Players) -> Panel {
        self.present(game, house.and_then(|house| self.reason(game, house)), players)
    }

    /// The same for a puzzle's wrong move, where the right one must not be given away.
    pub fn explain_without_telling(
        &self,
        game: &Game,
        house: Option<House>,
        players: &Players,
    ) -> Panel {
        let reason =
            house.zip(self.study(game)).and_then(|(it, study)| Reason::alone(game, study, it));
        let worth = reason.as_ref().map(|reason| {
            let worth = reason.value.map_or("is not proved to win", wording::verb);
            sentence(format!("{} {worth}", players.house(reason.house)))
        });
        let panel = self.present(game, reason, players);
        Panel { headline: worth.unwrap_or(panel.headline), ..panel }
    }

    fn present(&self, game: &Game, reason: Option<Reason>, players: &Players) -> Panel {
        let (Some(reason), Some(study)) = (reason, self.study(game)) else {
            return Panel::new("The coach is looking…".into(), Caption::default());
        };
        let caption = wording::why(&reason, players);
        let show = CoachAction::Show {
            from: Box::new(game.clone()),
            line: reason.line.iter().map(|played| played.house).collect(),
            words: caption.text.clone(),
        };
        let mut panel = Panel::new(wording::verdict(&reason, study, players), caption);
        panel.remark = self.assurance(reason.value.is_some()).into();
        panel.offer("Show me", show)
    }
}

/// The game as it was before its last move, and that move.
pub fn before_last_move(game: &Game) -> Option<(Game, House)> {
    let mut before = game.clone();
    before.undo().map(|house| (before, house))
}
