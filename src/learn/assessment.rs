//! What each move of a game cost, and the mark that follows from that.

use std::cmp::Reverse;

use strum::IntoStaticStr;

use crate::common::players::{Players, Seat};
use crate::common::text::Message;
use crate::engine::Value;
use crate::engine::coach::{BLUNDER, SLIP, Standing, Study};
use crate::msg;
use crate::rules::{Game, House, Side};

/// A move that throws away this many adds nothing to its player's accuracy.
const WORTHLESS: u8 = 12;

const KEY_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Good,
    Slip,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AssessedMove {
    /// From 1.
    pub number: usize,
    pub mover: Side,
    /// How far it lowered its player's margin.
    pub cost: u8,
    pub proved: bool,
    pub changes_result: bool,
    is_proved_turn: bool,
    /// It keeps a proved win, or the solver may yet show that it does.
    keeps_win: bool,
    forced: bool,
}

impl AssessedMove {
    /// A seed is enough to make a slip, if it was the seed that decided the game.
    pub fn mark(&self) -> Mark {
        match self.cost {
            BLUNDER.. if !self.keeps_win => Mark::Blunder,
            SLIP.. => Mark::Slip,
            _ if self.changes_result => Mark::Slip,
            _ => Mark::Good,
        }
    }

    /// An estimate has no figure, because a longer look would give another.
    pub fn message(&self) -> Message {
        match (self.mark(), self.proved) {
            (Mark::Good, _) => msg!("mark-good"),
            (mark, true) => msg!("mark-cost", mark = <&str>::from(mark), seeds = self.cost),
            (mark, false) => msg!("mark-estimate", mark = <&str>::from(mark)),
        }
    }

    /// A study looks longer than a review can. Where it finds an estimated mark wrong, it stands.
    pub fn correct(&mut self, study: &Study, house: House) {
        let Some(line) = study.line(house).filter(|_| !self.proved) else { return };
        let is_proved_turn = line.value.zip(study.value()).is_some_and(|(own, most)| own < most);
        self.keeps_win |= line.value == Some(Value::Win);
        match (study.is_worse(line), self.mark()) {
            (true, Mark::Good) => {
                self.cost = study.cost(house).unwrap_or_default().max(SLIP);
                self.changes_result = is_proved_turn;
            }
            (false, Mark::Slip | Mark::Blunder) if line.value.is_some() || !self.is_proved_turn => {
                (self.cost, self.changes_result) = (0, false);
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assessment {
    pub moves: Vec<AssessedMove>,
}

impl Assessment {
    pub fn of(game: &Game, standings: &[Standing]) -> Assessment {
        let has_solver = standings.iter().any(|standing| standing.margin.is_some());
        let assess = |(index, (pair, before)): (usize, (&[Standing], _))| {
            let (cost, proved) = pair[0].cost(&pair[1]);
            let changes_result = pair[0].slips_to(&pair[1]);
            AssessedMove {
                number: index + 1,
                mover: game.moves()[index].owner(),
                cost,
                proved,
                changes_result,
                is_proved_turn: changes_result && pair[0].value.and(pair[1].value).is_some(),
                keeps_win: pair[1].value.map_or(has_solver, |value| value == Value::Loss),
                forced: game.rules().moves(before).count() == 1,
            }
        };
        Assessment {
            moves: standings.windows(2).zip(game.positions()).enumerate().map(assess).collect(),
        }
    }

    /// A percentage, over the moves in which the player had a choice.
    pub fn accuracy(&self, side: Side) -> Option<usize> {
        let chosen = self.moves.iter().filter(|it| it.mover == side && !it.forced);
        let kept: Vec<usize> = chosen.map(|it| WORTHLESS.saturating_sub(it.cost).into()).collect();
        (100 * kept.iter().sum::<usize>()).checked_div(usize::from(WORTHLESS) * kept.len())
    }

    /// The numbers of the moves most worth seeing again, in order. A person's mistakes come before
    /// the computer's, and one that changed the result before one that only cost seeds.
    pub fn key_moves(&self, players: &Players) -> Vec<usize> {
        let by_person = |it: &AssessedMove| players.seat(it.mover) == Seat::Here;
        let is_notable =
            |it: &&AssessedMove| it.mark() > Mark::Good || by_person(it) && it.cost > 1;
        let mut notable: Vec<_> = self.moves.iter().filter(is_notable).collect();
        notable.sort_by_key(|it| {
            Reverse((by_person(it) && it.mark() > Mark::Good, it.changes_result, it.cost))
        });
        let mut numbers: Vec<_> = notable.iter().take(KEY_MOVES).map(|it| it.number).collect();
        numbers.sort_unstable();
        numbers
    }
}
