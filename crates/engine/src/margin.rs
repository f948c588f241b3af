//! Margins: the lead in seeds at the end, if both players play for every seed.
//!
//! The solver only says whether a margin can be reached, so one is found by closing in on it.

use std::cell::Cell;

use ayo_rules::{Position, SEEDS};

use crate::Value;
use crate::lookahead::lead;

/// What is proved of a margin, and a guess that lies within that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MarginBounds {
    pub least: i8,
    pub most: i8,
    pub guess: i8,
}

impl MarginBounds {
    /// For the player to move, who may get every seed on the board, or none.
    pub(crate) fn of(position: &Position, guess: i8) -> MarginBounds {
        let (lead, left) = (lead(position) as i8, seeds_left(position) as i8);
        MarginBounds { least: -(SEEDS as i8), most: SEEDS as i8, guess }
            .at_least(lead - left)
            .at_most(lead + left)
    }

    pub(crate) fn exact(self) -> Option<i8> {
        (self.least == self.most).then_some(self.least)
    }

    pub(crate) fn at_least(self, margin: i8) -> MarginBounds {
        MarginBounds { least: self.least.max(margin), guess: self.guess.max(margin), ..self }
    }

    pub(crate) fn at_most(self, margin: i8) -> MarginBounds {
        MarginBounds { most: self.most.min(margin), guess: self.guess.min(margin), ..self }
    }

    pub(crate) fn given(self, value: Option<Value>) -> MarginBounds {
        match value {
            Some(Value::Win) => self.at_least(1),
            Some(Value::Draw) => self.at_least(0).at_most(0),
            Some(Value::Loss) => self.at_most(-1),
            None => self,
        }
    }

    pub(crate) fn value(self) -> Option<Value> {
        (self.least.signum() == self.most.signum()).then(|| Value::of_lead(self.least.into()))
    }
}

/// Asks whether the player `reaches` one margin after another, until the bounds meet. They are true
/// whenever it is stopped.
///
/// Questions near the margin cost far more than the rest. A margin is even unless an odd number of
/// seeds is left circling, so each question is one that would settle the nearest even number.
pub(crate) async fn close_in(bounds: &Cell<MarginBounds>, reaches: impl AsyncFn(i8) -> bool) {
    let mut next = bounds.get().guess & !1;
    while bounds.get().exact().is_none() {
        let known = bounds.get();
        let asked = next.clamp(known.least + 1, known.most);
        if reaches(asked).await {
            bounds.set(known.at_least(asked));
            next = (asked + 1) | 1;
        } else {
            bounds.set(known.at_most(asked - 1));
            next = (asked - 1) & !1;
        }
    }
}

pub(crate) fn seeds_left(position: &Position) -> u8 {
    SEEDS - position.stores().iter().sum::<u8>()
}
