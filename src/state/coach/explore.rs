//! Playing both sides with every house's value on show, from any position.

use super::panel::Badge;
use super::{Notebook, Panel};
use crate::rules::{Game, House, NotationError, Position, Rules, SEEDS, Side};
use crate::state::players::Players;
use crate::state::table::Table;

#[derive(Clone, Debug, PartialEq)]
pub struct Explore {
    pub table: Table,
    /// The playable house that was last pointed at, which is the one explained.
    pub asked: Option<House>,
}

impl Explore {
    /// Two friends keep their names. Nobody is "you", because one person plays both sides.
    pub fn new(game: Game, from: &Players) -> Explore {
        let mut players = Players { near: from.near, ..Players::default() };
        if from.computer.is_none() {
            players.names.clone_from(&from.names);
        }
        Explore { table: Table::new(game, players), asked: None }
    }

    pub fn panel(&self, notebook: &Notebook) -> Panel {
        let (table, game) = (&self.table, self.table.game());
        if !table.awaits_choice() {
            return Panel::of_table(table);
        }
        let mut panel = notebook.explain(game, self.asked.or(notebook.best(game)), table.players());
        if table.caption().refusal {
            panel.caption = table.caption();
        }
        panel.badges =
            notebook.study(game).iter().flat_map(|it| &it.lines).map(Badge::of).collect();
        if panel.badges.iter().any(|badge| badge.kind == "guess") {
            panel.remark += " A tag with “?” guesses the lead in seeds.";
        }
        panel
    }
}

/// A position being set up by hand.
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

    /// An empty cell holds no seeds.
    pub fn position(&self) -> Result<Position, String> {
        let (mut houses, mut stores) = ([0; 12], [0; 2]);
        for (seeds, text) in houses.iter_mut().chain(&mut stores).zip(&self.cells) {
            let text = text.trim();
            let number = if text.is_empty() { Ok(0) } else { text.parse() };
            *seeds = number.ok().filter(|&number| number <= SEEDS).ok_or_else(|| {
                format!("“{}” is not a number of seeds from 0 to 48.", crate::rules::excerpt(text))
            })?;
        }
        Position::new(houses, stores, self.to_move).map_err(|error| match error {
            NotationError::SeedTotal(total @ ..48) => {
                format!("That makes {total} of the 48 seeds: add {} more.", 48 - total)
            }
            NotationError::SeedTotal(total) => {
                format!(
                    "That makes {total} seeds, and there are only 48: take {} away.",
                    total - 48
                )
            }
            other => other.to_string(),
        })
    }
}
