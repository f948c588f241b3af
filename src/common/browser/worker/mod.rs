//! Asks the engine in its worker. While there is no worker, the page's own thread stands in.
//!
//! Callbacks run in a later task, never from the functions here.

mod connection;
mod supervisor;

use std::rc::Rc;

use supervisor::WorkerJob;

use crate::engine::coach::{Answer, Query};
use crate::engine::{Choice, Level};
use crate::rules::Game;

/// Dropping this cancels the request.
#[must_use]
pub struct Pending(u32);

impl Drop for Pending {
    fn drop(&mut self) {
        supervisor::cancel(self.0);
    }
}

/// Starts to load the worker, so that it is there when it is needed.
pub fn preload() {
    supervisor::start();
}

/// If the page's own thread chose, `reply` also hears the level that it played at. A finished game
/// gets no reply.
pub fn ask_move(
    game: Game,
    level: Level,
    seed: u32,
    reply: impl FnOnce(Choice, Option<Level>) + 'static,
) -> Pending {
    Pending(supervisor::submit(WorkerJob::Move { game, level, seed, reply: Box::new(reply) }))
}

/// `listen` hears each better answer, and whether the page's own thread gave it unaided. That thread
/// only estimates; the worker's answers follow if it comes back.
pub fn analyse(query: Query, listen: impl Fn(Option<Answer>, bool) + 'static) -> Pending {
    let listen = Rc::new(listen);
    Pending(supervisor::submit(WorkerJob::Analysis { query, listen, estimated: false }))
}
