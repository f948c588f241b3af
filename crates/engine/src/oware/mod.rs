//! Oware's top level, and the coach's view of Oware. `docs/oware.md` gives the method.

mod appraisal;
mod endgame;
mod network;
mod player;
mod proof;
mod score;
mod search;
pub mod training;
mod transposition;

use std::cell::RefCell;

use ayo_rules::{Game, House};

pub(crate) use appraisal::{Appraiser, margin_at_a_glance};
pub use network::{Network, UnreadableNetwork};
pub(crate) use player::choose;
pub use search::MAX_DEPTH;

use crate::Value;
use crate::meter::Meter;
use crate::solver::numbering::MAX_SEEDS;
use crate::solver::{PackedBoard, PackedMove, since_capture};
use endgame::{Claimant, Guarantee, OwareEndgame};
use proof::Prover;
use transposition::SearchMemory;

/// The network that ships. A browser fetches it only when Oware is played.
#[cfg(not(target_arch = "wasm32"))]
pub const NETWORK_FILE: &[u8] = include_bytes!("../../../../static/data/oware-network.bin");

/// All that outlives a question. No borrow of it lasts across a pause.
pub(crate) struct OwareEngine {
    network: Network,
    endgame: RefCell<OwareEndgame>,
    memory: RefCell<SearchMemory>,
}

/// A playable house, and what is proved of its value.
#[derive(Clone, Copy)]
struct RootMove {
    house: House,
    played: PackedMove,
    least: Value,
    most: Value,
}

impl RootMove {
    fn value(&self) -> Option<Value> {
        (self.least == self.most).then_some(self.least)
    }

    fn all(game: &Game) -> Vec<RootMove> {
        let board = PackedBoard::of(&game.position());
        let root_move = |house: House| {
            let played = board.play_oware(house.column())?;
            Some(RootMove { house, played, least: Value::Loss, most: Value::Win })
        };
        game.playable().into_iter().filter_map(root_move).collect()
    }
}

/// Oldest first, and ending with the board now.
fn boards_since_capture(game: &Game) -> Vec<PackedBoard> {
    let mut boards: Vec<_> = since_capture(game).map(PackedBoard::of).collect();
    boards.reverse();
    boards
}

impl OwareEngine {
    pub(crate) fn new(network: Network) -> OwareEngine {
        OwareEngine { network, endgame: RefCell::default(), memory: SearchMemory::new().into() }
    }

    /// Builds the endgame table as far as boards of `seeds` need it.
    pub(crate) async fn prepare(&self, seeds: u8, meter: &Meter) {
        while !self.endgame.borrow().covers(seeds.min(MAX_SEEDS)) {
            let nodes = self.endgame.borrow_mut().build_some();
            meter.spend(nodes).await;
        }
    }

    /// Whether the endgame table is worth waiting for, with these seeds on the board.
    pub(crate) fn is_near_endgame(seeds: u8) -> bool {
        seeds <= MAX_SEEDS + 4
    }

    /// As [`Self::prepare`], unless the endgame is far off.
    pub(crate) async fn prepare_for(&self, seeds: u8, meter: &Meter) {
        if OwareEngine::is_near_endgame(seeds) {
            self.prepare(seeds, meter).await;
        }
    }

    /// Ranks moves that are proved to win. Playing the highest each time never goes round in a circle.
    fn progress(&self, root: &RootMove) -> Option<(i8, u8, Guarantee)> {
        let PackedMove { after, captured, .. } = root.played;
        let sure = self.endgame.borrow().guarantee(after, Claimant::Waiter)?;
        (root.least == Value::Win).then_some((sure.gain + captured as i8, captured, sure))
    }

    /// Whether a playable house gets at least a win or a draw, if `nodes` are enough to tell.
    pub(crate) async fn gets(
        &self,
        game: &Game,
        house: House,
        value: Value,
        nodes: u64,
        meter: &Meter,
    ) -> Option<bool> {
        let root = RootMove::all(game).into_iter().find(|it| it.house == house)?;
        // With these bounds, the prover has only the one question to ask.
        let least = if value == Value::Win { Value::Draw } else { Value::Loss };
        let mut asked = [RootMove { least, most: value, ..root }];
        self.prove(game, &mut asked, nodes, meter).await;
        Some(asked[0].value()? == value)
    }

    /// Spends up to `nodes` on each of `moves` that has no value yet.
    async fn prove(&self, game: &Game, moves: &mut [RootMove], nodes: u64, meter: &Meter) {
        for root in moves.iter_mut().filter(|it| it.value().is_none()) {
            meter.within(nodes, Prover::new(self, game, meter).narrow(root)).await;
        }
    }
}
