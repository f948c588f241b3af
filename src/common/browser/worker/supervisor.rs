//! Keeps what has been asked, and sees that a worker or the page's own thread answers it.
//!
//! A callback may ask or cancel, so none is called or dropped while the supervisor is borrowed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::window;
use web_sys::Event;

use super::connection::WorkerConnection;
use crate::engine::coach::{Answer, Query, answer_by_estimate};
use crate::engine::protocol::{WorkerRequest, WorkerResponse};
use crate::engine::watchdog::{HEARTBEAT_MILLIS, Watchdog, WorkerStatus};
use crate::engine::{Choice, Level, QUICK_LEVEL, WrittenGame, quick_move};
use crate::rules::{Game, House};

type AnswerListener = Rc<dyn Fn(Option<Answer>, bool)>;

pub enum WorkerJob {
    Move { game: Game, level: Level, seed: u32, reply: Box<dyn FnOnce(Choice, Option<Level>)> },
    Analysis { query: Query, listen: AnswerListener, estimated: bool },
}

impl WorkerJob {
    fn request(&self, id: u32) -> WorkerRequest {
        match *self {
            WorkerJob::Move { ref game, level, seed, .. } => {
                WorkerRequest::Move { id, game: WrittenGame::of(game), level, seed }
            }
            WorkerJob::Analysis { ref query, .. } => {
                WorkerRequest::Analyse { id, query: query.clone() }
            }
        }
    }

    fn is_estimated(&self) -> bool {
        matches!(self, WorkerJob::Analysis { estimated: true, .. })
    }
}

#[derive(Default)]
struct Supervisor {
    watchdog: Watchdog,
    connection: Option<WorkerConnection>,
    /// Those that are unfinished, with their ids, the oldest first. There are only ever a few.
    jobs: Vec<(u32, WorkerJob)>,
    last_id: u32,
    heartbeat: Option<Interval>,
}

impl Supervisor {
    fn job(&mut self, id: u32) -> Option<&mut WorkerJob> {
        self.jobs.iter_mut().find(|it| it.0 == id).map(|it| &mut it.1)
    }

    fn take_job(&mut self, id: u32) -> Option<WorkerJob> {
        Some(self.jobs.remove(self.jobs.iter().position(|it| it.0 == id)?).1)
    }

    /// A worker that is still loading would lose the message. It gets every job once it has spoken.
    fn send(&self, request: &WorkerRequest) {
        if let (WorkerStatus::Running, Some(connection)) =
            (self.watchdog.status(), &self.connection)
        {
            connection.send(request);
        }
    }

    fn is_waiting_for_worker(&self) -> bool {
        match self.watchdog.status() {
            WorkerStatus::Running => !self.jobs.is_empty(),
            WorkerStatus::Loading => self.jobs.iter().any(|(_, job)| !job.is_estimated()),
            _ => false,
        }
    }
}

/// Makes a change, and keeps the heartbeat going for just as long as something waits.
fn update<T>(change: impl FnOnce(&mut Supervisor) -> T) -> T {
    thread_local! {
        static SUPERVISOR: RefCell<Supervisor> = RefCell::default();
    }
    SUPERVISOR.with_borrow_mut(|supervisor| {
        let result = change(supervisor);
        if supervisor.is_waiting_for_worker() {
            supervisor.heartbeat.get_or_insert_with(|| Interval::new(HEARTBEAT_MILLIS, heartbeat));
        } else {
            supervisor.heartbeat = None;
        }
        result
    })
}

fn status() -> WorkerStatus {
    update(|supervisor| supervisor.watchdog.status())
}

fn now() -> f64 {
    window().performance().expect("windows have a clock").now()
}

/// Starts a worker, unless there is one or it is too soon after a failure.
pub fn start() {
    update(|supervisor| {
        if supervisor.watchdog.start(now()) {
            supervisor.connection = WorkerConnection::open(hear, hear_error);
            if supervisor.connection.is_none() {
                supervisor.watchdog.failed(now());
            }
        }
    });
}

