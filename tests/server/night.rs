use serde_json::{Value, json};
use tempfile::tempdir;

use crate::night_support::*;
use crate::support::*;

const TABLE: &str = "AAAA-BBBB";

#[test]
fn a_phone_is_sent_what_has_changed_and_no_other_guests_note() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (mut host, news) = host(&server);
    let [mut ada, mut bola] = [2, 3].map(|person| guest(&server, person));
    ask(&mut ada, 1, json!({"type": "join", "name": " Ada\n"}));
    let request = next_request(&mut host);
    assert_eq!(request[1], json!({"number": 1, "ask": {"type": "join", "name": "Ada"}}));
    assert!(!request[0].as_str().unwrap().contains(&"02".repeat(16)));

    let note = json!({"heard": 1, "person": 0});
    let mut view = view_of(&["Ada", "Chi"]);
    publish(
        &mut host,
        &news,
        json!({"view": view.change_from(None), "notes": [[request[0], note]]}),
    );
    assert_eq!(ada.read_until(has_view).unwrap()["note"], note);
    assert_eq!(bola.read_until(has_view).unwrap()["note"], json!({"heard": 0}));

    view.rows[1].person.present = false;
    publish(
        &mut host,
        &news,
        json!({"view": view.change_from(None), "notes": [[request[0], note]]}),
    );
    let change = json!({"rows": [[1, view.rows[1]]]});
    assert_eq!(ada.next(), json!({"type": "visiting", "has_host": true, "view": change}));
    ask(&mut ada, 1, json!({"type": "leave"}));
    ask(&mut ada, 2, json!({"type": "return"}));
    assert_eq!(next_request(&mut host)[1]["ask"]["type"], "return");
    drop(host);
    assert_eq!(ada.next()["has_host"], false);
}

#[test]
fn only_the_hosts_leading_tab_speaks_to_the_room() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (mut first, news) = host(&server);
    assert_eq!(host_as(&server, 2).refusal(), "code-taken");
    let mut phone = guest(&server, 2);
    phone.next();
    let lines = |line: &str| json!({"view": view_of(&[line]).change_from(None)});
    publish(&mut phone, &news, lines("from a guest"));
    assert_eq!(ping(&mut phone)["view"], Value::Null);

    let (mut second, standing_by) = host(&server);
    assert_eq!(standing_by["term"], Value::Null);
    second.send(json!({"type": "lead"}).to_string());
    let leading = second.read_until(|news| news["term"].is_number()).unwrap();
    first.read_until(|news| news["term"].is_null()).unwrap();
    publish(&mut first, &news, lines("stale"));
    ping(&mut first);
    publish(&mut second, &leading, lines("fresh"));
    assert_eq!(phone.next()["view"]["rows"][0][1]["person"]["name"], "fresh");
    drop(second);
    first.read_until(|news| news["term"].is_number()).unwrap();
}

#[test]
fn a_request_waits_for_the_host_through_a_kill() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (laptop, _) = host(&server);
    let mut phone = guest(&server, 2);
    phone.next();
    let report = json!({"type": "report", "sitting": 4, "winner": 7});
    ask(&mut phone, 5, report.clone());
    ping(&mut phone);
    drop((server, laptop));

    let server = RunningServer::start(&folder, &[]);
    assert_eq!(host_as(&server, 2).refusal(), "code-taken");
    assert_eq!(host(&server).1["requests"][0][1], json!({"number": 5, "ask": report}));
}

#[test]
fn the_second_version_of_the_database_opens() {
    let folder = tempdir().unwrap();
    let stored = include_bytes!("../fixtures/server-v2.sqlite");
    std::fs::write(folder.path().join("ayo.sqlite"), stored).unwrap();
    let server = RunningServer::start(&folder, &["--keep", "1000years"]);
    assert_eq!(host_as(&server, 2).refusal(), "code-taken");
    assert_eq!(host(&server).1["requests"][0][1]["ask"], json!({"type": "join", "name": "Adé"}));
}

#[test]
fn a_guest_who_floods_is_turned_away_alone() {
    let folder = tempdir().unwrap();
    let flags = ["--max-guests-per-address", "2", "--max-messages-per-second", "100000"];
    let server = RunningServer::start(&folder, &flags);
    let (mut host, _) = host(&server);
    let mut ada = guest(&server, 2);
    ask(&mut ada, 1, json!({"type": "leave"}));
    next_request(&mut host);
    let mut flooder = guest(&server, 3);
    let vote = json!({"type": "vote", "poll": "1", "house": "A"});
    (1..=500).for_each(|number| ask(&mut flooder, number, vote.clone()));
    assert_eq!(flooder.refusal(), "too-fast");
    let [mut one_too_many, mut wordy] = [4, 5].map(|it| guest(&server, it));
    ask(&mut one_too_many, 1, vote);
    assert_eq!(one_too_many.refusal(), "too-many-guests");
    ask(&mut wordy, 1, json!({"type": "unlock", "code": "x".repeat(5000)}));
    assert_eq!(wordy.refusal(), "too-large");
    ask(&mut ada, 2, json!({"type": "return"}));
    host.read_until(|news| news["requests"].to_string().contains("return")).unwrap();
}

