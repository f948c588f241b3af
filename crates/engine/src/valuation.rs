//! What the houses of a game are worth: from the opening book if it has the game, or else by proof.

use std::cell::Cell;

use ayo_rules::{Ending, Game, House};

use crate::lookahead::lead;
use crate::margin::{MarginBounds, close_in};
use crate::meter::Meter;
use crate::solver::{Inquiry, Solver};
use crate::{Value, book};

/// The values and margins of one game, with its earlier positions as endings.
pub(crate) struct Valuation<'a> {
    inquiry: Inquiry<'a>,
    meter: &'a Meter,
    book: Option<book::Values>,
    margins: Option<book::Margins>,
    /// If the game has ended with no seeds left to play for.
    final_lead: Option<i8>,
}

impl<'a> Valuation<'a> {
    pub(crate) fn new(solver: &'a Solver, game: &Game, meter: &'a Meter) -> Valuation<'a> {
        let book = solver.uses_book.then(|| book::look_up(game)).flatten();
        let margins = book.and_then(|_| book::look_up_margins(game));
        let finish = game.finish().filter(|finish| finish.ending != Ending::Majority);
        let final_lead = finish.map(|finish| lead(&finish.position) as i8);
        Valuation { inquiry: Inquiry::new(solver, game, meter), meter, book, margins, final_lead }
    }

    pub(crate) fn is_in_book(&self) -> bool {
        self.book.is_some()
    }

    /// The value of a playable house, if that takes no search.
    pub(crate) fn known(&self, house: House) -> Option<Value> {
        self.book?[house.column()]
    }

    /// Values playable `houses` in turns, and tells `found` of each.
    pub(crate) async fn value_houses(
        &self,
        houses: &[House],
        rounds: impl IntoIterator<Item = u64>,
        mut found: impl FnMut(House, Value),
    ) {
        let proofs = houses.iter().map(|&house| async move { (house, self.value(house).await) });
        self.meter.take_turns(proofs, rounds, |(house, value)| found(house, value)).await;
    }

    /// Closes in on the margins of playable houses in turns. It tells `found` of each as it is
    /// proved, and at the end, of how far it came with the rest.
    pub(crate) async fn count_houses(
        &self,
        houses: impl Iterator<Item = (House, MarginBounds)>,
        rounds: impl IntoIterator<Item = u64>,
        mut found: impl FnMut(House, MarginBounds),
    ) {
        let houses: Vec<_> = houses.map(|(house, bounds)| (house, Cell::new(bounds))).collect();
        let proofs = houses.iter().map(|(house, bounds)| async move {
            close_in(bounds, async |margin| self.gets(*house, margin).await).await;
            (*house, bounds.get())
        });
        self.meter.take_turns(proofs, rounds, |(house, bounds)| found(house, bounds)).await;
        for (house, bounds) in houses.iter().filter(|it| it.1.get().exact().is_none()) {
            found(*house, bounds.get());
        }
    }

    /// Closes in on the margin of the player to move, even in a finished game.
    pub(crate) async fn count(&self, bounds: &Cell<MarginBounds>) {
        let known = self.margins.and_then(|margins| margins.into_iter().max()?).or(self.final_lead);
        match known {
            Some(margin) => bounds.set(bounds.get().at_least(margin).at_most(margin)),
            None => close_in(bounds, async |margin| self.inquiry.reaches(margin).await).await,
        }
    }

    /// Whether a playable house gets at least `margin`.
    pub(crate) async fn gets(&self, house: House, margin: i8) -> bool {
        match (self.margins.and_then(|margins| margins[house.column()]), self.known(house)) {
            (Some(known), _) => known >= margin,
            (_, Some(value)) if (0..=1).contains(&margin) => value.least_margin() >= margin,
            _ => self.inquiry.keeps(house, margin).await,
        }
    }

    /// One of `houses` that gets at least `margin`: on a small board, by the shortest way.
    pub(crate) async fn move_to_get(&self, margin: i8, houses: &[House]) -> Option<House> {
        self.inquiry.move_for(margin, houses).await
    }

    async fn value(&self, house: House) -> Value {
        match self.known(house) {
            Some(value) => value,
            None => self.inquiry.value(house).await,
        }
    }

    /// One of `houses` that gets a win, or at least a draw. Earlier houses are preferred.
    pub(crate) async fn move_for(&self, value: Value, houses: &[House]) -> Option<House> {
        if self.is_in_book() {
            return houses.iter().copied().find(|&house| self.known(house) >= Some(value));
        }
        self.move_to_get(value.least_margin(), houses).await
    }

    /// The house that an unfinished [`Self::move_for`] likes best.
    pub(crate) fn favourite(&self, value: Value) -> Option<House> {
        self.inquiry.favourite(value.least_margin())
    }
}
