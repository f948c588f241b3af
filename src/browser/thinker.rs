//! The engine inside its worker. It thinks in short slices, and reads its messages between them.

use gloo::worker::{HandlerId, Worker, WorkerScope};
use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, MessagePort};

use crate::engine::coach::Research;
use crate::engine::protocol::{Request, Response};
use crate::engine::{Engine, Level, SLICE};

/// Milliseconds of work between two looks at the messages.
const BETWEEN_MESSAGES: f64 = 10.0;

/// In milliseconds. It leaves room for the page to answer within 5 s, or 1 s for the lower levels.
fn time_allowed(level: Level) -> f64 {
    if level == Level::Perfect { 4200.0 } else { 700.0 }
}

#[derive(Clone, Copy)]
struct Job {
    asker: HandlerId,
    id: u32,
    deadline: f64,
}

pub struct Thinker {
    engine: Engine,
    job: Option<Job>,
    /// The newest is worked on first, and only when there is no job.
    queries: Vec<(HandlerId, u32, Research)>,
    /// A message through this port comes back as a new task, with none of a timer's delay.
    wake: MessagePort,
    woken: bool,
    _on_wake: Closure<dyn Fn()>,
}

impl Thinker {
    fn carry_on(&mut self) {
        if !self.woken {
            self.woken = self.wake.post_message(&JsValue::NULL).is_ok();
        }
    }

    fn research(&mut self, scope: &WorkerScope<Thinker>) {
        let Some((asker, id, research)) = self.queries.last_mut() else {
            if !self.engine.prepare(SLICE) {
                self.carry_on();
            }
            return;
        };
        let pause = Date::now() + BETWEEN_MESSAGES;
        let mut finished = false;
        while !finished && Date::now() < pause {
            finished = research.advance(SLICE);
        }
        if let Some(answer) = research.news() {
            scope.respond(*asker, Response::Advice { id: *id, answer });
        }
        if finished {
            self.queries.pop();
        }
        self.carry_on();
    }
}

impl Worker for Thinker {
    type Message = ();
    type Input = Request;
    type Output = Response;

    fn create(scope: &WorkerScope<Thinker>) -> Thinker {
        let (channel, scope) =
            (MessageChannel::new().expect("workers have channels"), scope.clone());
        let on_wake = Closure::<dyn Fn()>::new(move || scope.send_message(()));
        channel.port1().set_onmessage(Some(on_wake.as_ref().unchecked_ref()));
        Thinker {
            engine: Engine::default(),
            job: None,
            queries: Vec::new(),
            wake: channel.port2(),
            woken: false,
            _on_wake: on_wake,
        }
    }

    fn connected(&mut self, scope: &WorkerScope<Thinker>, asker: HandlerId) {
        scope.respond(asker, Response::Ready);
    }

    fn received(&mut self, _: &WorkerScope<Thinker>, request: Request, asker: HandlerId) {
        match request {
            Request::Rest => {
                self.engine.cancel();
                self.job = None;
            }
            Request::Move { id, game, level, seed } => {
                let begun =
                    game.read().and_then(|game| self.engine.begin(&game, level, seed.into()).ok());
                self.job =
                    begun.map(|()| Job { asker, id, deadline: Date::now() + time_allowed(level) });
            }
            Request::Consult { id, query } => {
                self.queries.push((asker, id, Research::begin(&mut self.engine, query)));
            }
            Request::Dismiss { id } => self.queries.retain(|query| query.1 != id),
        }
        self.carry_on();
    }

    fn update(&mut self, scope: &WorkerScope<Thinker>, (): ()) {
        self.woken = false;
        let Some(job) = self.job else { return self.research(scope) };
        let pause = Date::now() + BETWEEN_MESSAGES;
        let mut finished = false;
        while !finished && Date::now() < pause {
            finished = self.engine.advance(SLICE) || Date::now() >= job.deadline;
        }
        if finished {
            if let Some(choice) = self.engine.best_so_far() {
                scope.respond(job.asker, Response::of_choice(job.id, choice));
            }
            self.engine.cancel();
            self.job = None;
        }
        self.carry_on();
    }
}
