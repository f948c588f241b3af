//! A game in words: its list of moves, and its result.

use super::Table;
use crate::rules::{Ending, House, Outcome, Side};
use crate::state::words::{count, sentence};

/// Who won and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub headline: String,
    pub reason: String,
    /// The near player's, then the far player's.
    pub scores: [Score; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub label: String,
    pub total: u8,
    /// "19 captured + 8 left in your row".
    pub sum: String,
}

/// A line of the move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    pub house: String,
    pub outcome: String,
    /// It has been undone, and Redo would play it.
    pub undone: bool,
}

impl Table {
    /// The result, once the last move has been shown.
    pub fn verdict(&self) -> Option<Verdict> {
        let finish = self.game.finish().filter(|_| self.playback.is_none())?;
        let headline = match finish.outcome() {
            Outcome::Win(side) => sentence(self.players.does(side, "win")),
            Outcome::Draw => "A draw".into(),
        };
        let score = |side: Side| {
            let (total, left) = (finish.position.store(side), finish.leftovers[side.index()]);
            let sum = match left {
                0 => format!("{total} captured"),
                _ => format!(
                    "{} captured + {left} left in {} row",
                    total - left,
                    self.players.possessive(side)
                ),
            };
            Score { label: self.players.label(side), total, sum }
        };
        let scores = [self.players.near, self.players.near.opponent()].map(score);
        Some(Verdict { headline, reason: self.ending_reason()?, scores })
    }

    pub(super) fn ending_reason(&self) -> Option<String> {
        let finish = self.game.finish()?;
        let stuck = finish.position.to_move();
        let last = self.game.positions()[self.game.moves().len()];
        let keep_rows = "Each player keeps the seeds in their own row.";
        Some(sentence(match (finish.ending, finish.outcome()) {
            (Ending::Majority, Outcome::Win(side)) => {
                format!(
                    "{} store holds more than half of the 48 seeds.",
                    self.players.possessive(side)
                )
            }
            (Ending::Majority, Outcome::Draw) => {
                "Each player has captured 24 seeds, exactly half.".into()
            }
            (Ending::Repetition, _) if self.game.rules().relays() => {
                "This position has come round again, so the seeds still circling count for nobody."
                    .into()
            }
            (Ending::Repetition, _) => format!("This position has come round again. {keep_rows}"),
            (Ending::NoMove, _) if last.row(stuck) == 0 => {
                format!(
                    "{} row is empty, so there is no move. {keep_rows}",
                    self.players.possessive(stuck)
                )
            }
            (Ending::NoMove, _) if self.game.rules().feeds() && last.row(stuck.opponent()) == 0 => {
                format!(
                    "{} cannot feed the empty row, so there is no move. {keep_rows}",
                    self.players.name(stuck)
                )
            }
            (Ending::NoMove, _) => {
                format!("{} only moves are endless. {keep_rows}", self.players.possessive(stuck))
            }
        }))
    }

    /// Every move, those that were undone included.
    pub fn move_list(&self) -> Vec<MoveEntry> {
        let mut position = self.game.start();
        let line = self.game.moves().iter().copied().chain(self.undone());
        let entry = |(index, house): (usize, House)| {
            let sown = self.game.rules().sow(&position, house).ok()?;
            position = sown.after;
            let outcome = match sown.captured {
                0 => count(sown.laps, "lap"),
                seeds => format!("{}, {seeds} captured", count(sown.laps, "lap")),
            };
            let undone = index >= self.game.moves().len();
            Some(MoveEntry { house: sentence(self.players.house(house)), outcome, undone })
        };
        line.enumerate().map_while(entry).collect()
    }
}
