//! The one sowing routine. It reports its steps to whoever listens.

use super::{Capture, House, Position, Rules, Side};

/// A move that needs more laps than this is endless.
pub const MAX_LAPS: u16 = 1000;

/// One thing that the hand does during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Lifts every seed of a house, which starts a lap.
    Scoop { house: House, seeds: u8 },
    /// Lets one seed fall.
    Drop { house: House },
    /// Passes over the house that this lap came from.
    Skip { house: House },
    /// Takes every seed of a house to the mover's store.
    Capture { house: House, seeds: u8 },
}

/// Why a move stopped as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// The last seed made a capture.
    Capture,
    /// It fell in the mover's own row and took nothing.
    OwnRow,
    /// It fell in the opponent's row and took nothing.
    OpponentsRow,
    /// Oware: it would have taken the opponent's every seed, so it took none.
    Spared,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sown {
    /// The position before any ending is applied.
    pub after: Position,
    pub laps: u16,
    pub drops: u16,
    pub captured: u8,
    /// The house that took the last seed.
    pub last: House,
    pub landing: Landing,
}

/// Why a house cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
        loop {
            laps += 1;
            drops += u16::from(after.seeds(last));
            last = self.sow_lap(&mut after, last, &mut listen);
            if !self.relays() || after.seeds(last) == 1 {
                break;
            }
            if laps == MAX_LAPS {
                return Err(IllegalMove::Endless);
            }
        }

        let landing = match self.capture() {
            Capture::Opposite => capture_opposite(&mut after, last, &mut listen),
            Capture::TwosAndThrees => capture_twos_and_threes(&mut after, last, &mut listen),
        };
        let opponent = mover.opponent();
        if self.feeds() && position.row(opponent) == 0 && after.row(opponent) == 0 {
            return Err(IllegalMove::MustFeed);
        }
        after.to_move = opponent;
        let captured = after.store(mover) - position.store(mover);
        Ok(Sown { after, laps, drops, captured, last, landing })
    }

    /// The playable houses of the player to move, each with what it does.
    pub fn moves(self, position: &Position) -> impl Iterator<Item = (House, Sown)> + use<> {
        let position = *position;
        let houses = position.to_move.houses();
        houses.filter_map(move |house| Some((house, self.sow(&position, house).ok()?)))
    }

    /// Returns the house that takes the lap's last seed.
    fn sow_lap(
        self,
        position: &mut Position,
        origin: House,
        listen: &mut impl FnMut(Step),
    ) -> House {
        let seeds = position.scoop(origin);
        listen(Step::Scoop { house: origin, seeds });
        let mut house = origin;
        for _ in 0..seeds {
            house = house.next();
            if house == origin && self.skips() {
                listen(Step::Skip { house });
                house = house.next();
            }
            position.houses[house.index()] += 1;
            listen(Step::Drop { house });
        }
        house
    }
}

fn capture_opposite(
    position: &mut Position,
    last: House,
    listen: &mut impl FnMut(Step),
) -> Landing {
    if last.owner() != position.to_move {
        return Landing::OpponentsRow;
    }
    if position.seeds(last.opposite()) == 0 {
        return Landing::OwnRow;
    }
    capture(position, last.opposite(), listen);
    capture(position, last, listen);
    Landing::Capture
}

fn capture_twos_and_threes(
    position: &mut Position,
    last: House,
    listen: &mut impl FnMut(Step),
) -> Landing {
    let victim: Side = last.owner();
    if victim == position.to_move {
        return Landing::OwnRow;
    }
    let sown = *position;
    let run = victim
        .houses()
        .rev()
        .skip_while(|&house| house != last)
        .take_while(|&house| matches!(sown.seeds(house), 2 | 3));
    let seeds: u8 = run.clone().map(|house| sown.seeds(house)).sum();
    if seeds == 0 {
        return Landing::OpponentsRow;
    }
    if seeds == sown.row(victim) {
        return Landing::Spared;
    }
    run.for_each(|house| capture(position, house, listen));
    Landing::Capture
}

fn capture(position: &mut Position, house: House, listen: &mut impl FnMut(Step)) {
    let seeds = position.scoop(house);
    position.stores[position.to_move.index()] += seeds;
    listen(Step::Capture { house, seeds });
}
