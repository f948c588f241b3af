//! A move as the eye follows it: the rules' steps, with the pauses and carrying between them.

use crate::rules::{Game, House, Side, Step};

/// Where a seed can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    House(House),
    Store(Side),
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Starts lap number `lap`, counted from 1.
    Scoop {
        house: House,
        seeds: u8,
        lap: u16,
    },
    Drop(House),
    Skip(House),
    /// A pause on a four that a seed has made in passing.
    Four(House),
    /// Sends that four to its owner's store, while the hand waits with the seeds still to be sown.
    Claim(House),
    /// A pause on the house where the move stopped.
    Land(House),
    /// Picks up seeds that are going to a store.
    Lift(House),
    Carry(Side),
    /// Lets the handful fall into a store.
    Bank(Side),
    /// A pause on the last four, before they go to this player.
    LastFour(Side),
    /// Sends every seed that is left, in the houses or the hand, to a store.
    Sweep(Side),
    /// A pause to say why the game is over, before the leftover seeds are gathered.
    End,
}

impl Beat {
    /// Where the hand is working, if it is.
    pub fn place(self) -> Option<Place> {
        match self {
            Beat::Scoop { house, .. }
            | Beat::Drop(house)
            | Beat::Skip(house)
            | Beat::Four(house)
            | Beat::Claim(house)
            | Beat::Land(house)
            | Beat::Lift(house) => Some(Place::House(house)),
            Beat::Carry(side) | Beat::Bank(side) | Beat::LastFour(side) | Beat::Sweep(side) => {
                Some(Place::Store(side))
            }
            Beat::End => None,
        }
    }

    pub fn is_sowing(self) -> bool {
        matches!(self, Beat::Scoop { .. } | Beat::Drop(_) | Beat::Skip(_))
    }
}

/// The beats of a game's move number `index`, counted from 0.
pub fn of_move(game: &Game, index: usize) -> Vec<Beat> {
    let before = game.positions()[index];
    let (mut beats, mut captures, mut last_four) = (Vec::new(), Vec::new(), None);
    let (mut lap, mut in_hand) = (0, 0);
    let sown = game.rules().sow_with(&before, game.moves()[index], |step| match step {
        Step::Scoop { house, seeds } => {
            (lap, in_hand) = (lap + 1, seeds);
            beats.push(Beat::Scoop { house, seeds, lap });
        }
        Step::Drop { house } => {
            in_hand -= 1;
            beats.push(Beat::Drop(house));
        }
        Step::Skip { house } => beats.push(Beat::Skip(house)),
        Step::Capture { house, .. } if in_hand > 0 => {
            beats.extend([Beat::Four(house), Beat::Claim(house)]);
        }
        Step::Capture { house, .. } => captures.push(house),
        Step::LastFour { by, .. } => last_four = Some(by),
        _ => {}
    });
    let last = sown.expect("a game holds only legal moves").last;
    beats.extend((in_hand == 0).then_some(Beat::Land(last)));
    beats.extend(gather(captures, before.to_move()));
    if let Some(by) = last_four {
        beats.extend([Beat::LastFour(by), Beat::Sweep(by)]);
    }
    beats
}

/// The beats that take a finished game's leftover seeds to the stores.
pub fn of_ending(game: &Game) -> Vec<Beat> {
    if game.finish().is_none_or(|finish| finish.leftovers == [0; 2]) {
        return Vec::new();
    }
    let last = game.positions()[game.moves().len()];
    let row = |side: Side| side.houses().filter(|&house| last.seeds(house) > 0).collect();
    [Beat::End]
        .into_iter()
        .chain(Side::BOTH.into_iter().flat_map(|side| gather(row(side), side)))
        .collect()
}

fn gather(houses: Vec<House>, side: Side) -> impl Iterator<Item = Beat> {
    let carrying = (!houses.is_empty()).then_some([Beat::Carry(side), Beat::Bank(side)]);
    houses.into_iter().map(Beat::Lift).chain(carrying.into_iter().flatten())
}
