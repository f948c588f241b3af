//! What the houses of a game are worth: from the opening book if it has the game, or else by proof.

use ayo_rules::{Game, House};

use crate::meter::Meter;
use crate::solver::{Inquiry, Solver};
use crate::{Value, book};

/// The values of one unfinished game, with its earlier positions as endings.
pub(crate) struct Valuation<'a> {
    inquiry: Inquiry<'a>,
    meter: &'a Meter,
    book: Option<book::Values>,
}

impl<'a> Valuation<'a> {
    pub(crate) fn new(solver: &'a Solver, game: &Game, meter: &'a Meter) -> Valuation<'a> {
        let book = solver.uses_book.then(|| book::look_up(game)).flatten();
        Valuation { inquiry: Inquiry::new(solver, game, meter), meter, book }
    }

    pub(crate) fn is_in_book(&self) -> bool {
        self.book.is_some()
    }

    /// The value of a playable house, if that takes no search.
    pub(crate) fn known(&self, house: House) -> Option<Value> {
        self.book?[house.column()]
    }

    /// Values playable `houses`, and tells `found` of each. They take turns, so that a hard one does
    /// not hold up the rest: in each round, each that is left gets that many more nodes.
    pub(crate) async fn value_houses(
        &self,
        houses: &[House],
        rounds: impl IntoIterator<Item = u64>,
        mut found: impl FnMut(House, Value),
    ) {
        let mut proofs: Vec<_> =
            houses.iter().map(|&house| (house, Box::pin(self.value(house)))).collect();
        let mut rounds = rounds.into_iter();
        while !proofs.is_empty()
            && let Some(nodes) = rounds.next()
        {
            for (house, mut proof) in std::mem::take(&mut proofs) {
                match self.meter.within(nodes, &mut proof).await {
                    Some(value) => found(house, value),
                    None => proofs.push((house, proof)),
                }
            }
        }
    }

    async fn value(&self, house: House) -> Value {
        match self.known(house) {
            Some(value) => value,
            None => self.inquiry.value(house).await,
        }
    }

    /// Whether a playable house gets a win, or at least a draw.
    pub(crate) async fn keeps(&self, house: House, value: Value) -> bool {
        match self.known(house) {
            Some(known) => known >= value,
            None => self.inquiry.keeps(house, value).await,
        }
    }

    /// One of `houses` that gets a win, or at least a draw. Earlier houses are preferred.
    pub(crate) async fn move_for(&self, value: Value, houses: &[House]) -> Option<House> {
        if self.is_in_book() {
            return houses.iter().copied().find(|&house| self.known(house) >= Some(value));
        }
        self.inquiry.move_for(value, houses).await
    }

    /// The house that an unfinished [`Self::move_for`] likes best.
    pub(crate) fn favourite(&self, value: Value) -> Option<House> {
        self.inquiry.favourite(value)
    }
}
