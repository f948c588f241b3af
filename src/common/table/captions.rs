//! The words under the board: whose turn it is, what is happening, and why.

use std::time::Duration;

use super::announcement::News;
use super::{Beat, Playback, Preview, Table, beats};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Capture, House, IllegalMove, Landing, Side, Sown};

/// Below this a lap is over before its caption can be read.
const READABLE_BEAT: Duration = Duration::from_millis(110);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// Short enough to read at a glance.
    pub text: Message,
    /// The same at length, for whoever asks why.
    pub reason: Option<Message>,
    /// The houses that it names, which light up.
    pub houses: Vec<House>,
    /// It says why a house cannot be played. Each refusal has a number of its own.
    pub refusal: Option<u32>,
}

impl Caption {
    pub fn new(text: Message, houses: &[House]) -> Caption {
        Caption { text, reason: None, houses: houses.to_vec(), refusal: None }
    }

    pub(super) fn because(self, reason: Message) -> Caption {
        Caption { reason: Some(reason), ..self }
    }

    pub fn at_length(&self) -> &Message {
        self.reason.as_ref().unwrap_or(&self.text)
    }
}

impl Table {
    /// Whose turn it is, or who is sowing.
    pub fn headline(&self) -> Message {
        let Some(side) = self.turn() else { return msg!("game-over") };
        let mover = self.players.player(side);
        if self.playback.is_some() {
            msg!("headline-sowing", mover = mover)
        } else if self.is_looking_back() {
            msg!("headline-looking-back", number = self.game.moves().len())
        } else if self.is_thinking() {
            msg!("headline-thinking")
        } else {
            msg!("headline-turn", mover = mover)
        }
    }

    pub fn caption(&self) -> Option<Caption> {
        if let Some(playback) = &self.playback {
            return self.describe_beat(playback);
        }
        if let Some(preview) = self.preview() {
            return self.relay_caption().or_else(|| self.describe_preview(&preview));
        }
        let opening = || self.awaits_choice().then(|| Caption::new(msg!("caption-choose"), &[]));
        self.refusal().or_else(|| self.describe_landing()).or_else(opening)
    }

    /// Why the house that was just chosen cannot be played.
    pub fn refusal(&self) -> Option<Caption> {
        let News::Refusal(house, cause) = self.news else { return None };
        let (mover, named) = (self.game.position().to_move(), self.players.house(house));
        let text = match cause {
            IllegalMove::NotYours => {
                msg!("refusal-not-yours", house = named, mover = self.players.player(mover))
            }
            IllegalMove::Empty => msg!("refusal-empty", house = named),
            IllegalMove::Endless => msg!("refusal-endless", house = named),
            IllegalMove::MustFeed => {
                let hungry = self.players.player(mover.opponent());
                msg!("refusal-must-feed", house = named, hungry = hungry)
            }
            _ => msg!("refusal-game-over"),
        };
        let caption = Caption { refusal: Some(self.utterances), ..Caption::new(text, &[house]) };
        self.preview().is_none().then_some(caption)
    }

    pub(super) fn last_move(&self) -> Option<(House, Sown)> {
        let index = self.game.moves().len().checked_sub(1)?;
        let house = self.game.moves()[index];
        Some((house, self.game.rules().sow(&self.game.positions()[index], house).ok()?))
    }

