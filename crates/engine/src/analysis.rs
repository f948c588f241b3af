//! The value of every playable house.

use std::cell::RefCell;

use ayo_rules::Game;
use fastrand::Rng;

use super::lookahead::Scored;
use super::meter::Meter;
use super::opponent::SearchLimits;
use super::solver::{Inquiry, Solver};
use super::{Appraisal, book};

/// For the estimates that stand in until the solver has a proof.
const GLANCE: u64 = 2_000;
/// For Oware, where estimates are mostly all there is.
const LONG_LOOK: u64 = 1_000_000;
/// The houses take turns of this length, so that a hard one does not hold up the rest.
const TURN: u64 = 200_000;

/// Fills in `appraisals` for an unfinished game, as they become known.
pub async fn analyse(
    game: &Game,
    known: Option<book::Values>,
    solver: Option<&Solver>,
    meter: &Meter,
    appraisals: &RefCell<Vec<Appraisal>>,
) {
    let note = |ranked: &[Scored]| {
        let appraise = |house| {
            let scored = ranked.iter().find(|scored| scored.house == house)?;
            let value = known.map_or(scored.value, |values| values[house.column()]);
            Some(Appraisal { house, value, estimate: scored.seeds() })
        };
        appraisals.replace(game.position().to_move().houses().filter_map(appraise).collect());
    };
    let limits = SearchLimits::exact(if solver.is_some() { GLANCE } else { LONG_LOOK });
    limits.search(game, &mut Rng::with_seed(0), meter, note).await;
    let Some(solver) = solver else { return };

    let inquiry = Inquiry::new(solver, game, meter);
    let mut proofs: Vec<_> = (appraisals.borrow().iter().enumerate())
        .filter(|(_, appraisal)| appraisal.value.is_none())
        .map(|(index, appraisal)| (index, Box::pin(inquiry.value(appraisal.house))))
        .collect();
    while !proofs.is_empty() {
        let (index, mut proof) = proofs.remove(0);
        match meter.within(TURN, &mut proof).await {
            None => proofs.push((index, proof)),
            value => appraisals.borrow_mut()[index].value = value,
        }
    }
}
