//! What a person can see by counting at the board.

use ayo_rules::{House, Position, Rules, Side, Sown, Step};

use crate::lookahead::lead;

/// More than any lead.
const WON: i16 = 100;
const COUNTABLE_MOVES: u8 = 6;

/// The best capture that the opponent would have, if it were their turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub from: House,
    pub sown: Sown,
    /// What it gains.
    pub seeds: i8,
    /// The mover's houses that it takes.
    pub targets: Vec<House>,
}

impl Threat {
    pub fn in_position(rules: Rules, position: &Position) -> Option<Threat> {
        let mover = position.to_move();
        let passed = Position::new(position.houses(), position.stores(), mover.opponent()).ok()?;
        let (from, sown) = best_capture(rules, &passed)?;
        let mut targets = Vec::new();
        let note = |step| match step {
            Step::Capture { house, .. } if house.owner() == mover => targets.push(house),
            _ => {}
        };
        rules.sow_with(&passed, from, note).ok()?;
        Some(Threat { from, sown, seeds: sown.gain(), targets })
    }

    /// The house in which the threat ends, or else begins, if this move adds to it. To sow a
    /// threatened house is another idea.
    pub fn fed_by(&self, position: &Position, house: House, sown: &Sown) -> Option<House> {
        let grows = |&fed: &House| sown.after.seeds(fed) > position.seeds(fed);
        [self.sown.last, self.from]
            .into_iter()
            .find(grows)
            .filter(|_| !self.targets.contains(&house))
    }
}

/// The move that gains the mover most, if any gains. Of equals, it is the shortest.
pub fn best_capture(rules: Rules, position: &Position) -> Option<(House, Sown)> {
    let captures = rules.moves(position).filter(|(_, sown)| sown.gain() > 0);
    captures.min_by_key(|(_, sown)| (-sown.gain(), sown.drops))
}

pub(super) fn best_gain(rules: Rules, position: &Position) -> i8 {
    best_capture(rules, position).map_or(0, |(_, sown)| sown.gain())
}

/// The mover's lead once both have taken all that they can for so many `moves`.
pub(super) fn lead_after(rules: Rules, position: &Position, moves: u8) -> i16 {
    if let Some(finish) = rules.finish(position, &[]) {
        let lead = lead(&finish.position);
        return lead + lead.signum() * WON;
    }
    if moves == 0 {
        return lead(position);
    }
    let leads = rules.moves(position).map(|(_, sown)| -lead_after(rules, &sown.after, moves - 1));
    leads.max().expect("an unfinished game has a move")
}

/// How many times a side can sow without a seed leaving its row, if it always sows the house
/// nearest the end. Relays and the opponent's seeds are left out of the count.
pub fn moves_in_hand(position: &Position, side: Side) -> u8 {
    let mut row = [0; 6];
    side.houses().for_each(|house| row[house.column()] = usize::from(position.seeds(house)));
    let mut moves = 0;
    while let Some(from) = (0..6).rfind(|&column| row[column] > 0 && column + row[column] < 6) {
        let seeds = std::mem::take(&mut row[from]);
        row[from + 1..=from + seeds].iter_mut().for_each(|house| *house += 1);
        moves += 1;
    }
    moves
}

/// The same by the real rules and the best order of houses, if it is few enough to count by eye.
pub fn exact_moves_in_hand(rules: Rules, position: &Position, side: Side) -> Option<u8> {
    (0..=COUNTABLE_MOVES).find(|moves| !can_stay_in_row(rules, position, side, moves + 1))
}

fn can_stay_in_row(rules: Rules, position: &Position, side: Side, moves: u8) -> bool {
    moves == 0
        || moves_within_row(rules, position, side)
            .any(|after| can_stay_in_row(rules, &after, side, moves - 1))
}

/// The positions after those of a side's moves that drop no seed in the other row.
fn moves_within_row(
    rules: Rules,
    position: &Position,
    side: Side,
) -> impl Iterator<Item = Position> {
    let turn = Position::new(position.houses(), position.stores(), side).ok();
    side.houses().filter_map(move |house| {
        let mut crosses = false;
        let watch = |step| crosses |= matches!(step, Step::Drop { house } if house.owner() != side);
        let sown = rules.sow_with(&turn?, house, watch).ok()?;
        (!crosses).then_some(sown.after)
    })
}
