//! The visitor's own costly moves, kept to come back as puzzles.

use crate::common::Timestamp;
use serde::{Deserialize, Serialize};

use crate::common::saves::{Saved, Saves, Stored, union};
use crate::engine::WrittenGame;
use crate::rules::{Game, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// The whole game, because its earlier positions are endings.
    pub before: Game,
    pub house: House,
    /// How far the review found it to lower the margin.
    pub cost: u8,
    /// Or a longer look has cleared it. It stays in the list, so that its game does not bring it back.
    pub solved: bool,
    pub found: Timestamp,
}

impl Blunder {
    fn is_at(&self, game: &Game) -> bool {
        (self.before.rules(), self.before.position()) == (game.rules(), game.position())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blunders {
    /// The oldest first.
    pub list: Vec<Blunder>,
    /// The ids of the last games that were searched for blunders.
    pub searched: Vec<String>,
}

impl Blunders {
    pub const MOST: usize = 40;

    /// The latest first.
    pub fn unsolved(&self) -> impl Iterator<Item = &Blunder> {
        self.list.iter().rev().filter(|blunder| !blunder.solved)
    }

    pub fn solve(&mut self, before: &Game) {
        self.list.iter_mut().for_each(|blunder| blunder.solved |= blunder.is_at(before));
    }

    fn add(&mut self, blunder: Blunder) {
        if self.list.iter().any(|known| known.is_at(&blunder.before)) {
            return;
        }
        if self.list.len() >= Blunders::MOST {
            self.list.remove(self.list.iter().position(|known| known.solved).unwrap_or(0));
        }
        self.list.push(blunder);
    }
}

impl Saves {
    /// Keeps a move of the visitor's own as a puzzle. A position is kept once.
    pub fn remember_blunder(&mut self, before: &Game, house: House, cost: u8) {
        if before.try_move(house).is_ok() {
            let mut blunders = Saved::<Blunders>::open(self);
            let found = self.time_after(blunders.list.last().map_or(0, |last| last.found));
            let blunder = Blunder { before: before.clone(), house, cost, solved: false, found };
            blunders.change(self, |blunders| blunders.add(blunder));
        }
    }
}

#[derive(Serialize, Deserialize)]
struct BlunderFormat {
    game: WrittenGame,
    house: char,
    cost: u8,
    solved: bool,
    found: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
pub struct BlundersFormat {
    list: Vec<BlunderFormat>,
    searched: Vec<String>,
}

impl Stored for Blunders {
    const KEY: &'static str = "ayo.blunders";
    const VERSION: u32 = 1;
    type Format = BlundersFormat;

    fn to_format(&self) -> BlundersFormat {
        let written =
            |&Blunder { ref before, house, cost, solved, found }: &Blunder| BlunderFormat {
                game: WrittenGame::of(before),
                house: house.letter(),
                cost,
                solved,
                found: Some(found),
            };
        let list = self.list.iter().map(written).collect();
        BlundersFormat { list, searched: self.searched.clone() }
    }

    fn from_format(BlundersFormat { list, searched }: BlundersFormat) -> Option<Blunders> {
        let read = |(BlunderFormat { game, house, cost, solved, found }, place)| {
            let found = found.unwrap_or(place);
            let (before, house) = (game.read()?, House::from_letter(house)?);
            before.try_move(house).ok().map(|_| Blunder { before, house, cost, solved, found })
        };
        Some(Blunders {
            list: list.into_iter().zip(0..).map(read).collect::<Option<_>>()?,
            searched,
        })
    }

    /// A position is kept as it was first found, and is solved if it was solved anywhere.
    fn merge(earlier: Blunders, later: Blunders, _: &mut Saves) -> Blunders {
        let (mut all, mut list) = ([earlier.list, later.list].concat(), Vec::<Blunder>::new());
        all.sort_by_cached_key(|Blunder { before, house, cost, found, .. }| {
            (
                *found,
                format!(
                    "{} {} {} {house} {cost}",
                    before.rules(),
                    before.start(),
                    before.notation()
                ),
            )
        });
        for blunder in all {
            match list.iter_mut().find(|known| known.is_at(&blunder.before)) {
                Some(known) => known.solved |= blunder.solved,
                None => list.push(blunder),
            }
        }
        Blunders { list, searched: union(earlier.searched, later.searched) }
    }
}
