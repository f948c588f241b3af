//! Which seed lies where. It follows from a game's beats alone, so undo and reload show the same.

use super::beats::{self, Beat, Place};
use crate::rules::{Game, House, Position, SEEDS, Side};

/// A seed's place, and how many seeds were there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    pub depth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scatter([Spot; SEEDS as usize]);

impl Scatter {
    pub fn new(position: &Position) -> Scatter {
        let houses = House::ALL.map(|house| (Place::House(house), position.seeds(house)));
        let stores = Side::BOTH.map(|side| (Place::Store(side), position.store(side)));
        let piles = houses.into_iter().chain(stores);
        let mut spots =
            piles.flat_map(|(place, seeds)| (0..seeds).map(move |depth| Spot { place, depth }));
        Scatter(std::array::from_fn(|_| spots.next().expect("a position has 48 seeds")))
    }

    /// The seeds after the first `moves` moves of a game.
    pub fn after(game: &Game, moves: usize) -> Scatter {
        let mut scatter = Scatter::new(&game.start());
        for beat in (0..moves).flat_map(|index| beats::of_move(game, index)) {
            scatter.apply(beat);
        }
        scatter
    }

    /// The seeds once all of a game so far has been shown.
    pub fn at_rest(game: &Game) -> Scatter {
        let mut scatter = Scatter::after(game, game.moves().len());
        beats::of_ending(game).into_iter().for_each(|beat| scatter.apply(beat));
        scatter
    }

    pub fn spots(&self) -> &[Spot] {
        &self.0
    }

    pub fn count(&self, place: Place) -> u8 {
        self.0.iter().filter(|spot| spot.place == place).count() as u8
    }

    pub fn apply(&mut self, beat: Beat) {
        match beat {
            Beat::Scoop { house, .. } | Beat::Lift(house) => {
                self.pour(Place::House(house), Place::Hand)
            }
            Beat::Drop(house) => {
                let top = Spot { place: Place::Hand, depth: self.count(Place::Hand) - 1 };
                let fallen =
                    Spot { place: Place::House(house), depth: self.count(Place::House(house)) };
                self.0.iter_mut().filter(|spot| **spot == top).for_each(|spot| *spot = fallen);
            }
            Beat::Bank(side) => self.pour(Place::Hand, Place::Store(side)),
            Beat::Claim(house) => self.pour(Place::House(house), Place::Store(house.owner())),
            Beat::Sweep(side) => {
                self.pour(Place::Hand, Place::Store(side));
                for house in House::ALL {
                    self.pour(Place::House(house), Place::Store(side));
                }
            }
            Beat::Skip(_)
            | Beat::Four(_)
            | Beat::Land(_)
            | Beat::Carry(_)
            | Beat::LastFour(_)
            | Beat::End => {}
        }
    }

    fn pour(&mut self, from: Place, to: Place) {
        let below = self.count(to);
        for spot in self.0.iter_mut().filter(|spot| spot.place == from) {
            *spot = Spot { place: to, depth: below + spot.depth };
        }
    }
}
