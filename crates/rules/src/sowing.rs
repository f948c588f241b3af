//! The one sowing routine. It reports its steps to whoever listens.

use super::{House, Position, Rules, Side};

/// A move that needs more laps than this is endless.
pub const MAX_LAPS: u16 = 1000;

/// One thing that the hand does during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Lifts every seed of a house, which starts a lap.
    Scoop { house: House, seeds: u8 },
    /// Lets one seed fall.
    Drop { house: House },
    /// Passes over the house that this lap came from.
    Skip { house: House },
    /// Takes every seed of a house to the store of `by`. Any in the hand stay there.
    #[non_exhaustive]
    Capture { house: House, seeds: u8, by: Side },
    /// J'erin: takes all that are left, in the houses and in the hand, to the store of `by`. They
    /// are fewer than four only in a game that was set up from a position.
    #[non_exhaustive]
    LastFour { seeds: u8, by: Side },
}

/// Why a move stopped as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// The last seed made a capture.
    Capture,
    /// It fell in the mover's own row and took nothing. Earlier seeds may have made fours.
    OwnRow,
    /// It fell in the opponent's row and took nothing.
    OpponentsRow,
    /// Oware: it would have taken the opponent's every seed, so it took none.
    Spared,
    /// J'erin: a four left four seeds or fewer, and this player took those too.
    LastFour(Side),
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sown {
    /// The position before any ending is applied.
    pub after: Position,
    pub laps: u16,
    pub drops: u16,
    /// The seeds that went to the mover's store.
    pub captured: u8,
    /// The seeds that went to the opponent's store: J'erin's fours, made in passing in their row.
    pub conceded: u8,
    /// The house that took the last seed.
    pub last: House,
    pub landing: Landing,
}

impl Sown {
    /// How much the move adds to the mover's lead.
    pub const fn gain(&self) -> i8 {
        self.captured as i8 - self.conceded as i8
    }

    /// Whether both stores are as they were.
    pub const fn is_quiet(&self) -> bool {
        self.captured == 0 && self.conceded == 0
    }
}

/// Why a house cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("that house belongs to the other player")]
    NotYours,
    #[error("that house is empty")]
    Empty,
    #[error("that move is endless: its relay goes past 1,000 laps")]
    Endless,
    #[error("the other row is empty, and that move does not feed it")]
    MustFeed,
    #[error("the game is already over")]
    GameOver,
}

impl Rules {
    /// Plays `house`, without applying any ending.
    pub fn sow(self, position: &Position, house: House) -> Result<Sown, IllegalMove> {
        self.sow_with(position, house, |_| {})
    }

    /// Like [`Rules::sow`], telling `listen` each step as it happens. A move that turns out to be
    /// endless, or not to feed, has been heard by then.
    pub fn sow_with(
        self,
        position: &Position,
        house: House,
        mut listen: impl FnMut(Step),
    ) -> Result<Sown, IllegalMove> {
        let mover = position.to_move;
        if house.owner() != mover {
            return Err(IllegalMove::NotYours);
        }
        if position.seeds(house) == 0 {
            return Err(IllegalMove::Empty);
        }

        let mut after = *position;
        let (mut laps, mut drops, mut last) = (0, 0, house);
        let landing = loop {
            laps += 1;
            let stopped;
            (last, stopped) = self.sow_lap(&mut after, last, &mut drops, &mut listen);
            if let Some(landing) = stopped {
                break landing;
            }
            if !self.relays() || after.seeds(last) == 1 {
                break self.capture().on_landing(&mut after, last, &mut listen);
            }
            if laps == MAX_LAPS {
                return Err(IllegalMove::Endless);
            }
        };

        let opponent = mover.opponent();
        if self.feeds() && position.row(opponent) == 0 && after.row(opponent) == 0 {
            return Err(IllegalMove::MustFeed);
        }
        after.to_move = opponent;
        let [captured, conceded] =
            [mover, opponent].map(|side| after.store(side) - position.store(side));
        Ok(Sown { after, laps, drops, captured, conceded, last, landing })
    }

    /// The playable houses of the player to move, each with what it does.
    pub fn moves(self, position: &Position) -> impl Iterator<Item = (House, Sown)> + use<> {
        let position = *position;
        let houses = position.to_move.houses();
        houses.filter_map(move |house| Some((house, self.sow(&position, house).ok()?)))
    }

    /// Returns the house that takes the last seed dropped, and the landing if a capture has stopped
    /// the move.
    fn sow_lap(
        self,
        position: &mut Position,
        origin: House,
        drops: &mut u16,
        listen: &mut impl FnMut(Step),
    ) -> (House, Option<Landing>) {
        let seeds = position.scoop(origin);
        listen(Step::Scoop { house: origin, seeds });
        *drops += u16::from(seeds);
        let mut house = origin;
        for in_hand in (0..seeds).rev() {
            house = house.next();
            if house == origin && self.skips() {
                listen(Step::Skip { house });
                house = house.next();
            }
            position.houses[house.index()] += 1;
            listen(Step::Drop { house });
            if let Some(landing) = self.capture().on_drop(position, house, in_hand, listen) {
                *drops -= u16::from(in_hand);
                return (house, Some(landing));
            }
        }
        (house, None)
    }
}
