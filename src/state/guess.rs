//! Guessing the hand, which decides who starts. The far player hides and the near one guesses.

use super::players::Players;
use super::words::sentence;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fist {
    Left,
    Right,
}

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
    HideByChance(Fist),
    /// Hides the seed there, or guesses that it is there.
    Pick(Fist),
}

impl Guess {
    pub fn apply(&mut self, action: GuessAction) {
        *self = match (*self, action) {
            (Guess::Opened { .. }, _) => return,
            (_, GuessAction::HideByHand) => Guess::Hiding,
            (_, GuessAction::HideByChance(seed)) => Guess::Hidden { seed, by_game: true },
            (Guess::Hiding, GuessAction::Pick(seed)) => Guess::Hidden { seed, by_game: false },
            (Guess::Hidden { seed, .. }, GuessAction::Pick(guess)) => Guess::Opened { seed, guess },
        }
    }

    /// The question or the result, and a line that explains it.
    pub fn words(self, players: &Players) -> (String, String) {
        let (guesser, hider) = (players.name(players.near), players.name(players.near.opponent()));
        match self.starter(players.near) {
            Some(starter) => {
                let reason =
                    if starter == players.near { "A right guess!" } else { "That hand was empty." };
                (sentence(players.does(starter, "start")), reason.into())
            }
            None if players.is_away(players.near.opponent()) => {
                ("Which hand holds the seed?".into(), "Guess right and you move first.".into())
            }
            None if self == Guess::Hiding => (
                format!("{hider}, hide the seed"),
                format!("Choose a hand while {guesser} looks away."),
            ),
            None => (
                format!("{guesser}, which hand holds the seed?"),
                "Guess right and you move first.".into(),
            ),
        }
    }

    /// Who moves first, once the hands are open.
    pub fn starter(self, guesser: Side) -> Option<Side> {
        let Guess::Opened { seed, guess } = self else { return None };
        Some(if seed == guess { guesser } else { guesser.opponent() })
    }
}
