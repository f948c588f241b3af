use std::cell::Cell;

use ayo_engine::WrittenGame;
use ayo_engine::coach::{Answer, Query};
use ayo_engine::oware::NETWORK_FILE;
use ayo_engine::protocol::{WorkerRequest, WorkerResponse};
use ayo_engine::scheduler::Scheduler;
use ayo_engine::{Level, Value};
use ayo_rules::Rules;
use ayo_testing::game;

/// A scheduler whose clock moves on by `step` milliseconds whenever it is read.
#[derive(Default)]
struct ClockedScheduler {
    scheduler: Scheduler,
    time: Cell<f64>,
    step: f64,
    sent: Vec<WorkerResponse>,
}

impl ClockedScheduler {
    fn given(step: f64, requests: impl IntoIterator<Item = WorkerRequest>) -> ClockedScheduler {
        let mut worker = ClockedScheduler { step, ..ClockedScheduler::default() };
        requests.into_iter().for_each(|request| worker.receive(request));
        worker
    }

    fn receive(&mut self, request: WorkerRequest) {
        self.scheduler.receive(request, |response| self.sent.push(response));
    }

    fn work(&mut self) -> bool {
        let clock = || self.time.replace(self.time.get() + self.step);
        self.scheduler.work(clock, |response| self.sent.push(response))
    }

    /// Works until it rests, and returns the ids in the order that they were finished.
    fn finish(&mut self) -> Vec<u32> {
        while self.work() {}
        let finished = |response: &WorkerResponse| match *response {
            WorkerResponse::Move { id, .. } | WorkerResponse::Finished { id } => Some(id),
            _ => None,
        };
        self.sent.iter().filter_map(finished).collect()
    }
}

fn ask_move(id: u32, rules: Rules, moves: &str, level: Level) -> WorkerRequest {
    WorkerRequest::Move { id, game: WrittenGame::of(&game(rules, moves)), level, seed: 0 }
}

fn study(id: u32) -> WorkerRequest {
    WorkerRequest::Analyse { id, query: Query::Study(WrittenGame::of(&game(Rules::Oware, "A"))) }
}

#[test]
fn moves_come_first_and_then_the_newest_query() {
    let [perfect, casual] = [(3, Level::Perfect), (4, Level::Casual)]
        .map(|(id, level)| ask_move(id, Rules::Ayo, "", level));
    let mut worker = ClockedScheduler::given(1.0, [study(1), study(2), perfect, casual]);
    assert_eq!(worker.finish(), [3, 4, 2, 1]);
    assert_eq!(
        worker.sent[0],
        WorkerResponse::Move { id: 3, house: 'C', proved: Some(Value::Win) }
    );
    let last = &worker.sent[worker.sent.len() - 2];
    assert!(
        matches!(last, WorkerResponse::Analysis { id: 1, answer: Answer::Study(it) } if it.done)
    );
}

#[test]
fn a_ping_is_answered_in_the_middle_of_a_search_which_ends_at_its_deadline() {
    let mut worker = ClockedScheduler::given(50.0, [ask_move(1, Rules::Oware, "", Level::Perfect)]);
    (0..5).for_each(|_| assert!(worker.work()));
    worker.receive(WorkerRequest::Ping);
    assert_eq!(worker.sent, [WorkerResponse::Alive]);
    while worker.sent.len() == 1 {
        worker.work();
    }
    assert!(matches!(worker.sent[1], WorkerResponse::Move { id: 1, .. }));
    assert!((4200.0..5000.0).contains(&worker.time.get()), "{:?}", worker.time);
}

#[test]
fn what_is_cancelled_gets_no_answer_and_the_rest_do() {
    let long = |id| ask_move(id, Rules::Oware, "", Level::Perfect);
    let requests = [long(1), long(2), study(3), ask_move(4, Rules::Ayo, "", Level::Casual)];
    let mut worker = ClockedScheduler::given(1.0, requests);
    (0..3).for_each(|_| assert!(worker.work()));
    (1..=3).for_each(|id| worker.receive(WorkerRequest::Cancel { id }));
    assert_eq!((worker.finish(), worker.sent.len()), (vec![4], 1));
}

#[test]
fn only_owares_top_level_and_coach_download_the_network_and_again_if_it_fails() {
    let mut scheduler = Scheduler::default();
    assert!(!scheduler.begin_download(&ask_move(1, Rules::Ayo, "", Level::Perfect)));
    assert!(!scheduler.begin_download(&ask_move(1, Rules::Oware, "", Level::Expert)));
    assert!(scheduler.begin_download(&ask_move(1, Rules::Oware, "", Level::Perfect)));
    scheduler.stop_waiting();
    assert!(!scheduler.begin_download(&study(2)));
    scheduler.end_download(b"");
    assert!(scheduler.begin_download(&study(2)));
    scheduler.end_download(NETWORK_FILE);
    assert!(!scheduler.begin_download(&study(3)));
}

#[test]
fn requests_wait_for_the_network_in_order_and_pings_do_not() {
    let mut worker = ClockedScheduler::given(1.0, []);
    assert!(worker.scheduler.begin_download(&study(1)));
    let casual = |id| ask_move(id, Rules::Ayo, "", Level::Casual);
    for request in
        [study(1), casual(2), casual(3), WorkerRequest::Cancel { id: 1 }, WorkerRequest::Ping]
    {
        worker.receive(request);
    }
    assert!(worker.finish().is_empty() && worker.sent == [WorkerResponse::Alive]);
    worker.scheduler.end_download(b"");
    assert_eq!(worker.finish(), [2, 3]);
}

#[test]
fn a_move_in_a_finished_game_is_closed_so_that_the_page_stops_waiting() {
    let over = ask_move(1, Rules::Ayo, "eEfFcFeEd", Level::Casual);
    let mut worker = ClockedScheduler::given(1.0, [over]);
    worker.finish();
    assert_eq!(worker.sent, [WorkerResponse::Finished { id: 1 }]);
}
