//! What the worker does next. It works in short spells, and reads its messages between them.

use std::collections::VecDeque;

use ayo_rules::Game;

use crate::coach::Research;
use crate::protocol::{WorkerRequest, WorkerResponse};
use crate::{Choice, Engine, Level, SLICE};

/// In milliseconds.
const SPELL: f64 = 10.0;

/// In milliseconds. It leaves room for the page to answer within 5 s, or 1 s for the lower levels.
fn time_allowed(level: Level) -> f64 {
    if level == Level::Perfect { 4200.0 } else { 700.0 }
}

struct WaitingMove {
    id: u32,
    game: Option<Game>,
    level: Level,
    seed: u32,
}

/// Moves come first, in the order asked; then the newest query; then the solver's tables.
#[derive(Default)]
pub struct Scheduler {
    engine: Engine,
    /// The id and the deadline of the move that the engine is choosing.
    choosing: Option<(u32, f64)>,
    moves: VecDeque<WaitingMove>,
    queries: Vec<(u32, Research)>,
}

impl Scheduler {
    pub fn receive(&mut self, request: WorkerRequest, send: impl FnOnce(WorkerResponse)) {
        match request {
            WorkerRequest::Ping => send(WorkerResponse::Alive),
            WorkerRequest::Move { id, game, level, seed } => {
                self.moves.push_back(WaitingMove { id, game: game.read(), level, seed });
            }
            WorkerRequest::Analyse { id, query } => {
                self.queries.push((id, Research::begin(&mut self.engine, query)));
            }
            WorkerRequest::Cancel { id } => {
                self.choosing.take_if(|(chosen, _)| *chosen == id);
                self.moves.retain(|waiting| waiting.id != id);
                self.queries.retain(|(asked, _)| *asked != id);
            }
        }
    }

    /// Works for one spell by `clock`, in milliseconds. Returns whether there may be more to do.
    pub fn work(&mut self, clock: impl Fn() -> f64, mut send: impl FnMut(WorkerResponse)) -> bool {
        let pause = clock() + SPELL;
        if let Some((id, deadline)) = self.choosing {
            let finished = run_until(pause.min(deadline), &clock, || self.engine.advance(SLICE));
            if finished || clock() >= deadline {
                let Choice { house, proved } = self.engine.best_so_far().expect("it has begun");
                send(WorkerResponse::Move { id, house: house.letter(), proved });
                self.choosing = None;
            }
        } else if let Some(WaitingMove { id, game, level, seed }) = self.moves.pop_front() {
            match game.map(|game| self.engine.begin(&game, level, seed.into())) {
                Some(Ok(())) => self.choosing = Some((id, clock() + time_allowed(level))),
                _ => send(WorkerResponse::Finished { id }),
            }
        } else if let Some(&mut (id, ref mut research)) = self.queries.last_mut() {
            let finished = run_until(pause, &clock, || research.advance(SLICE));
            if let Some(answer) = research.news() {
                send(WorkerResponse::Analysis { id, answer });
            }
            if finished {
                send(WorkerResponse::Finished { id });
                self.queries.pop();
            }
        } else {
            return !run_until(pause, &clock, || self.engine.prepare(SLICE));
        }
        true
    }
}

/// Runs at least one slice, and returns whether the work has finished.
fn run_until(time: f64, clock: impl Fn() -> f64, mut slice: impl FnMut() -> bool) -> bool {
    while !slice() {
        if clock() >= time {
            return false;
        }
    }
    true
}
