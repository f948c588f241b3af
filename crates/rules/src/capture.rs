//! The ways of capturing, which the sowing routine calls on.

use super::{House, Landing, Position, SEEDS, Side, Step};

/// How seeds are captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Capture {
    /// A last seed in an empty house of the mover's takes itself and the seeds of the house opposite.
    Opposite,
    /// A last seed in the opponent's row takes the run of twos and threes that it ends.
    TwosAndThrees,
    /// Any seed that makes a house hold four captures them: for the mover if it is the lap's last,
    /// and otherwise for the house's owner.
    Fours,
}

impl Capture {
    /// Makes what capture follows from a seed that has just fallen in `house`, with `in_hand` still
    /// to sow. Returns how the move stops, if that stops it.
    pub(crate) fn on_drop(
        self,
        position: &mut Position,
        house: House,
        in_hand: u8,
        listen: &mut impl FnMut(Step),
    ) -> Option<Landing> {
        if self != Capture::Fours || position.seeds(house) != 4 {
            return None;
        }
        let by = if in_hand == 0 { position.to_move } else { house.owner() };
        take(position, house, by, listen);
        let seeds = SEEDS - position.stores[0] - position.stores[1];
        if (1..=4).contains(&seeds) {
            position.houses = [0; 12];
            position.stores[by.index()] += seeds;
            listen(Step::LastFour { seeds, by });
            return Some(Landing::LastFour(by));
        }
        (in_hand == 0).then_some(Landing::Capture)
    }

    /// Makes what capture follows once the sowing has run its course, and ended in `last`.
    pub(crate) fn on_landing(
        self,
        position: &mut Position,
        last: House,
        listen: &mut impl FnMut(Step),
    ) -> Landing {
        match (self, last.owner() == position.to_move) {
            (Capture::Opposite, true) => take_opposite(position, last, listen),
            (Capture::TwosAndThrees, false) => take_twos_and_threes(position, last, listen),
            (_, true) => Landing::OwnRow,
            (_, false) => Landing::OpponentsRow,
        }
    }
}

fn take_opposite(position: &mut Position, last: House, listen: &mut impl FnMut(Step)) -> Landing {
    if position.seeds(last.opposite()) == 0 {
        return Landing::OwnRow;
    }
    take(position, last.opposite(), last.owner(), listen);
    take(position, last, last.owner(), listen);
    Landing::Capture
}

fn take_twos_and_threes(
    position: &mut Position,
    last: House,
    listen: &mut impl FnMut(Step),
) -> Landing {
    let (sown, victim) = (*position, last.owner());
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
    run.for_each(|house| take(position, house, victim.opponent(), listen));
    Landing::Capture
}

fn take(position: &mut Position, house: House, by: Side, listen: &mut impl FnMut(Step)) {
    let seeds = position.scoop(house);
    position.stores[by.index()] += seeds;
    listen(Step::Capture { house, seeds, by });
}
