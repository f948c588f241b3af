//! Seeing a whole relay without playing it.

use ayo::common::table::TableAction::{Point, PreviewRelay};
use ayo::host::night::NightAction;
use ayo::learn::tutorial::TutorialPage;
use ayo::rules::Side;

use crate::device::Device;
use crate::support::{english, house, sentences};
use crate::visit::Visit;

fn shown(visit: &Visit) -> Option<(char, String)> {
    let preview = visit.table().scene().preview.filter(|it| !it.lap_ends.is_empty())?;
    Some((preview.from.letter(), preview.lap_ends.iter().map(|end| end.letter()).collect()))
}

#[test]
fn a_held_house_shows_each_lap_until_another_is_pointed_at_or_one_is_played() {
    let mut visit = Visit::to("position=2-0-2-0-0-0-0-0-3-0-1-0-20-20-S");
    visit.act(PreviewRelay(Some(house('A'))));
    visit.act(Point(None));
    assert_eq!((shown(&visit), visit.moves()), (Some(('A', "CF".into())), String::new()));
    let caption = english(&visit.table().caption().unwrap().text);
    assert_eq!(caption, "South’s A stops in South’s F after 2 laps.");
    assert_eq!(sentences(&visit.table().announcement().unwrap().1), caption);
    visit.act(Point(Some(house('C'))));
    assert_eq!(shown(&visit), None);
    visit.act(PreviewRelay(Some(house('A'))));
    visit.tap('A');
    assert_eq!((shown(&visit), visit.moves()), (None, "A".into()));
}

#[test]
fn the_key_takes_the_house_in_focus_and_then_each_in_turn() {
    let mut visit = Visit::to("moves=");
    visit.act(Point(Some(house('F'))));
    let houses = [(); 4].map(|()| {
        visit.keys("w");
        shown(&visit).unwrap().0
    });
    assert_eq!(houses, ['F', 'A', 'B', 'C']);
    assert!(english(&visit.table().caption().unwrap().text).ends_with("and captures 7."));
}

#[test]
fn it_is_off_wherever_help_is() {
    let night = Device::holding(&[("ayo.night", include_str!("../fixtures/night-v1.json"))]);
    let mut at_night = night.visit("mode=night&view=match");
    if at_night.app.page().table().is_none() {
        at_night.ask(NightAction::PlayOnScreen { starter: Side::South });
    }
    let others = ["moves=&remote=1", "mode=puzzles", "mode=drill", "lesson=relay&step=3"];
    for mut visit in others.map(Visit::to).into_iter().chain([at_night]) {
        visit.keys("w");
        assert!(visit.table().awaits_choice(), "{}", visit.address());
        assert_eq!((shown(&visit), visit.table().scene().previews_relays), (None, false));
    }
}

#[test]
fn the_first_game_teaches_it_and_puts_it_into_words() {
    let mut visit = Visit::to("lesson=game");
    let text = |visit: &Visit| sentences(&visit.page::<TutorialPage>().course.slide().text);
    visit.tap('C');
    assert!(text(&visit).ends_with("To see a whole relay, hold a house or press W."));
    visit.keys("w");
    assert!(text(&visit).contains(" stops in "), "{}", text(&visit));
}
