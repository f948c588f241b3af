//! The words under the board: whose turn it is, what is happening, and why.

use super::{Beat, Playback, Preview, Table, Topic};
use crate::rules::{House, IllegalMove, Landing, Position, Side, Sown};
use crate::state::Millis;
use crate::state::words::{count, sentence};

/// Below this a lap is over before its caption can be read.
const READABLE_BEAT: Millis = 110.0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub text: String,
    /// The houses that it names, which light up.
    pub houses: Vec<House>,
    /// It says why a house cannot be played.
    pub refusal: bool,
}

impl Caption {
    pub fn new(text: String, houses: &[House]) -> Caption {
        Caption { text: sentence(text), houses: houses.to_vec(), refusal: false }
    }
}

impl Table {
    /// Whose turn it is, in words.
    pub fn headline(&self) -> String {
        if self.playback.is_none() && self.computer_to_move() {
            return "The computer is thinking".into();
        }
        self.whose_turn()
    }

    fn whose_turn(&self) -> String {
        match self.turn() {
            Some(side) => sentence(format!("{} turn", self.players.possessive(side))),
            None => "The game is over".into(),
        }
    }

    pub fn caption(&self) -> Caption {
        if let Some(playback) = &self.playback {
            return self.describe_beat(playback);
        }
        if let Some(preview) = self.preview() {
            return self.describe_preview(&preview);
        }
        if let Topic::Refusal(house, cause) = self.topic {
            return self.describe_refusal(house, cause);
        }
        match self.last_move() {
            Some((before, sown)) => self.describe_landing(&before, &sown),
            None if self.awaits_choice() => {
                Caption::new("Choose one of the ringed houses to sow its seeds.".into(), &[])
            }
            None => Caption::default(),
        }
    }

    /// What a screen reader says, with a number that changes whenever it should be said again.
    pub fn announcement(&self) -> Option<(u32, String)> {
        if self.playback.is_some() {
            return None;
        }
        let next = match self.verdict() {
            Some(verdict) => format!("{}. {}", verdict.headline, verdict.reason),
            None => format!("{}.", self.whose_turn()),
        };
        let text = match self.topic {
            Topic::Turn => next,
            Topic::Move => format!("{} {next}", self.summary()?),
            Topic::Board => {
                format!("{} {} {next}", self.read_row(Side::South), self.read_row(Side::North))
            }
            // The caption has said it, as an alert.
            Topic::Refusal(..) => return None,
        };
        Some((self.utterances, text))
    }

    fn summary(&self) -> Option<String> {
        let (before, sown) = self.last_move()?;
        let house = self.game.moves().last()?;
        let played = format!(
            "{} {house}: {}.",
            self.players.does(house.owner(), "play"),
            count(sown.laps, "lap")
        );
        Some(format!("{} {}", sentence(played), self.describe_landing(&before, &sown).text))
    }

    fn read_row(&self, side: Side) -> String {
        let position = self.game.position();
        let houses: Vec<String> =
            side.houses().map(|house| format!("{house} {}", position.seeds(house))).collect();
        sentence(format!(
            "{} row: {}. Store: {}.",
            self.players.possessive(side),
            houses.join(", "),
            position.store(side)
        ))
    }

    fn last_move(&self) -> Option<(Position, Sown)> {
        let index = self.game.moves().len().checked_sub(1)?;
        let before = self.game.positions()[index];
        Some((before, self.game.rules().sow(&before, self.game.moves()[index]).ok()?))
    }

