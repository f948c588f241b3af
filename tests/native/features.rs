//! Features that are fetched when they are wanted.

use ayo::app::{AwaitedPage, FetchAgain};
use ayo::common::links::Lesson;
use ayo::learn::review::ReviewPage;
use ayo::learn::tutorial::TutorialPage;

use crate::device::Device;
use crate::visit::Visit;

#[test]
fn a_feature_that_fails_to_arrive_can_be_tried_again_and_harms_no_game() {
    let mut visit = Visit::to("opponent=friend&moves=Cd&speed=instant");
    visit.tap('F');
    visit.device.is_offline.set(true);
    visit.press("Review");
    assert!(visit.page::<AwaitedPage>().has_failed && visit.app.features_to_fetch().is_empty());
    visit.back();
    assert_eq!(visit.moves(), "CdF");

    visit.press("Review");
    visit.device.is_offline.set(false);
    visit.ask(FetchAgain);
    assert_eq!(visit.page::<ReviewPage>().game.notation().to_string(), "CdF");
}

#[test]
fn a_link_keeps_its_address_while_its_feature_is_missing() {
    let device = Device::default();
    device.is_offline.set(true);
    let mut visit = device.visit("lesson=relay&step=2");
    assert!(visit.page::<AwaitedPage>().has_failed);
    device.is_offline.set(false);
    visit.reload();
    assert_eq!(visit.page::<TutorialPage>().course.place(), (Lesson::Relay, 2));
}

#[test]
fn a_first_game_needs_nothing_but_the_core() {
    let device = Device::default();
    device.is_offline.set(true);
    let mut visit = device.visit("");
    visit.play();
    visit.tap('C');
    visit.reload();
    assert!(visit.moves().starts_with('C') && visit.app.needs().sockets.is_empty());
}
