//! What a phone is told of a night, and how much.

use ayo_live::night::{Door, NightView};
use ayo_night::{Boards, MAX_NAME, MAX_PEOPLE, NightEvent, Winner};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::night_support::*;
use crate::support::*;

fn follow(phone: &mut TestPage, view: &mut NightView) -> Value {
    let news = phone.read_until(has_view).unwrap();
    view.apply(serde_json::from_value(news["view"].clone()).unwrap());
    news
}

#[test]
fn a_stranger_has_only_the_title_while_the_door_is_closed() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (mut host, news) = host(&server);
    let [mut ada, mut stranger] = [2, 3].map(|person| guest(&server, person));
    ask(&mut ada, 1, json!({"type": "join", "name": "Ada"}));
    let notes = json!([[next_request(&mut host)[0], {"heard": 1, "person": 0}]]);
    let mut view = view_of(&["Ada", "Bọ́lá"]);
    let [mut adas, mut strangers] = [(); 2].map(|()| NightView::default());
    view.header.title = "Friday".into();
    for (door, name) in [(Door::Closed, "Chi"), (Door::Open, "Dayo"), (Door::Closed, "Ẹbùn")] {
        (view.header.door, view.rows[1].person.name) = (door, name.into());
        publish(&mut host, &news, json!({"view": view.change_from(None), "notes": notes}));
        follow(&mut ada, &mut adas);
        let told = follow(&mut stranger, &mut strangers).to_string();
        assert_eq!(adas, view);
        assert_eq!(strangers, if door == Door::Open { view.clone() } else { view.title_only() });
        assert_eq!(told.contains(name), door == Door::Open);
    }
    view.header.date = Some(7);
    publish(&mut host, &news, json!({"view": view.change_from(None)}));
    follow(&mut ada, &mut adas);
    assert_eq!(ping(&mut stranger), json!({"type": "visiting", "has_host": true}));
    let told = guest(&server, 4).next().to_string();
    assert!(told.contains("Friday") && !told.contains("Ada"), "{told}");
}

/// The bytes that a phone is sent for each of the last results, and on arriving after them all.
fn bytes_for_a_phone(people: usize, results: usize) -> (usize, usize) {
    const WATCHED: usize = 20;
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--max-messages-per-second", "100000"]);
    let (mut host, news) = host(&server);
    let mut night = night_of((0..people).map(|person| format!("Guest {person:03}")));
    assert!(night.record(NightEvent::SetBoards(Boards { wooden: 4, screen: false })));
    assert!(night.record(NightEvent::Start));
    let mut published = None;
    let mut play = |count: usize| {
        for _ in 0..count {
            let played = night.state.games_played();
            let winner = [Winner::First, Winner::Second, Winner::Second][played % 3];
            assert!(night.record(NightEvent::Result { board: 1 + played % 4, winner }));
            let view = NightView::of(&night);
            publish(&mut host, &news, json!({"view": view.change_from(published.as_ref())}));
            published = Some(view);
        }
        ping(&mut host);
        NightView::of(&night)
    };
    play(results - WATCHED);
    let mut phones = Vec::from_iter((0..people).map(|person| {
        let (mut phone, mut view) = (guest(&server, 2 + person as u16), NightView::default());
        follow(&mut phone, &mut view);
        (phone, view)
    }));
    let on_arrival = phones[0].0.bytes_read;
    for _ in 0..WATCHED {
        let wall = play(1);
        for (phone, view) in &mut phones {
            follow(phone, view);
            assert_eq!(*view, wall);
        }
    }
    let most = phones.iter().map(|(phone, _)| phone.bytes_read).max().unwrap();
    ((most - on_arrival) / WATCHED, on_arrival)
}

#[test]
fn a_result_costs_a_phone_no_more_at_a_long_night_of_three_hundred() {
    let [small, short, long] = [(30, 40), (300, 400), (300, 2000)]
        .map(|(people, results)| bytes_for_a_phone(people, results));
    println!("bytes for a result and on arrival: {small:?} at 30, {long:?} at 300");
    assert!(long.0 < small.0 * 11 / 10, "{long:?} against {small:?}");
    assert!(long.1 < short.1 * 11 / 10, "{long:?} against {short:?}");
}

