use ayo_engine::watchdog::{Watchdog, WorkerStatus};

fn loading() -> Watchdog {
    let mut watchdog = Watchdog::default();
    assert!(watchdog.start(0.0));
    watchdog
}

fn after_heartbeats(watchdog: &mut Watchdog, count: u32) -> WorkerStatus {
    (0..count).for_each(|_| watchdog.heartbeat());
    watchdog.status()
}

#[test]
fn only_eight_unanswered_heartbeats_in_a_row_are_silence() {
    let mut watchdog = loading();
    for _ in 0..3 {
        watchdog.heard();
        assert_eq!(after_heartbeats(&mut watchdog, 7), WorkerStatus::Running);
    }
    assert!(!watchdog.start(1e9), "no jump of the clock replaces a running worker");
    assert_eq!(after_heartbeats(&mut watchdog, 1), WorkerStatus::Silent);
}

#[test]
fn a_slow_download_is_left_to_arrive_and_a_stalled_one_is_begun_again() {
    let mut watchdog = loading();
    assert_eq!(after_heartbeats(&mut watchdog, 8), WorkerStatus::Overdue);
    assert!(!watchdog.start(29_000.0));
    assert!(watchdog.start(30_000.0));
    assert_eq!(after_heartbeats(&mut watchdog, 8), WorkerStatus::Overdue);
    watchdog.heard();
    assert_eq!(watchdog.status(), WorkerStatus::Running);
}

#[test]
fn failures_back_off_until_a_worker_finishes_something() {
    let (mut watchdog, mut now) = (loading(), 0);
    let mut seconds_to_next_start = |watchdog: &mut Watchdog| {
        watchdog.failed(f64::from(now) * 1000.0);
        let wait = (0..100).find(|wait| watchdog.start(f64::from(now + wait) * 1000.0)).unwrap();
        now += wait;
        // Starting is not enough: it may crash on the same request again.
        watchdog.heard();
        wait
    };
    let waits = [(); 9].map(|()| seconds_to_next_start(&mut watchdog));
    assert_eq!(waits, [0, 1, 2, 4, 8, 16, 32, 64, 64]);
    watchdog.succeeded();
    assert_eq!(seconds_to_next_start(&mut watchdog), 0);
}
