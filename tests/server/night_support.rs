use ayo_live::night::NightView;
use ayo_night::{Night, NightEvent};
use serde_json::{Value, json};

use crate::support::*;

pub fn night_page(
    server: &RunningServer,
    from: u8,
    room: &str,
    person: u16,
    host: bool,
) -> TestPage {
    let mut hello = join(room, person);
    (hello["version"], hello["host"]) = (json!(2), json!(host));
    TestPage::connect_from(from, &server.host, "/live/night", hello)
}

pub fn guest(server: &RunningServer, person: u16) -> TestPage {
    night_page(server, 1, ROOM, person, false)
}

pub fn host_as(server: &RunningServer, person: u16) -> TestPage {
    night_page(server, 1, ROOM, person, true)
}

/// With its first news.
pub fn host(server: &RunningServer) -> (TestPage, Value) {
    let mut host = host_as(server, 1);
    let news = host.next();
    (host, news)
}

pub fn publish(page: &mut TestPage, news: &Value, mut publication: Value) {
    (publication["type"], publication["term"]) = (json!("publish"), news["term"].clone());
    page.send(publication.to_string());
}

pub fn ask(page: &mut TestPage, number: u32, ask: Value) {
    page.send(json!({"type": "request", "number": number, "ask": ask}).to_string());
}

/// Returns once the server has dealt with all that the page has sent, if no other news is on its way.
pub fn ping(page: &mut TestPage) -> Value {
    page.send(json!({"type": "ping"}).to_string());
    page.next()
}

pub fn next_request(host: &mut TestPage) -> Value {
    host.read_until(|news| news["requests"][0].is_array()).unwrap()["requests"][0].take()
}

pub fn has_view(news: &Value) -> bool {
    news["view"].is_object()
}

pub fn night_of(names: impl IntoIterator<Item = impl ToString>) -> Night {
    let mut night = Night::new(1);
    for name in names {
        assert!(night.record(NightEvent::Join(name.to_string())));
    }
    night
}

pub fn view_of(names: &[&str]) -> NightView {
    NightView::of(&night_of(names))
}
