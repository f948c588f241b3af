use serde_json::json;
use tempfile::tempdir;

use crate::support::*;

#[test]
fn of_two_who_sit_at_once_one_is_seated() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    server.hello(open(ROOM, 1)).wait_for_events(1);
    let mut guests = [2, 3].map(|person| server.hello(join("k7qm 2xpd", person)));
    guests.iter_mut().for_each(|guest| guest.ask(1, json!({"type": "sit"})));
    let mut is_seated = guests.each_mut().map(|guest| {
        let answer = guest.read_until(|it| it["seat"] == "north" || it["reason"] == "seat-taken");
        answer.unwrap()["seat"] == "north"
    });
    is_seated.sort();
    assert_eq!(is_seated, [false, true]);
}

#[test]
fn a_page_that_cannot_play_the_tables_rules_is_told_to_reload() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let [mut host, mut guest] = [open(ROOM, 1), join(ROOM, 2)];
    host["open"]["setup"]["rules"] = json!("jerin");
    host["rules"] = json!(["ayo", "jerin"]);
    server.hello(host).wait_for_events(1);
    assert_eq!(server.hello(guest.clone()).refusal(), "page-too-old");

    guest["rules"] = json!(["jerin", "from-the-future"]);
    let mut reloaded = server.hello(guest);
    reloaded.ask(1, json!({"type": "sit"}));
    assert!(reloaded.read_until(|message| message["seat"] == "north").is_some());
}

#[test]
fn wrong_requests_are_answered_and_harm_nothing() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let [mut south, mut north] = server.seat_two(None);
    let [mut second_tab, mut watcher] = [1, 3].map(|person| server.hello(join(ROOM, person)));
    watcher.ask(2, play("C"));
    assert_eq!(watcher.refusal(), "not-seated");
    north.ask(2, play("c"));
    assert_eq!(north.refusal(), "not-your-turn");
    south.send("{\"type\":");
    assert_eq!(south.refusal(), "malformed");
    south.send(vec![0xff, 0]);
    assert_eq!(south.refusal(), "malformed");
    south.send(r#"{"type":"from-the-future"}"#);
    south.ask(2, play("C"));
    south.ask(2, play("C"));
    south.wait_for_events(3);
    second_tab.ask(2, play("A"));
    assert_eq!(second_tab.refusal(), "overtaken");
    north.ask(3, play("b"));
    assert_eq!(north.refusal(), "empty-house");
    watcher.send(r#"{"type":"say","phrase":"greeting"}"#);
    assert!(south.read_until(|message| message["phrase"] == "greeting").is_some());
    north.send("x".repeat(100_000));
    assert_eq!(north.refusal(), "too-large");
    assert_eq!(server.hello(open(ROOM, 4)).refusal(), "code-taken");

    let presence = json!({"south": true, "north": false, "watchers": 1});
    watcher.read_until(|message| message["presence"] == presence).unwrap();
    assert_eq!(watcher.events[2..], [json!({"type": "moved", "house": "C"})]);
}

#[test]
fn limits_refuse_strangers_but_never_a_seated_player() {
    let wrong = || join("0000-0000", 3);
    for (flag, limit, hellos, reason) in [
        ("--max-tables-per-hour", "1", vec![open("0000-0000", 3)], "too-many-tables"),
        ("--max-watchers", "1", vec![join(ROOM, 3), join(ROOM, 4)], "too-many-watchers"),
        ("--max-connections-per-address", "2", vec![join(ROOM, 3)], "too-many-connections"),
        ("--max-wrong-codes-per-hour", "2", vec![wrong(); 3], "too-many-wrong-codes"),
    ] {
        let folder = tempdir().unwrap();
        let server = RunningServer::start(&folder, &[flag, limit]);
        let _players = server.seat_two(None);
        let visit = |hello| {
            let mut page = server.hello(hello);
            (page.next(), page)
        };
        let visits: Vec<_> = hellos.into_iter().map(visit).collect();
        assert_eq!(visits.last().unwrap().0["reason"], reason);
        assert_eq!(server.hello(join(ROOM, 1)).next()["seat"], "south", "{flag}");
    }
}

#[test]
fn a_flood_ends_only_its_own_connection() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--max-messages-per-second", "5"]);
    let [mut south, mut north] = server.seat_two(None);
    (0..100).for_each(|_| north.send(r#"{"type":"ping","seen":2}"#));
    assert_eq!(north.refusal(), "too-fast");
    south.ask(2, play("C"));
    south.wait_for_events(3);
}

#[test]
#[ignore = "it waits for the server's patience to end"]
fn a_page_that_never_reads_is_dropped_and_holds_up_nobody() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--max-messages-per-second", "1000000"]);
    let [mut south, mut north] = server.seat_two(None);
    south.read_until(|message| message["presence"]["north"] == true).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| (0..100_000).for_each(|_| north.send(r#"{"type":"ping","seen":0}"#)));
        south.ask(2, play("C"));
        south.wait_for_events(3);
        south.read_until(|message| message["presence"]["north"] == false).unwrap();
    });
}