    fn describe_beat(&self, playback: &Playback) -> Option<Caption> {
        let hurried = playback.beat().is_sowing() && playback.duration() < READABLE_BEAT;
        let about = |house: House, seeds: u8, text: Message, reason: Message| {
            let values =
                |it: Message| it.with("house", self.players.house(house)).with("seeds", seeds);
            Some(Caption::new(values(text), &[house]).because(values(reason)))
        };
        let one_each = House::ALL.len() - usize::from(self.game.rules().skips());
        playback.shown().iter().rev().find_map(|&beat| match beat {
            Beat::Scoop { house, seeds, lap: 1 } if usize::from(seeds) > one_each => {
                about(house, seeds, msg!("caption-scoop"), msg!("caption-scoop.round"))
            }
            Beat::Scoop { house, seeds, lap: 1 } => {
                about(house, seeds, msg!("caption-scoop"), msg!("caption-scoop.reason"))
            }
            Beat::Scoop { lap, .. } if hurried && lap > 5 => {
                Some(Caption::new(msg!("caption-long-relay", lap = lap), &[]))
            }
            Beat::Scoop { house, seeds, .. } => {
                about(house, seeds, msg!("caption-relay"), msg!("caption-relay.reason"))
            }
            Beat::Skip(house) => about(house, 0, msg!("caption-skip"), msg!("caption-skip.reason")),
            Beat::Four(house) => Some(self.describe_passing_four(house)),
            Beat::Land(last) => match self.last_move()?.1.landing {
                Landing::LastFour(mover) => Some(self.describe_landing_four(mover, last)),
                _ => self.describe_landing(),
            },
            Beat::LastFour(by) => Some(self.describe_last_four(by, playback)),
            Beat::End => {
                Some(Caption::new(msg!("caption-leftovers"), &[]).because(self.ending_reason()?))
            }
            Beat::Drop(_)
            | Beat::Claim(_)
            | Beat::Lift(_)
            | Beat::Carry(_)
            | Beat::Bank(_)
            | Beat::Sweep(_) => None,
        })
    }

    fn describe_landing(&self) -> Option<Caption> {
        let (house, sown) = self.last_move()?;
        let (mover, mut reason) = (house.owner(), self.landing_reason(house.owner(), &sown));
        let shown = beats::of_move(&self.game, self.game.moves().len() - 1);
        if shown.iter().any(|beat| matches!(beat, Beat::Four(_))) {
            reason = msg!("fours-in-passing", landing = reason);
        }
        let facing = sown.captured > 0 && self.game.rules().capture() == Capture::Opposite;
        let houses = &[sown.last, sown.last.opposite()][..1 + usize::from(facing)];
        Some(Caption::new(self.captures(mover, &sown), houses).because(reason))
    }

    pub(super) fn landing_reason(&self, mover: Side, sown: &Sown) -> Message {
        let reason = match (self.game.rules().capture(), sown.landing) {
            (Capture::Opposite, Landing::Capture) => {
                msg!("landing-opposite", seeds = sown.captured - 1)
            }
            (Capture::Opposite, Landing::OwnRow) => msg!("landing-nothing-opposite"),
            (Capture::Opposite, _) => msg!("landing-other-row"),
            (Capture::TwosAndThrees, Landing::Capture) if sown.captured <= 3 => {
                msg!("landing-two-or-three", seeds = sown.captured)
            }
            (Capture::TwosAndThrees, Landing::Capture) => {
                msg!("landing-run", seeds = sown.captured)
            }
            (Capture::TwosAndThrees, Landing::OwnRow) => msg!("landing-own-row"),
            (Capture::TwosAndThrees, Landing::OpponentsRow) => {
                msg!("landing-wrong-count", seeds = sown.after.seeds(sown.last))
            }
            (Capture::TwosAndThrees, _) => msg!("landing-spared"),
            _ => self.fours_landing(sown),
        };
        reason.with("mover", self.players.player(mover)).with("last", self.players.house(sown.last))
    }

    fn describe_preview(&self, Preview { from, drops, fours, .. }: &Preview) -> Option<Caption> {
        if drops.len() < self.game.position().seeds(*from).into() {
            // The last four stop this lap before its last seed.
            return self.describe_relay(*from, fours);
        }
        let [house, last] = [from, drops.last().unwrap_or(from)].map(|&it| self.players.house(it));
        let text = msg!("caption-preview", house = house, last = last, seeds = drops.len());
        Some(Caption::new(text, fours))
    }
}
