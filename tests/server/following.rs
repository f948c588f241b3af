//! One socket for all a player's tables, the clock's grace, and a seat that has been lost.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::*;

fn seat(room: &str, person: u16) -> Value {
    json!({"room": room, "secret": join(room, person)["secret"]})
}

fn follow(server: &RunningServer, tables: Vec<Value>) -> TestPage {
    let first = json!({"type": "follow", "version": 1, "tables": tables});
    TestPage::connect(&server.host, "/live/games", first)
}

#[test]
fn a_follower_hears_of_its_own_tables_and_sends_a_move() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--max-wrong-codes-per-hour", "2"]);
    let [mut south, north] = server.seat_two(None);
    drop(north);
    let wrong = [seat(ROOM, 3), seat(&code(1), 2), seat(&code(2), 2)];
    let mut follower = follow(&server, [&wrong[..], &[seat(ROOM, 2)]].concat());
    let news = follower.next()["tables"].take();
    let reasons = ["not-seated", "unknown-table", "too-many-wrong-codes"];
    assert_eq!([0, 1, 2].map(|place| news[place]["reason"].clone()), reasons);
    assert_eq!(news[3]["update"]["seat"], "north");

    south.ask(2, play("C"));
    assert_eq!(follower.next()["tables"][0]["update"]["events"][0]["house"], "C");
    let mut again = seat(ROOM, 2);
    again["request"] = json!({"id": 1, "after": 3, "ask": play("c")});
    follower.send(json!({"type": "follow", "version": 1, "tables": [again]}).to_string());
    south.wait_for_events(4);
    south.send(r#"{"type":"ping","seen":4}"#);
    south.read_until(|it| it["presence"] == json!({"south": true, "north": false, "watchers": 0}));
    drop((south, follower));
    wait_until(|| server.health()["tables"] == 0 && server.health()["connections"] == 0);
}

#[test]
fn a_follower_is_bounded_in_tables_and_in_wrong_codes() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--max-messages-per-second", "1000"]);
    (0..201).for_each(|table| server.hello(open(&code(table), 1)).wait_for_events(1));
    let mut follower = follow(&server, vec![seat(&code(200), 1)]);
    let mut ask_for_all = |person| {
        for first in (0..200).step_by(25) {
            let tables = Vec::from_iter((first..first + 25).map(|it| seat(&code(it), person)));
            follower.send(json!({"type": "follow", "version": 1, "tables": tables}).to_string());
        }
    };
    [1, 2].into_iter().for_each(&mut ask_for_all);
    let is_past_limit = |news: &Value| news["tables"][0]["reason"] == "too-many-tables";
    assert_eq!(follower.read_until(is_past_limit).unwrap()["tables"][0]["room"], "0000-0199");
    assert_eq!(follower.refusal(), "too-many-wrong-codes");
    wait_until(|| server.health()["tables"] == 0);
}

#[test]
fn a_socket_that_dies_unnoticed_spends_grace_and_not_time() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    // South reads nothing, and so answers no ping.
    let [mut south, mut north] = server.seat_two(Some(2));
    let update = north.read_until(|it| it["cut_off"] == true).unwrap();
    assert!(update["clock_ms"].as_u64() > Some(1000) && update["grace_ms"].as_u64() < Some(60_000));
    south.ask(2, play("C"));
    north.wait_for_events(3);
    assert_eq!(north.events[2]["type"], "moved");
}

#[test]
fn a_seed_hidden_early_and_a_claim_outlive_a_restart() {
    let folder = tempdir().unwrap();
    let restart = |server| {
        drop(server);
        RunningServer::start(&folder, &[])
    };
    let server = RunningServer::start(&folder, &[]);
    let mut south = server.hello(open(ROOM, 1));
    south.ask(1, json!({"type": "hide", "seed": "left"}));
    south.wait_for_events(2);

    let server = restart(server);
    let mut north = server.hello(join(ROOM, 2));
    north.ask(2, json!({"type": "sit"}));
    north.wait_for_events(4);
    assert!(!json!(north.events).to_string().contains("seed"));
    north.ask(4, json!({"type": "guess", "guess": "left"}));
    north.ask(5, play("c"));
    north.wait_for_events(6);
    let mut claimant = server.hello(join(ROOM, 3));
    claimant.ask(6, json!({"type": "claim", "side": "north"}));
    claimant.wait_for_events(7);

    let server = restart(server);
    let mut south = server.hello(join(ROOM, 1));
    assert!(south.next()["idle_ms"].is_u64());
    south.ask(7, json!({"type": "play-on", "room": ROOM}));
    assert_eq!(south.refusal(), "code-taken");
    south.ask(7, json!({"type": "play-on", "room": code(5)}));
    south.wait_for_events(8);

    let server = restart(server);
    let seats =
        |room: &str| [1, 2, 3].map(|person| server.hello(join(room, person)).next()["seat"].take());
    assert_eq!(seats(ROOM), [json!("south"), json!("north"), Value::Null]);
    assert_eq!(seats(&code(5)), [json!("south"), Value::Null, json!("north")]);
    let events = server.hello(join(&code(5), 3)).next()["events"].take();
    assert_eq!(events[4], json!({"type": "moved", "house": "c"}));
}