    fn describe_beat(&self, playback: &Playback) -> Caption {
        let players = &self.players;
        let hurried = playback.beat().is_sowing() && playback.duration() < READABLE_BEAT;
        let described = playback.shown().iter().rev().find_map(|&beat| match beat {
            Beat::Scoop { house, seeds, lap: 1 } => {
                let text = format!(
                    "{} from {}: one falls in each house.",
                    count(seeds, "seed"),
                    players.house(house)
                );
                Some(Caption::new(text, &[house]))
            }
            Beat::Scoop { lap, .. } if hurried && lap > 5 => {
                Some(Caption::new(format!("A long relay: lap {lap}."), &[]))
            }
            Beat::Scoop { house, seeds, .. } => {
                let text = format!(
                    "Last seed among others in {}: scoop all {seeds} and sow on.",
                    players.house(house)
                );
                Some(Caption::new(text, &[house]))
            }
            Beat::Skip(house) => {
                let text = format!(
                    "A handful this big skips the house that it came from, {}.",
                    players.house(house)
                );
                Some(Caption::new(text, &[house]))
            }
            Beat::Land(_) => {
                self.last_move().map(|(before, sown)| self.describe_landing(&before, &sown))
            }
            Beat::End => self.ending_reason().map(|reason| Caption::new(reason, &[])),
            Beat::Drop(_) | Beat::Lift(_) | Beat::Carry(_) | Beat::Bank(_) => None,
        });
        described.unwrap_or_default()
    }

    fn describe_landing(&self, before: &Position, sown: &Sown) -> Caption {
        let (players, last) = (&self.players, sown.last);
        let captures = players.does(before.to_move(), "capture");
        let text = if self.game.rules().relays() {
            let outcome = match sown.landing {
                Landing::Capture => {
                    format!("{captures} the {} opposite, and that seed too", sown.captured - 1)
                }
                Landing::OwnRow => "nothing lies opposite, so nothing is captured".into(),
                _ => {
                    let own = players.possessive(before.to_move());
                    format!("that is not {own} row, so nothing is captured")
                }
            };
            format!("Last seed in {} empty {last}: {outcome}.", players.possessive(last.owner()))
        } else {
            let outcome = match sown.landing {
                Landing::Capture if sown.captured <= 3 => {
                    format!("it makes {}, and {captures} them", sown.captured)
                }
                Landing::Capture => {
                    format!("{captures} a run of twos and threes, {} in all", sown.captured)
                }
                Landing::OwnRow => "nothing is captured in the sower’s own row".into(),
                Landing::OpponentsRow => format!(
                    "it makes {}, and only two or three are captured",
                    sown.after.seeds(last)
                ),
                Landing::Spared => {
                    "that would take every seed in the row, so none is captured".into()
                }
            };
            format!("Last seed in {}: {outcome}.", players.house(last))
        };
        let names_opposite = self.game.rules().relays() && sown.landing == Landing::Capture;
        Caption::new(text, &[last, last.opposite()][..1 + usize::from(names_opposite)])
    }

    fn describe_preview(&self, Preview { from, drops }: &Preview) -> Caption {
        let seeds = count(self.game.position().seeds(*from), "seed");
        let last = drops.last().unwrap_or(from);
        let lands = if drops.len() == 1 { "It lands" } else { "The last lands" };
        let text = format!(
            "{} holds {seeds}. {lands} in {}.",
            self.players.house(*from),
            self.players.house(*last)
        );
        Caption::new(text, &[])
    }

    fn describe_refusal(&self, house: House, cause: IllegalMove) -> Caption {
        let (players, mover) = (&self.players, self.game.position().to_move());
        let named = players.house(house);
        let text = match cause {
            IllegalMove::NotYours => format!(
                "{named} is not yours. Choose a house in {} row.",
                players.possessive(mover)
            ),
            IllegalMove::Empty => format!("{named} is empty. Choose a house with seeds in it."),
            IllegalMove::Endless => format!(
                "{named} is endless: its relay would go on past 1,000 laps. Choose another."
            ),
            IllegalMove::MustFeed => {
                let hungry = players.possessive(mover.opponent());
                format!("You must feed {hungry} empty row, and {named} would leave no seed there.")
            }
            IllegalMove::GameOver => "The game is over.".into(),
        };
        Caption { refusal: true, ..Caption::new(text, &[house]) }
    }
}