/// Returns the job's id.
pub fn submit(job: WorkerJob) -> u32 {
    start();
    let id = update(|supervisor| {
        supervisor.last_id += 1;
        supervisor.send(&job.request(supervisor.last_id));
        supervisor.jobs.push((supervisor.last_id, job));
        supervisor.last_id
    });
    if matches!(status(), WorkerStatus::Stopped | WorkerStatus::Overdue) {
        Timeout::new(0, move || stand_in(id)).forget();
    }
    id
}

pub fn cancel(id: u32) {
    update(|supervisor| {
        supervisor.take_job(id).inspect(|_| supervisor.send(&WorkerRequest::Cancel { id }))
    });
}

fn hear(response: WorkerResponse) {
    update(|supervisor| {
        let arrived = supervisor.watchdog.status() != WorkerStatus::Running;
        supervisor.watchdog.heard();
        if arrived {
            supervisor.jobs.iter().for_each(|(id, job)| supervisor.send(&job.request(*id)));
        }
    });
    let finish = |id| {
        update(|supervisor| {
            supervisor.watchdog.succeeded();
            supervisor.take_job(id)
        })
    };
    match response {
        WorkerResponse::Alive => {}
        WorkerResponse::Move { id, house, proved } => {
            if let Some(WorkerJob::Move { reply, .. }) = finish(id) {
                let house = House::from_letter(house).expect("the worker names a house");
                reply(Choice { house, proved }, None);
            }
        }
        WorkerResponse::Analysis { id, answer } => {
            if let Some((_, listen)) = note_answer(id, false) {
                listen(Some(answer), false);
            }
        }
        WorkerResponse::Finished { id } => drop(finish(id)),
    }
}

/// Records what kind of answer an open analysis is getting, and returns its query and listener.
fn note_answer(id: u32, is_estimate: bool) -> Option<(Query, AnswerListener)> {
    update(|supervisor| match supervisor.job(id)? {
        WorkerJob::Analysis { query, listen, estimated } => {
            *estimated = is_estimate;
            Some((query.clone(), listen.clone()))
        }
        WorkerJob::Move { .. } => None,
    })
}

fn heartbeat() {
    update(|supervisor| {
        supervisor.watchdog.heartbeat();
        supervisor.send(&WorkerRequest::Ping);
    });
    match status() {
        WorkerStatus::Overdue => stand_in_for_all(),
        WorkerStatus::Silent => restart(),
        _ => {}
    }
}

fn hear_error(event: &Event) {
    if status() == WorkerStatus::Running {
        web_sys::console::error_2(&"Ayo's worker failed.".into(), event);
        restart();
    } else {
        give_up();
        // A new release may have taken the place of this one's files.
        let missing = Event::new("ayo-file-missing").expect("the name is valid");
        window().dispatch_event(&missing).expect("the event is new");
    }
}

fn restart() {
    give_up();
    start();
}

fn give_up() {
    update(|supervisor| {
        supervisor.connection = None;
        supervisor.watchdog.failed(now());
    });
    stand_in_for_all();
}

fn stand_in_for_all() {
    let ids: Vec<u32> = update(|supervisor| supervisor.jobs.iter().map(|it| it.0).collect());
    ids.into_iter().for_each(stand_in);
}

/// Answers a job on the page's own thread. An analysis stays open, for a worker to do better.
fn stand_in(id: u32) {
    if update(|supervisor| supervisor.job(id).is_none_or(|job| job.is_estimated())) {
        return;
    }
    if let Some((query, listen)) = note_answer(id, true) {
        listen(answer_by_estimate(&query), true);
    } else if let Some(WorkerJob::Move { game, level, seed, reply }) =
        update(|supervisor| supervisor.take_job(id))
        && let Some(house) = quick_move(&game, level, seed.into())
    {
        reply(Choice { house, proved: None }, Some(level.min(QUICK_LEVEL)));
    }
}