fn longest_name(person: usize) -> String {
    String::from_iter([char::from_u32(0x20000 + person as u32).unwrap(); MAX_NAME])
}

fn guest_id(number: usize) -> String {
    format!("{number:064x}")
}

#[test]
fn the_largest_night_is_carried_whole() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (mut host, news) = host(&server);
    let view = NightView::of(&night_of((0..MAX_PEOPLE).map(longest_name)));
    let desk = Vec::from_iter((500..540).map(|guest| (guest_id(guest), longest_name(guest))));
    let note = |guest| match guest {
        0..8 => json!({"heard": 999, "person": guest, "desk": {"waiting": desk}}),
        8..500 => {
            json!({"heard": 999, "person": guest, "vote": {"poll": "C".repeat(300), "house": "A"}})
        }
        _ => json!({"heard": 999, "waiting": longest_name(guest), "refusal": "name-taken"}),
    };
    let notes = Vec::from_iter((0..1000).map(|guest| (guest_id(guest), note(guest))));
    let tables = Vec::from_iter((0..250).map(|table| {
        let players = [2 * table, 2 * table + 1].map(|it| (guest_id(it), longest_name(it)));
        json!({"code": code(table as u16), "rules": "ayoayo", "players": players})
    }));
    publish(
        &mut host,
        &news,
        json!({"view": view.change_from(None), "notes": notes, "tables": tables}),
    );
    let mut phones = NightView::default();
    follow(&mut guest(&server, 2), &mut phones);
    assert_eq!(phones, view);
    assert_eq!(server.health()["tables"], 250);
}

#[test]
fn a_host_who_publishes_more_than_a_night_holds_is_told_so_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (mut first, news) = host(&server);
    let view = view_of(&["Ada"]);
    publish(&mut first, &news, json!({"view": view.change_from(None)}));
    let mut phone = guest(&server, 2);
    phone.read_until(has_view).unwrap();
    drop(first);
    phone.read_until(|news| news["has_host"] == false).unwrap();

    let long = "x".repeat(100_000);
    let with = |pointer: &str, value: Value| {
        let mut change = json!(view_of(&["Bọ́lá"]).change_from(None));
        *change.pointer_mut(pointer).unwrap() = value;
        vec![json!({"view": change})]
    };
    let note = |guest: &str, note: Value| vec![json!({"notes": [[guest, note]]})];
    let many_notes = |batch: usize| json!({"notes": Vec::from_iter((0..2000).map(|it| (guest_id(2000 * batch + it), json!({}))))});
    let table = json!({"code": ROOM, "rules": "ayo", "players": [["a", ""], ["b", ""]]});
    for publications in [
        with("/header/title", json!(long)),
        with("/header/people", json!(501)),
        with("/header/wall/bracket", json!(vec![[0; 0]; 1000])),
        with("/rows/0/1/person/name", json!(long)),
        note(&long, json!({})),
        note("a", json!({"waiting": long})),
        note("a", json!({"vote": {"poll": long, "house": "A"}})),
        note("a", json!({"desk": {"waiting": vec![["b", "c"]; 41]}})),
        note("a", json!({"desk": {"waiting": [["b", long]]}})),
        note("a", json!({"desk": {"waiting": [[long, "c"]]}})),
        vec![json!({"tables": vec![table; 251]})],
        vec![
            json!({"tables": [{"code": ROOM, "rules": "ayo", "players": [[long, ""], ["b", ""]]}]}),
        ],
        vec![json!({"padding": long.repeat(30)})],
        (0..5).map(many_notes).collect(),
    ] {
        let (mut host, news) = host(&server);
        publications.into_iter().for_each(|it| publish(&mut host, &news, it));
        assert_eq!(host.refusal(), "night-too-large");
        let mut phones = NightView::default();
        follow(&mut guest(&server, 3), &mut phones);
        assert_eq!(phones, view);
    }
}
