//! A game in words: its list of moves, and its result.

use super::{GameRecord, Table};
use crate::common::players::Players;
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Ending, Game, House, Outcome, SEEDS, Side};

/// Who won and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Option<Side>,
    pub headline: Message,
    /// For a winner who is a person.
    pub greeting: Option<Message>,
    pub reasons: Vec<Message>,
    /// The near player's, then the far player's.
    pub scores: [FinalScore; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalScore {
    pub side: Side,
    pub label: Message,
    pub total: u8,
    /// How the total is made up, if seeds left in the row are part of it.
    pub sum: Option<Message>,
}

/// A line of the move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    pub house: Message,
    pub outcome: Message,
    /// It has been undone, and Redo would play it.
    pub undone: bool,
}

impl Verdict {
    /// The winner and the score in one line, if the game is over.
    pub fn in_brief(game: &Game, players: &Players) -> Option<Message> {
        let finish = game.finish()?;
        let [south, north] = finish.position.stores();
        let brief = match finish.outcome() {
            Outcome::Win(side) => msg!("result-win.brief", winner = players.player(side)),
            Outcome::Draw => msg!("result-draw.brief"),
        };
        Some(brief.with("most", south.max(north)).with("least", south.min(north)))
    }
}

impl GameRecord {
    /// The result in one line, if the game is over.
    pub fn result(&self) -> Option<Message> {
        let early = self.early_end.map(|end| end.in_brief(&self.players));
        early.or_else(|| Verdict::in_brief(&self.game, &self.players))
    }
}

impl Table {
    /// The result, once the last move has been shown.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Some(end) = self.early_end {
            return self.playback.is_none().then(|| end.verdict(&self.game, &self.players));
        }
        let finish = self.game.finish().filter(|_| self.playback.is_none())?;
        let (winner, headline) = match finish.outcome() {
            Outcome::Win(side) => {
                (Some(side), msg!("result-win", winner = self.players.player(side)))
            }
            Outcome::Draw => (None, msg!("result-draw")),
        };
        let score = |side: Side| {
            let (total, left) = (finish.position.store(side), finish.leftovers[side.index()]);
            let sum = msg!("result-sum", captured = total - left, left = left);
            FinalScore {
                side,
                label: self.players.label(side),
                total,
                sum: (left > 0).then_some(sum),
            }
        };
        let on_board = SEEDS - finish.position.stores().iter().sum::<u8>();
        let unplayed = (on_board > 0 && finish.ending == Ending::Majority)
            .then(|| msg!("result-left-on-board", seeds = on_board));
        let reasons = self.ending_reason().into_iter().chain(unplayed).collect();
        let scores = [self.players.near, self.players.near.opponent()].map(score);
        let person = winner.filter(|&side| self.players.seat(side).level().is_none());
        let greeting = person.map(|_| msg!("result-greeting"));
        Some(Verdict { winner, headline, greeting, reasons, scores })
    }

    pub(super) fn ending_reason(&self) -> Option<Message> {
        let (finish, rules) = (self.game.finish()?, self.game.rules());
        let (side, last) = (finish.position.to_move(), self.game.positions().last()?);
        let stuck = self.players.player(side);
        Some(match (finish.ending, finish.outcome()) {
            (Ending::Majority, Outcome::Win(side)) => {
                msg!("ending-majority", winner = self.players.player(side))
            }
            (Ending::Majority, Outcome::Draw) => msg!("ending-half-each"),
            (Ending::Repetition, _) if rules.keeps_circling_seeds() => msg!("ending-repeated"),
            (Ending::Repetition, _) => {
                msg!("ending-circling", seeds = last.row(side) + last.row(side.opponent()))
            }
            (Ending::NoMove, _) if last.row(side) == 0 => msg!("ending-empty-row", stuck = stuck),
            (Ending::NoMove, _) if rules.feeds() && last.row(side.opponent()) == 0 => {
                msg!("ending-cannot-feed", stuck = stuck)
            }
            _ => msg!("ending-endless", stuck = stuck),
        })
    }

    /// Every move, those that were undone included.
    pub fn move_list(&self) -> Vec<MoveEntry> {
        let mut position = self.game.start();
        let entry = |(index, house): (usize, House)| {
            let sown = self.game.rules().sow(&position, house).ok()?;
            position = sown.after;
            let mut outcome = msg!("move-outcome", laps = sown.laps, seeds = sown.captured);
            if sown.conceded > 0 {
                outcome = msg!("fours-move-gives", outcome = outcome, theirs = sown.conceded);
            }
            Some(MoveEntry {
                house: msg!("move-house", house = self.players.house(house)),
                outcome,
                undone: index >= self.latest.unwrap_or(self.game.moves().len()),
            })
        };
        self.record().line().into_iter().enumerate().map_while(entry).collect()
    }
}
