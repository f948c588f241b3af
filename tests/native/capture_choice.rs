//! "How do you capture?": its small boards, and the choice that it remembers.

use ayo::common::choosers::{Demonstration, switched, ways_to_capture};
use ayo::common::links::Route;
use ayo::common::page::{Command, Setting};
use ayo::common::table::Place;
use ayo::play::game::GamePage;
use ayo::rules::{Rules, Side};

use crate::device::Device;
use crate::support::house;

#[test]
fn every_rule_set_is_one_of_the_boards_or_a_switch_away() {
    assert_eq!(Vec::from_iter(ways_to_capture()), [Rules::Ayo, Rules::Oware, Rules::Jerin]);
    for rules in Rules::ALL {
        assert!(ways_to_capture().any(|way| way == rules || switched(way) == Some(rules)));
    }
    assert_eq!((switched(Rules::Ayoayo), switched(Rules::Oware)), (Some(Rules::Ayo), None));
}

#[test]
fn each_board_rests_on_its_catch_and_ends_with_it_in_the_stores() {
    let expected = [
        (vec![('c', 4), ('D', 1)], [5, 0]),
        (vec![('b', 3), ('a', 2)], [5, 0]),
        (vec![('b', 4)], [4, 4]),
    ];
    for (rules, (catch, stores)) in ways_to_capture().zip(expected) {
        let Demonstration { frames, still } = Demonstration::of(rules).unwrap();
        let seeds =
            |house| frames[still].seeds.iter().filter(|it| it.place == Place::House(house)).count();
        let ringed = Vec::from_iter(frames[still].ringed.iter().map(|&it| (it, seeds(it))));
        assert_eq!(ringed, Vec::from_iter(catch.into_iter().map(|it| (house(it.0), it.1))));
        assert_eq!(Side::BOTH.map(|side| frames[0].captured(side)), [0, 0]);
        assert_eq!(Side::BOTH.map(|side| frames.last().unwrap().captured(side)), stores);
    }
}

#[test]
fn the_choice_is_remembered_before_any_game_and_beats_the_links() {
    let device = Device::default();
    let mut visit = device.open("rules=oware");
    visit.act(Setting::Rules(Rules::Jerin));
    visit.reload();
    visit.act(Command::new_game(None));
    assert_eq!(visit.new_game().setup.rules, Rules::Jerin);

    visit.change_setup(|setup| setup.rules = Rules::Ayoayo);
    let mut later = device.open("");
    assert_eq!(later.app.cx.visit.usual_setup().rules, Rules::Ayoayo);
    later.go(Route::Tutorial(None));
    assert_eq!(later.table().game().rules(), Rules::Ayoayo);
}

#[test]
fn only_the_first_game_asks_whether_this_is_how_you_play() {
    let device = Device::default();
    let mut visit = device.open("speed=instant");
    let asks = |visit: &crate::visit::Visit| visit.page::<GamePage>().offers_other_rules();
    visit.act(Command::new_game(None));
    visit.start(true);
    visit.tap('C');
    visit.reload();
    assert!(asks(&visit));
    visit.act(Command::new_game(None));
    visit.start(true);
    assert!(!asks(&visit));
    // A friend far away has chosen the rules.
    assert!(!asks(&Device::default().open("moves=C&remote=1&side=north")));
}
