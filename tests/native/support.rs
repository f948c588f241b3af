use ayo::engine::coach::{Answer, Query, Research};
use ayo::engine::{Engine, SLICE};
pub use ayo_testing::{game, rows, seeded};

/// The coach's last answer to a query, as the worker would find it.
pub fn research(engine: &mut Engine, query: Query) -> Answer {
    let mut research = Research::begin(engine, query);
    while !research.advance(SLICE) {}
    research.news().unwrap()
}
