//! A greedy client meets each bound alone.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::night_support::*;
use crate::support::*;

const GREEDY: u8 = 2;

#[test]
fn an_address_takes_half_the_memory_at_most_and_gives_it_all_back() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[BEHIND_PROXY, "--max-memory-mb", "40"]);
    let memory = || server.health()["memory"].as_u64().unwrap();
    let at_rest = memory();
    let (mut hosts, mut refusal) = (Vec::new(), Value::Null);
    for night in 0..100 {
        let mut host = night_page(&server, GREEDY, &code(night), 1, true);
        let news = host.next();
        let notes = Vec::from_iter((0..3000).map(|guest| (guest.to_string(), json!({}))));
        publish(&mut host, &news, json!({"notes": notes}));
        refusal = if news["type"] == "closed" { news } else { ping(&mut host) }["reason"].take();
        if refusal.is_string() {
            break;
        }
        hosts.push(host);
    }
    assert_eq!(refusal, "too-many-connections");
    assert!((10 << 20..21 << 20).contains(&memory()), "{}", memory());
    let (laptop, news) = host(&server);
    assert_eq!(news["type"], "hosting");
    drop((hosts, laptop));
    wait_until(|| memory() <= at_rest);
}

#[test]
fn those_who_only_say_hello_are_counted_and_take_no_guests_place() {
    let folder = tempdir().unwrap();
    let flags = [BEHIND_PROXY, "--max-guests", "3", "--max-guests-per-address", "2"];
    let server = RunningServer::start(&folder, &flags);
    let (mut host, news) = host(&server);
    publish(&mut host, &news, json!({"view": view_of(&[]).change_from(None)}));
    let mut ada = guest(&server, 2);
    ada.read_until(has_view).unwrap();
    ask(&mut ada, 1, json!({"type": "join", "name": "Ada"}));
    next_request(&mut host);
    let arrive = |(from, person)| {
        let mut phone = night_page(&server, from, ROOM, person, false);
        (phone.next()["reason"] == "too-many-guests", phone)
    };
    let arrivals = [(GREEDY, 3), (GREEDY, 4), (GREEDY, 5), (3, 6), (4, 7), (GREEDY, 2)].map(arrive);
    assert_eq!(
        arrivals.map(|(is_refused, _)| is_refused),
        [false, false, true, false, true, false]
    );
}

#[test]
fn one_address_cannot_fill_a_night_by_coming_back() {
    let folder = tempdir().unwrap();
    let flags = [BEHIND_PROXY, "--max-guests", "4", "--max-guests-per-address", "2"];
    let server = RunningServer::start(&folder, &flags);
    drop(host(&server));
    let leave_request = |(from, person)| {
        // The night has then left memory.
        wait_until(|| server.health()["connections"] == 0);
        let mut phone = night_page(&server, from, ROOM, person, false);
        phone.next();
        ask(&mut phone, 1, json!({"type": "join", "name": "Ada"}));
        ping(&mut phone)["reason"] == "too-many-guests"
    };
    let refused = [(GREEDY, 2), (GREEDY, 3), (GREEDY, 4), (GREEDY, 5), (1, 6)].map(leave_request);
    assert_eq!(refused, [false, false, true, true, false]);
    assert_eq!(host(&server).1["requests"].as_array().unwrap().len(), 3);
}

#[test]
fn a_limit_on_the_disk_refuses_what_is_new_and_lets_games_go_on() {
    for (flag, reason, for_others) in [
        ("--max-disk-mb-per-day", "too-many-tables", Value::Null),
        ("--max-disk-mb", "not-saved", json!("not-saved")),
    ] {
        let folder = tempdir().unwrap();
        let server = RunningServer::start(&folder, &[BEHIND_PROXY, flag, "1"]);
        let [mut south, _north] = server.seat_two(None);
        let _laptop = host(&server);
        let order =
            json!({"type": "order", "order": {"type": "record", "event": "x".repeat(3900)}});
        for person in 2..300 {
            let mut phone = guest(&server, person);
            phone.next();
            ask(&mut phone, 1, order.clone());
            assert_eq!(ping(&mut phone)["type"], "visiting");
        }
        assert_eq!(server.hello(open(&code(1), 1)).refusal(), reason);
        assert_eq!(night_page(&server, 1, &code(2), 1, true).refusal(), reason);
        let mut other = TestPage::connect_from(3, &server.host, "/live", open(&code(3), 1));
        assert_eq!(other.next()["reason"], for_others);
        south.ask(2, play("C"));
        south.wait_for_events(3);

        drop(server);
        let server = RunningServer::start(&folder, &[]);
        let stored = host(&server).1["requests"].as_array().unwrap().len();
        assert!((200..280).contains(&stored), "{stored} requests were stored under {flag}");
    }
}

fn connect_and_send(server: &RunningServer, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.host).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

#[test]
fn idle_and_half_sent_connections_are_closed() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let streams = [
        "",
        "GET / HTTP/1.1\r\nHo",
        "GET /health HTTP/1.1\r\nHost: ayo.test\r\n\r\n",
        "POST / HTTP/1.1\r\nHost: ayo.test\r\nContent-Length: 100\r\n\r\nhalf",
    ];
    for mut stream in streams.map(|text| connect_and_send(&server, text)) {
        stream.read_to_end(&mut Vec::new()).expect("the server closes it");
    }
}

#[test]
fn a_hoard_of_connections_gives_way_to_a_room_on_the_same_address() {
    for flags in [&[][..], &["--max-memory-mb", "40"]] {
        let folder = tempdir().unwrap();
        let server = RunningServer::start(&folder, flags);
        let _hoard = Vec::from_iter((0..600).map(|_| connect_and_send(&server, "GET /")));
        let ask = "GET /health HTTP/1.1\r\nHost: ayo.test\r\nConnection: close\r\n\r\n";
        for mut phone in Vec::from_iter((0..60).map(|_| connect_and_send(&server, ask))) {
            let mut answer = String::new();
            phone.read_to_string(&mut answer).unwrap();
            assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
        }
        assert!(server.health()["memory"].as_u64().unwrap() <= 500 << 17);
        let players = Vec::from_iter((0..60).map(|table| {
            let mut player = server.hello(open(&code(table), 1));
            player.wait_for_events(1);
            player
        }));
        assert_eq!(server.health()["connections"], players.len());
    }
}
