//! Stepping through a game, with a verdict on every move.

use std::rc::Rc;

use super::notebook::before_last_move;
use super::{CoachAction, Notebook, Panel};
use crate::engine::coach::Standing;
use crate::rules::Game;
use crate::state::players::Players;
use crate::state::table::{Caption, Clock, Table};
use crate::state::words::count;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub game: Rc<Game>,
    pub table: Table,
    /// One for each position, once the first answer has come.
    pub standings: Vec<Standing>,
    pub done: bool,
}

impl Review {
    pub fn new(game: Game, players: Players, at: usize) -> Review {
        let mut table = Table::watched(game.clone(), players);
        table.go_to(at);
        Review { game: Rc::new(game), table, standings: Vec::new(), done: false }
    }

    /// How many moves are on the board.
    pub fn at(&self) -> usize {
        self.table.game().moves().len()
    }

    /// Where the review has got to, for those who cannot see the chart.
    pub fn place(&self) -> String {
        let key = if self.turning_points().contains(&self.at()) { ", a key move" } else { "" };
        format!("Move {} of {}{key}", self.at(), self.game.moves().len())
    }

    /// Sows the next move, if there is one.
    pub fn step(&mut self, clock: Clock) {
        if let Some(&house) = self.game.moves().get(self.at()) {
            self.table.play(house, clock);
        }
    }

    /// The numbers, from 1, of the moves that changed the result. Guesses wait for the last proof.
    pub fn turning_points(&self) -> Vec<usize> {
        let known = |pair: &[Standing]| self.done || pair.iter().all(|it| it.value.is_some());
        let pairs = (1..).zip(self.standings.windows(2));
        pairs.filter(|(_, pair)| known(pair) && pair[0].slips_to(&pair[1])).map(|it| it.0).collect()
    }

    /// The game from just before this move, or just after it if it was the computer's.
    pub fn retry(&self) -> Table {
        let players = Players { remote: false, ..self.table.players().clone() };
        let own = self.table.game().moves().last().is_some_and(|it| !players.is_away(it.owner()));
        let mut table = Table::new(Game::clone(&self.game), players);
        table.go_to(self.at() - usize::from(own));
        table
    }

    pub fn panel(&self, notebook: &Notebook) -> Panel {
        let turning_points = self.turning_points();
        let mut panel = match before_last_move(self.table.game()) {
            Some((before, house)) => notebook.explain(&before, Some(house), self.table.players()),
            None => self.summary(turning_points.len(), notebook),
        };
        // Words about another house describe the board as it was before this move.
        if panel.caption.houses.first() != self.table.game().moves().last() {
            panel.caption.houses.clear();
        }
        // It follows "Show me", so that a second press of "Next key move" never lands on it.
        if turning_points.contains(&self.at()) && !panel.offers.is_empty() {
            panel = panel.offer("Try again from here", CoachAction::Retry);
        }
        match turning_points.into_iter().find(|&number| number > self.at()) {
            Some(next) => panel.urge("Next key move", CoachAction::Seek(next)),
            None => panel,
        }
    }

    fn summary(&self, turning_points: usize, notebook: &Notebook) -> Panel {
        let proved = self.standings.iter().all(|standing| standing.value.is_some());
        let moves = match turning_points {
            0 => "No move".into(),
            number => count(number as u32, "move"),
        };
        let headline = match (self.done, proved) {
            (false, _) => "The coach is going through the game…".into(),
            (true, true) => format!("{moves} changed the result"),
            (true, false) => format!("{moves} seemed to turn the game"),
        };
        let text = "Step through the game, or choose a move on the chart. Diamonds mark key moves.";
        let remark = if self.done { notebook.assurance(proved) } else { "" };
        Panel { remark: remark.into(), ..Panel::new(headline, Caption::new(text.into(), &[])) }
    }
}
