//! "Show me" and the preview.

use super::advice::{Advice, CoachAction};
use crate::common::players::Players;
use crate::common::table::{Caption, Clock, Table, TableAction};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, House, Side};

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

    /// Whether `action` chooses a house after the whole line has been shown.
    pub fn is_ended_by(&self, action: &TableAction) -> bool {
        matches!(action, TableAction::Tap(_) | TableAction::Key(_))
            && self.table.game().moves().len() == self.from + self.line.len()
            && self.table.playback().is_none()
    }

    /// Whether `action` chooses the line's first house, and the line began where `game` stands.
    /// Any other house was chosen on a board that is not the real one.
    pub fn is_taken_up(&self, action: &TableAction, game: &Game) -> bool {
        let first = self.line[0];
        [TableAction::Tap(first), TableAction::Key(first.column())].contains(action)
            && game.moves() == &self.table.game().moves()[..self.from]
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
