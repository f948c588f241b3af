use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use ayo_live::{LiveTable, TableSetup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::*;

/// Who acts next at a table, and what they ask for, so that play never ends.
fn next_ask(events: &[Value], random: &mut fastrand::Rng) -> (usize, Value) {
    let setup = TableSetup { position: Some(Default::default()), ..TableSetup::default() };
    let events = events.iter().map(|event| serde_json::from_value(event.clone()).unwrap());
    let table = LiveTable::new(setup, events);
    match (table.to_act(), random.choice(table.game().playable())) {
        (Some(side), Some(house)) => (side.index(), play(&house.to_string())),
        _ => (table.offers().len(), json!({"type": "offer", "offer": "rematch"})),
    }
}

fn kill_during_play(times: usize) {
    let (folder, mut random) = (tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut confirmed = RunningServer::start(&folder, &[]).seat_two(None)[1].events.clone();
    for _ in 0..times {
        let server = RunningServer::start(&folder, &["--max-messages-per-second", "100000"]);
        let mut pages = [1, 2].map(|person| server.hello(join(ROOM, person)));
        pages.iter_mut().for_each(|page| _ = page.next());
        assert!(pages[0].events.starts_with(&confirmed), "a confirmed event was lost");
        confirmed = pages[0].events.clone();
        let life = Duration::from_micros(random.u64(..100_000));
        let killer = thread::spawn(move || {
            thread::sleep(life);
            drop(server);
        });
        loop {
            let ((side, ask), after) = (next_ask(&confirmed, &mut random), confirmed.len());
            pages[side].ask(after, ask);
            let is_answer = |message: &Value| {
                let events = message["events"].as_array().expect("no refusal");
                message["after"].as_u64().unwrap() as usize + events.len() > after
            };
            if pages[side].read_until(is_answer).is_none() {
                break;
            }
            confirmed = pages[side].events.clone();
        }
        killer.join().unwrap();
    }
    println!("{} events outlived {times} kills", confirmed.len());
    assert!(confirmed.len() > 2);
}

#[test]
fn no_confirmed_move_is_lost_to_a_kill() {
    kill_during_play(6);
}

#[test]
#[ignore = "the long run"]
fn no_confirmed_move_is_lost_to_a_hundred_kills() {
    kill_during_play(100);
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_takes_no_more_refuses_a_move_until_it_does() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let limit_files = |size| {
        let process = server.process.0.id().to_string();
        assert!(
            Command::new("prlimit").args(["--pid", &process, size]).status().unwrap().success()
        );
    };
    let [mut south, mut north] = server.seat_two(None);
    limit_files("--fsize=0:");
    south.ask(2, play("A"));
    assert_eq!(south.refusal(), "not-saved");
    assert!(get(&server.host, "/health", "").0.starts_with("http/1.1 503"));
    limit_files("--fsize=unlimited:");
    south.ask(2, play("C"));
    north.wait_for_events(3);
    assert_eq!(north.events[2]["house"], "C");
    assert!(get(&server.host, "/health", "").0.starts_with("http/1.1 200"));
}

#[test]
fn a_clean_stop_leaves_no_log_and_a_file_with_no_secret_in_it() {
    let folder = tempdir().unwrap();
    let mut server = RunningServer::start(&folder, &[]);
    let _pages = server.seat_two(None);
    Command::new("kill").arg(server.process.0.id().to_string()).status().unwrap();
    assert!(server.process.0.wait().unwrap().success());
    let mut files =
        Vec::from_iter(fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name()));
    files.sort();
    assert_eq!(files, ["ayo.sqlite", "ayo.sqlite.lock"]);
    let bytes = fs::read(folder.path().join("ayo.sqlite")).unwrap();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains("Ọlá"));
    assert!(!stored.contains(&"02".repeat(16)) && !stored.contains(&"\u{2}".repeat(16)));
}

#[test]
fn the_first_version_of_the_database_opens() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("ayo.sqlite"), include_bytes!("../fixtures/server-v1.sqlite"))
        .unwrap();
    let server = RunningServer::start(&folder, &["--keep", "1000years"]);
    let mut north = server.hello(join(ROOM, 2));
    assert_eq!(north.next()["seat"], "north");
    assert_eq!(north.events[2], json!({"type": "hid", "by": "south"}));
    north.ask(3, json!({"type": "guess", "guess": "left"}));
    north.wait_for_events(4);
    assert_eq!(north.events[3]["seed"], "right");
}

#[test]
fn the_server_keeps_the_time() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let [mut south, mut north] = server.seat_two(Some(1));
    south.wait_for_events(3);
    north.wait_for_events(3);
    assert_eq!(north.events[2], json!({"type": "timed-out", "by": "south"}));
}

#[test]
fn an_idle_table_leaves_memory_and_then_expires() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--keep", "500ms"]);
    drop(server.seat_two(None));
    wait_until(|| server.health()["tables"] == 0);
    // Asking sooner would count as using it.
    thread::sleep(Duration::from_millis(600));
    assert_eq!(server.hello(join(ROOM, 1)).refusal(), "unknown-table");
    let mut newcomer = server.hello(open(ROOM, 3));
    assert_eq!(newcomer.next()["events"].as_array().unwrap().len(), 1);
}
