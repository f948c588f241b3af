//! What the coach finds out, and the reasons that it draws from it. `docs/coach.md` has the method.

mod estimate;
mod findings;
mod horizon;
mod oware;
mod proof;
mod reason;

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

pub use estimate::answer_by_estimate;
pub use findings::{Answer, BLUNDER, Line, Query, SLIP, Standing, Study};
pub use horizon::Horizon;
pub use reason::{Played, Reason, ReasonKind};

use super::Engine;
use super::meter::Meter;

/// The work on one query. It shares the engine's tables, and leaves the engine's own question be.
pub struct Research {
    meter: Rc<Meter>,
    news: Rc<Cell<Option<Answer>>>,
    task: Pin<Box<dyn Future<Output = ()>>>,
}

impl Research {
    pub fn begin(engine: &mut Engine, query: Query) -> Research {
        let (meter, news) = (Rc::<Meter>::default(), Rc::<Cell<Option<Answer>>>::default());
        let (spent, latest) = (meter.clone(), news.clone());
        let game = query.game();
        let solver = game.as_ref().and_then(|game| engine.solver(game.rules()));
        let oware = game.as_ref().and_then(|game| engine.oware(game.rules()));
        let task = Box::pin(async move {
            let report = |answer| latest.set(Some(answer));
            match (query, game, solver, oware) {
                (Query::Study(_), Some(game), Some(solver), _) => {
                    proof::study(&game, &solver, &spent, report).await;
                }
                (Query::Review(_), Some(game), Some(solver), _) => {
                    proof::review(&game, &solver, &spent, report).await;
                }
                (Query::Study(_), Some(game), _, Some(oware)) => {
                    oware::study(&game, &oware, &spent, report).await;
                }
                (Query::Review(_), Some(game), _, Some(oware)) => {
                    oware::review(&game, &oware, &spent, report).await;
                }
                (query, ..) => estimate::answer(&query, estimate::THOROUGH, &spent, report).await,
            }
        });
        Research { meter, news, task }
    }

    /// Works for some `nodes`, and returns whether it has finished. It must not be called after that.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.meter.run(nodes, self.task.as_mut()).is_ready()
    }

    /// The answer so far, if it has changed since it was last taken.
    pub fn news(&self) -> Option<Answer> {
        self.news.take()
    }
}
