//! A position being set up by hand.

use crate::common::players::Players;
use crate::common::text::Message;
use crate::msg;
use crate::rules::{House, Position, Rules, SEEDS, Side, excerpt};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// As typed: A to f, then South's store and North's.
    pub cells: [String; 14],
    pub to_move: Side,
    pub rules: Rules,
}

impl Draft {
    pub fn of(rules: Rules, position: Position) -> Draft {
        let mut counts = position.houses().into_iter().chain(position.stores());
        let cells = std::array::from_fn(|_| counts.next().unwrap_or(0).to_string());
        Draft { cells, to_move: position.to_move(), rules }
    }

    /// A whole position pasted into any cell fills them all.
    pub fn typed(&self, cell: usize, text: String) -> Draft {
        let mut draft = self.clone();
        match text.parse() {
            Ok(position) => draft = Draft::of(self.rules, position),
            Err(_) => draft.cells[cell] = text,
        }
        draft
    }

    /// `None` if the cell is mistyped. An empty one holds no seeds.
    pub fn seeds(&self, cell: usize) -> Option<u8> {
        let text = self.cells[cell].trim();
        if text.is_empty() { Some(0) } else { text.parse().ok().filter(|&seeds| seeds <= SEEDS) }
    }

    pub fn position(&self, players: &Players) -> Result<Position, Message> {
        let (mut houses, mut stores) = ([0; 12], [0; 2]);
        for (cell, seeds) in houses.iter_mut().chain(&mut stores).enumerate() {
            *seeds = self.seeds(cell).ok_or_else(|| self.mistyped(cell, players))?;
        }
        let (total, all) =
            (houses.iter().chain(&stores).copied().map(u32::from).sum(), SEEDS.into());
        Position::new(houses, stores, self.to_move).map_err(|_| {
            let mistake = if total < all { msg!("position-short") } else { msg!("position-over") };
            mistake.with("total", total).with("seeds", u32::abs_diff(total, all))
        })
    }

    fn mistyped(&self, cell: usize, players: &Players) -> Message {
        let mistake = match cell.checked_sub(House::ALL.len()) {
            None => msg!("position-not-seeds", house = House::ALL[cell].to_string()),
            Some(side) => {
                msg!("position-not-seeds.store", owner = players.player(Side::BOTH[side]))
            }
        };
        mistake.with("text", excerpt(self.cells[cell].trim()))
    }
}
