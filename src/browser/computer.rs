//! The page's line to its worker, and the stand-in that plays when no worker can start.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::worker::{Spawnable, WorkerBridge};

use super::adviser;
use crate::engine::protocol::{Request, Response, WrittenGame};
use crate::engine::{Choice, Level, quick_move};
use crate::rules::House;
use crate::state::table::{Question, Reply};
use crate::thinker::Thinker;

/// In milliseconds. A worker that a policy blocks may never say so, and just stay silent.
const PATIENCE: u32 = 4000;

#[derive(Clone, Copy, Default, PartialEq)]
enum Status {
    #[default]
    Unstarted,
    Starting,
    Ready,
    /// It could not start, or is too slow in coming. It may yet become ready.
    Absent,
}

struct Asked {
    id: u32,
    question: Question,
    answer: Box<dyn FnOnce(Reply)>,
}

#[derive(Default)]
struct Line {
    status: Status,
    bridge: Option<WorkerBridge<Thinker>>,
    asked: Option<Asked>,
    last_id: u32,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

/// Starts to load the worker, if that has not been done.
pub fn summon() {
    if LINE.with_borrow(|line| line.status == Status::Unstarted) {
        LINE.with_borrow_mut(|line| line.status = Status::Starting);
        Timeout::new(send_scout().map_or(0, |()| PATIENCE), give_up_waiting).forget();
    }
}

pub(super) fn next_id() -> u32 {
    LINE.with_borrow_mut(|line| {
        line.last_id += 1;
        line.last_id
    })
}

pub(super) fn is_absent() -> bool {
    LINE.with_borrow(|line| line.status == Status::Absent)
}

/// A request is lost if the worker is not ready.
pub(super) fn send(request: Request) {
    LINE.with_borrow(|line| {
        if let (Status::Ready, Some(bridge)) = (line.status, &line.bridge) {
            bridge.send(request);
        }
    });
}

/// Dropping this drops the question.
pub struct Asking(u32);

pub fn ask(question: Question, answer: impl FnOnce(Reply) + 'static) -> Asking {
    summon();
    let id = next_id();
    LINE.with_borrow_mut(|line| {
        line.asked = Some(Asked { id, question, answer: Box::new(answer) });
        match line.status {
            Status::Absent => drop(Timeout::new(0, stand_in).forget()),
            Status::Ready => line.send_question(),
            Status::Unstarted | Status::Starting => {}
        }
        Asking(id)
    })
}

impl Drop for Asking {
    fn drop(&mut self) {
        LINE.with_borrow_mut(|line| {
            if let (Some(_), Some(bridge)) =
                (line.asked.take_if(|asked| asked.id == self.0), &line.bridge)
            {
                bridge.send(Request::Rest);
            }
        });
    }
}

/// gloo panics where the browser refuses a worker, and hides a failed download. So a plain worker
/// goes first, and gloo's starts from the cache once that one has spoken.
fn send_scout() -> Option<()> {
    let address = gloo::utils::document_element().get_attribute("data-worker")?;
    let scout = web_sys::Worker::new(&address).ok()?;
    EventListener::once(&scout, "error", |_| give_up_waiting()).forget();
    EventListener::once(&scout.clone(), "message", move |_| {
        scout.terminate();
        let bridge =
            Thinker::spawner().callback(hear).with_loader(true).as_module(false).spawn(&address);
        LINE.with_borrow_mut(|line| line.bridge = Some(bridge));
    })
    .forget();
    Some(())
}

impl Line {
    fn send_question(&self) {
        if let (Some(bridge), Some(Asked { id, question, .. })) = (&self.bridge, &self.asked) {
            let game = WrittenGame::of(&question.game);
            bridge.send(Request::Move {
                id: *id,
                game,
                level: question.level,
                seed: super::chance(),
            });
        }
    }
}

fn hear(response: Response) {
    match response {
        Response::Ready => {
            LINE.with_borrow_mut(|line| {
                line.status = Status::Ready;
                line.send_question();
            });
            adviser::send_all();
        }
        Response::Advice { id, answer } => adviser::hear(id, answer),
        Response::Move { id, house, proved } => {
            let asked = LINE.with_borrow_mut(|line| line.asked.take_if(|asked| asked.id == id));
            if let (Some(Asked { question, answer, .. }), Some(house)) =
                (asked, House::from_letter(house))
            {
                answer(Reply { question, choice: Choice { house, proved }, stand_in: None });
            }
        }
    }
}

fn give_up_waiting() {
    if LINE.with_borrow(|line| line.status == Status::Starting) {
        LINE.with_borrow_mut(|line| line.status = Status::Absent);
        stand_in();
        adviser::stand_in();
    }
}

fn stand_in() {
    let Some(Asked { question, answer, .. }) = LINE.with_borrow_mut(|line| line.asked.take())
    else {
        return;
    };
    let level = question.level.min(Level::Strong);
    if let Some(house) = quick_move(&question.game, level, super::chance().into()) {
        answer(Reply { question, choice: Choice { house, proved: None }, stand_in: Some(level) });
    }
}
