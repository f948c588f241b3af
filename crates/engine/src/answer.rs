//! What the engine says about a game.

use std::cmp::Ordering;

use ayo_rules::{Game, House, SEEDS};
use serde::{Deserialize, Serialize};

use super::lookahead::lead;

/// The result with best play, for the player to move. Better results compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The result of finishing `lead` seeds ahead.
    pub fn of_lead(lead: i32) -> Value {
        match lead.cmp(&0) {
            Ordering::Less => Value::Loss,
            Ordering::Equal => Value::Draw,
            Ordering::Greater => Value::Win,
        }
    }

    /// How a finished game went for the player who would have moved next.
    pub fn of_finished(game: &Game) -> Option<Value> {
        game.finish().map(|finish| Value::of_lead(lead(&finish.position).into()))
    }

    /// The value of a position from those of all its moves, if enough of them are proved.
    pub fn overall(mut moves: impl Iterator<Item = Option<Value>> + Clone) -> Option<Value> {
        let best = moves.clone().max()??;
        (best == Value::Win || moves.all(|value| value.is_some())).then_some(best)
    }

    /// The least margin that gives this result or a better one.
    pub(crate) const fn least_margin(self) -> i8 {
        match self {
            Value::Loss => -(SEEDS as i8),
            Value::Draw => 0,
            Value::Win => 1,
        }
    }

    /// The same result, for the other player.
    pub const fn reversed(self) -> Value {
        match self {
            Value::Loss => Value::Win,
            Value::Draw => Value::Draw,
            Value::Win => Value::Loss,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Value::Loss => "loss",
            Value::Draw => "draw",
            Value::Win => "win",
        }
    }
}

/// A computer player's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub house: House,
    /// The game's value, if it is proved and this move keeps it. Only the top level proves.
    pub proved: Option<Value>,
}

impl Choice {
    pub(crate) const fn unproved(house: House) -> Choice {
        Choice { house, proved: None }
    }
}

/// What is known of one playable house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub house: House,
    /// Its proved value, with the game's earlier positions taken into account.
    pub value: Option<Value>,
    /// Its proved margin, if margins were asked for.
    pub margin: Option<i8>,
    /// A guess at how many seeds ahead it leaves the mover.
    pub estimate: i8,
}
