//! What the night's screen says.

use super::evening::{Evening, Played};
use super::event::{Id, SCREEN};
use crate::rules::Rules;

/// "Board 3".
pub fn board_title(board: usize) -> String {
    if board == SCREEN { "The screen".into() } else { format!("Board {board}") }
}

/// The rules in a few lines, each with its heading, for people who have already learnt them.
pub fn reminder(rules: Rules) -> &'static [(&'static str, &'static str)] {
    const SOW: (&str, &str) = ("Sow", "one of your houses, anticlockwise.");
    const RELAY: (&str, &str) = ("Keep going", "if the last seed falls among others.");
    const CAPTURE: (&str, &str) =
        ("Capture", "if it falls in your own empty house, facing seeds: take them and it.");
    const TWOS_AND_THREES: (&str, &str) =
        ("Capture", "if the last seed makes 2 or 3 on their side, with the 2s and 3s just before.");
    const SKIP_AND_FEED: (&str, &str) = ("Skip", "the house you scooped. Feed an empty row.");
    const WIN: (&str, &str) = ("Win", "with 25 seeds.");
    match rules {
        Rules::Ayo => &[SOW, RELAY, CAPTURE, WIN],
        Rules::Ayoayo => &[SOW, RELAY, CAPTURE, SKIP_AND_FEED, WIN],
        Rules::Oware => &[SOW, TWOS_AND_THREES, SKIP_AND_FEED, WIN],
    }
}

impl Evening {
    /// "Ada beat Bola".
    pub fn summary(&self, game: &Played) -> String {
        match game.winner.order(game.pair) {
            Some([winner, loser]) => format!("{} beat {}", self.name(winner), self.name(loser)),
            None => format!("{} drew with {}", self.name(game.pair[0]), self.name(game.pair[1])),
        }
    }

    /// The last result, and who should sit down because of it.
    pub fn news(&self) -> String {
        let Some(game) = self.games().last() else {
            return "Winner stays on. Choose a board to enter its result.".into();
        };
        let seated = self.pair(game.board).into_iter().flatten();
        let called: Vec<&str> = seated
            .filter(|person| !game.pair.contains(person))
            .map(|person| self.name(person))
            .collect();
        let (summary, board) = (self.summary(game), board_title(game.board));
        if called.is_empty() {
            format!("{board}: {summary}.")
        } else {
            format!("{board}: {summary}. {}, take your seat.", called.join(" and "))
        }
    }

    /// Whoever the last result crowned.
    pub fn newly_crowned(&self) -> Option<Id> {
        let game = self.games().last().filter(|game| game.crowned)?;
        Some(game.winner.order(game.pair)?[0])
    }

    pub fn whereabouts(&self, person: Id) -> String {
        match (self.board_of(person), self.queue().iter().position(|&waiting| waiting == person)) {
            (Some(board), _) => board_title(board),
            (_, Some(place)) => format!("Number {} in the queue", place + 1),
            _ => "Has left".into(),
        }
    }
}
