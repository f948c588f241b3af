//! Guessing the hand, which decides who starts. The far player hides and the near one guesses.

pub use ayo_live::Fist;

use crate::common::players::{Players, Seat};
use crate::common::text::Message;
use crate::msg;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guess {
    /// The hider is choosing a fist.
    #[default]
    Hiding,
    Hidden {
        seed: Fist,
        by_game: bool,
    },
    Opened {
        seed: Fist,
        guess: Fist,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessAction {
    HideByHand,
    HideByChance,
    /// Hides the seed there, or guesses that it is there.
    Pick(Fist),
}

impl Guess {
    /// `chance` is where the game would hide the seed.
    pub fn apply(&mut self, action: GuessAction, chance: Fist) {
        *self = match (*self, action) {
            (Guess::Opened { .. }, _) => return,
            (_, GuessAction::HideByHand) => Guess::Hiding,
            (_, GuessAction::HideByChance) => Guess::Hidden { seed: chance, by_game: true },
            (Guess::Hiding, GuessAction::Pick(seed)) => Guess::Hidden { seed, by_game: false },
            (Guess::Hidden { seed, .. }, GuessAction::Pick(guess)) => Guess::Opened { seed, guess },
        }
    }

    /// The question or the result, and a line that explains it.
    pub fn messages(self, players: &Players) -> (Message, Message) {
        let [guesser, hider] = [players.near, players.near.opponent()].map(|it| players.player(it));
        match self.starter(players.near) {
            Some(starter) => (
                msg!("guess-starts", starter = players.player(starter)),
                if starter == players.near { msg!("guess-right") } else { msg!("guess-wrong") },
            ),
            None if self == Guess::Hiding && players.opponent == Seat::Here => {
                (msg!("guess-hide", hider = hider), msg!("guess-hide.detail", guesser = guesser))
            }
            None => (msg!("guess-ask", guesser = guesser), msg!("guess-ask.detail")),
        }
    }

    /// Who moves first, once the hands are open.
    pub fn starter(self, guesser: Side) -> Option<Side> {
        let Guess::Opened { seed, guess } = self else { return None };
        Some(if seed == guess { guesser } else { guesser.opponent() })
    }
}
