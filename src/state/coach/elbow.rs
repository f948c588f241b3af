//! The coach at your elbow, who stops the game after a slip that a beginner could have seen.

use super::notebook::before_last_move;
use super::{CoachAction, Notebook, Panel};
use crate::engine::coach::Reason;
use crate::rules::{Game, House};
use crate::state::Millis;
use crate::state::table::Table;
use crate::state::words::sentence;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Elbow {
    pub on: bool,
    /// The game whose last move the player has chosen to keep.
    pub kept: Option<Game>,
    /// The computer's cue to move, if it came while the game was stopped.
    pub held: Option<Millis>,
}

impl Elbow {
    /// The move just made and the game before it, if it is a slip or may prove to be one.
    pub fn doubt(&self, table: &Table, notebook: &Notebook) -> Option<(Game, House)> {
        let game = table.freshly_played().filter(|game| self.on && game.finish().is_none())?;
        let (before, house) = before_last_move(game)?;
        let doubtful = self.kept.as_ref() != Some(game)
            && !table.players().is_away(house.owner())
            && notebook
                .reason(&before, house)
                .map_or_else(|| Reason::may_be_plain_slip(&before, house), |it| it.plain_slip);
        doubtful.then_some((before, house))
    }

    pub fn panel(&self, table: &Table, notebook: &Notebook) -> Option<Panel> {
        let (before, house) = self.doubt(table, notebook).filter(|_| table.playback().is_none())?;
        notebook.finished(&before)?;
        // A beginner needs the seeds at stake, not the theory.
        let panel = Panel {
            headline: sentence(format!("{} looks costly", table.players().house(house))),
            remark: String::new(),
            ..notebook.explain(&before, Some(house), table.players())
        };
        Some(
            panel.urge("Take it back", CoachAction::TakeBack).offer("Play on", CoachAction::PlayOn),
        )
    }
}
