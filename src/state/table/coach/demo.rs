//! "Show me" and the preview.

use super::advice::{Advice, CoachAction};
use crate::msg;
use crate::rules::{Game, House, Side};
use crate::state::players::Players;
use crate::state::table::{Caption, Clock, Table};
use crate::state::text::Message;

/// A line being shown, while the real board waits.
#[derive(Clone, Debug, PartialEq)]
pub struct Demo {
    pub table: Table,
    line: Vec<House>,
    /// The moves that were played before the line.
    from: usize,
    /// Without any, it has the table's caption.
    words: Option<Message>,
}

impl Demo {
    pub fn begin(
        game: Game,
        line: Vec<House>,
        words: Option<Message>,
        players: &Players,
        clock: Clock,
    ) -> Demo {
        let from = game.moves().len();
        let mut table = Table::new(game, players.clone()).scripted(&Side::BOTH);
        table.cue(&line, clock);
        Demo { table, line, from, words }
    }

    pub fn advice<A: From<CoachAction>>(&self) -> Advice<A> {
        let shown = (self.table.game().moves().len() - self.from).max(1);
        let house = self.line[shown - 1];
        let named = self.table.players().house(house);
        let headline = msg!("coach-line", house = named, number = shown, moves = self.line.len());
        let caption = match &self.words {
            Some(words) => Some(Caption::new(words.clone(), &[house])),
            None => self.table.freshly_played().and(self.table.caption()),
        };
        let advice = Advice::new(headline, caption);
        advice.urge(msg!("coach-put-back"), CoachAction::PutBack).skippable(&self.table)
    }
}