#[test]
fn a_game_on_phones_is_for_its_two_guests_and_its_result_reaches_the_host() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (mut laptop, news) = host(&server);
    let players = [(2, "Ada"), (3, "Bọ́lá")].map(|(person, name)| {
        let mut phone = guest(&server, person);
        ask(&mut phone, 1, json!({"type": "join", "name": name}));
        json!([next_request(&mut laptop)[0], name])
    });
    let tables = json!({"tables": [{"code": TABLE, "rules": "oware", "players": players}]});
    publish(&mut laptop, &news, tables.clone());
    ping(&mut laptop);
    assert_eq!(server.hello(join(TABLE, 4)).next()["seat"], Value::Null);
    let [mut south, mut north] = [2, 3].map(|person| server.hello(join(TABLE, person)));
    assert_eq!([&south.next()["seat"], &north.next()["seat"]], ["south", "north"]);
    south.ask(2, json!({"type": "hide", "seed": "left"}));
    north.wait_for_events(3);
    north.ask(3, json!({"type": "guess", "guess": "left"}));
    south.wait_for_events(4);
    south.ask(4, json!({"type": "resign"}));
    let has_result = |news: &Value| news["results"] == json!([[TABLE, 1]]);
    laptop.read_until(has_result).unwrap();

    drop(server);
    let server = RunningServer::start(&folder, &[]);
    let (mut laptop, news) = host(&server);
    publish(&mut laptop, &news, tables);
    laptop.read_until(has_result).unwrap();
}

#[test]
fn a_code_or_the_short_address_leads_to_the_night() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--lan", "--address", "127.0.0.1"]);
    assert!(get(&server.host, "/join", "").0.contains("location: ./\r\n"));
    assert_eq!(guest(&server, 2).refusal(), "unknown-table");
    let _laptop = host(&server);
    for (typed, site) in [("/join", "./"), ("/Join", "./"), ("/join/", "../"), ("/JOIN/", "../")] {
        let location = format!("location: {site}?mode=night&room=k7qm-2xpd\r\n");
        assert!(get(&server.host, typed, "").0.contains(&location), "{typed}");
    }
    assert_eq!(server.hello(join(ROOM, 2)).refusal(), "is-a-night");
}

#[test]
fn a_released_page_is_told_to_reload_and_then_has_its_night() {
    let folder = tempdir().unwrap();
    let stored = include_bytes!("../fixtures/server-v2.sqlite");
    std::fs::write(folder.path().join("ayo.sqlite"), stored).unwrap();
    let server = RunningServer::start(&folder, &["--keep", "1000years"]);
    for (version, reason) in [(1, "page-too-old"), (3, "server-too-old")] {
        for (person, is_host) in [(1, true), (2, false)] {
            let mut hello = join(ROOM, person);
            (hello["version"], hello["host"]) = (json!(version), json!(is_host));
            assert_eq!(TestPage::connect(&server.host, "/live/night", hello).refusal(), reason);
        }
    }
    let (_laptop, news) = host(&server);
    assert_eq!(news["requests"].as_array().unwrap().len(), 1);
    assert_eq!(guest(&server, 2).next()["has_host"], true);
}

#[test]
fn a_host_hears_why_a_table_on_phones_was_not_opened() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &["--max-tables-per-hour", "1"]);
    let (mut laptop, news) = host(&server);
    let players = ["a", "b"].map(|id| json!([id.repeat(64), id]));
    let tables = json!({"tables": [{"code": TABLE, "rules": "ayo", "players": players}]});
    publish(&mut laptop, &news, tables);
    let refused = laptop.read_until(|news| news["unopened"].is_array()).unwrap();
    assert_eq!(refused["unopened"], json!([[TABLE, "too-many-tables"]]));
}

#[test]
fn a_game_on_phones_goes_on_at_a_new_table_for_a_new_phone() {
    let folder = tempdir().unwrap();
    let server = RunningServer::start(&folder, &[]);
    let (mut laptop, news) = host(&server);
    let [ada, bola, new_phone] = [2, 3, 4].map(|person| {
        let mut phone = guest(&server, person);
        ask(&mut phone, 1, json!({"type": "join", "name": "Ada"}));
        json!([next_request(&mut laptop)[0], "Ada"])
    });
    publish(
        &mut laptop,
        &news,
        json!({"tables": [{"code": TABLE, "rules": "oware", "players": [ada, bola]}]}),
    );
    ping(&mut laptop);
    let [mut south, mut north] = [2, 3].map(|person| server.hello(join(TABLE, person)));
    south.wait_for_events(2);
    south.ask(2, json!({"type": "hide", "seed": "left"}));
    north.wait_for_events(3);
    north.ask(3, json!({"type": "guess", "guess": "right"}));
    south.wait_for_events(4);
    south.ask(4, json!({"type": "move", "house": "A"}));
    north.wait_for_events(5);

    let table = json!({"code": "CCCC-DDDD", "rules": "oware", "players": [ada, new_phone], "continues": TABLE});
    publish(&mut laptop, &news, json!({"tables": [table]}));
    ping(&mut laptop);
    let seen = server.hello(join("CCCC-DDDD", 4)).next();
    assert_eq!(
        [&seen["seat"], &seen["setup"]["position"]],
        ["north", "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N"]
    );
}
