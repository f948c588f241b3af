//! Home's one next step, which reads the saves of `learn` without that download.

use ayo::common::links::{Lesson, Route};
use ayo::common::page::Dialog;
use ayo::common::saves::Storage;
use ayo::engine::Level;
use ayo::learn::tutorial::{TutorialAction, TutorialPage};
use ayo::play::home::HomePage;
use ayo::rules::Rules;

use crate::device::Device;
use crate::support::sentences;
use crate::visit::Visit;

fn next(device: &Device) -> String {
    let visit = device.open("");
    let step = visit.page::<HomePage>().next_step(&visit.app.cx);
    sentences(&Vec::from_iter([step.label].into_iter().chain(step.detail)))
}

fn take(device: &Device) -> Visit {
    let mut visit = device.open("");
    visit.ask(visit.page::<HomePage>().next_step(&visit.app.cx).command);
    visit
}

#[test]
fn a_game_comes_before_a_lesson_a_blunder_an_opponent_and_the_puzzle() {
    let device = Device::default();
    assert_eq!(next(&device), "Play");
    let ladder = |results| {
        device.storage.set("ayo.ladder", &format!(r#"{{"version":2,"levels":{{}},"results":[{results}]}}"#))
    };
    ladder(r#""gentle won a","beginner lost b""#);
    assert_eq!(next(&device), "Today’s puzzle");
    let mut visit = take(&device);
    while let Some(house) = hinted(&visit) {
        visit.tap(house);
    }
    assert_eq!(next(&device), "Play Beginner");
    ladder(r#""beginner won b""#);
    let visit = take(&device);
    assert_eq!(visit.app.dialog(), Some(&Dialog::Guess));
    assert_eq!(visit.new_game().setup.players.opponent.level(), Some(Level::Casual));

    device.storage.set("ayo.blunders", include_str!("../fixtures/blunders-v1.json"));
    assert_eq!(next(&device), "Put a blunder right");
    assert!(device.open("").offers("Today’s puzzle"));
    device.visit("mode=strategy&lesson=2").act(ayo::common::table::Click::Next);
    assert_eq!(next(&device), "Keep learning");
    assert!(matches!(take(&device).route(), Route::Strategy(_)));
    device.visit("moves=&opponent=friend").tap('C');
    assert_eq!(next(&device), "Continue");
}

/// The winning house, while a puzzle waits for one.
fn hinted(visit: &Visit) -> Option<char> {
    let is_solved = visit.panel().headline.starts_with("Solved");
    visit.app.cx.analyses.best(visit.table().game()).filter(|_| !is_solved).map(|it| it.letter())
}

#[test]
fn the_lesson_that_was_left_opens_where_it_was_until_its_course_is_finished() {
    for (save, rules, place) in [
        (include_str!("../fixtures/tutorial-v1.json"), Rules::Ayo, (Lesson::Relay, 3)),
        (include_str!("../fixtures/tutorial-v2.json"), Rules::Oware, (Lesson::Feeding, 2)),
    ] {
        let device = Device::holding(&[("ayo.tutorial", save)]);
        let mut visit = take(&device);
        let course = &visit.page::<TutorialPage>().course;
        assert_eq!((course.rules(), course.place()), (rules, place));
        visit.act(TutorialAction::Open(Lesson::Others));
        assert_eq!(next(&device), "Play");
    }
}

#[test]
fn a_lost_game_is_offered_for_a_search_until_it_has_had_one() {
    let device = Device::holding(&[("ayo.coach", r#"{"version":1,"elbow":false,"solved":[]}"#)]);
    let mut visit = device.visit("moves=&opponent=casual");
    while let Some(house) = visit.table().game().playable().first() {
        visit.tap(house.letter());
    }
    assert_eq!(next(&device), "Look for blunders");
    assert_eq!(take(&device).panel().headline, "Find a better house");
    assert_eq!(next(&device), "Put a blunder right");
}

#[test]
fn a_game_that_waits_for_a_friend_and_a_damaged_save_are_no_next_step() {
    let device = Device::holding(&[("ayo.tutorial", "{}"), ("ayo.blunders", "[1"), ("ayo.strategy", "")]);
    device.visit("moves=&remote=1").tap('C');
    assert!(device.open("").page::<HomePage>().unfinished().is_some());
    assert_eq!(next(&device), "Play");
}
