use std::collections::HashSet;

use ayo::common::table::TableAction;
use ayo::learn::drill::{DrillAction, DrillPage, DrillQuestion};
use ayo::rules::{Rules, Side};

use crate::support::english;
use crate::visit::Visit;

fn question(visit: &Visit) -> DrillQuestion {
    visit.page::<DrillPage>().question
}

/// Answers, goes on, and returns the laps of the next question.
fn answer(visit: &mut Visit, right: bool) -> u16 {
    let last = question(visit).sown.last;
    visit.tap(if right { last } else { last.next() }.letter());
    assert_eq!(visit.panel().headline, if right { "Yes!" } else { "Not quite" });
    visit.press("Next");
    question(visit).sown.laps
}

#[test]
fn questions_of_every_length_are_real_moves_and_vary() {
    for (rules, length) in Rules::ALL.into_iter().flat_map(|it| (1..=6).map(move |n| (it, n))) {
        let mut positions = HashSet::new();
        for seed in 0..30 {
            let DrillQuestion { position, house, sown, .. } =
                DrillQuestion::find(rules, length, seed);
            assert_eq!((rules.sow(&position, house), house.owner()), (Ok(sown), Side::South));
            let handful =
                [1..=3, 4..=5, 6..=8, 9..=11, 12..=14, 15..=24][usize::from(length) - 1].clone();
            match rules.relays() {
                true => assert_eq!(sown.laps, u16::from(length)),
                false => assert!(handful.contains(&position.seeds(house))),
            }
            positions.insert(position.to_string());
        }
        assert!(positions.len() >= 20, "{rules} at {length}: {}", positions.len());
    }
}

#[test]
fn oware_is_drilled_by_its_own_rules_and_apart_from_ayo() {
    let mut visit = Visit::to("mode=drill&rules=oware");
    assert!((0..18).all(|_| answer(&mut visit, true) == 1));
    assert_eq!(visit.table().game().rules(), Rules::Oware);
    assert_eq!(visit.panel().remark, "You can count up to 24 seeds.");
    let ayo = visit.device.visit("mode=drill");
    assert_eq!(ayo.panel().remark, "One lap: 0 of 3 right in a row.");
}

#[test]
fn it_grows_from_one_lap_to_six_and_shrinks_after_two_wrong_answers() {
    let mut visit = Visit::to("mode=drill");
    let lengths: Vec<u16> = (0..19).map(|_| answer(&mut visit, true)).collect();
    assert_eq!(lengths, [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6]);
    visit.reload();
    assert_eq!(visit.panel().remark, "You can count 6 laps.");
    assert_eq!([false, true, false, false].map(|right| answer(&mut visit, right)), [6, 6, 6, 5]);
}

#[test]
fn the_question_has_no_preview_and_the_answer_is_sown() {
    let mut visit = Visit::to("mode=drill");
    let DrillQuestion { house, sown, .. } = question(&visit);
    visit.act(TableAction::Point(Some(house)));
    visit.act(TableAction::PreviewRelay(Some(house)));
    assert_eq!(visit.page::<DrillPage>().scene().preview, None);
    visit.act(TableAction::Tap(sown.last.next()));
    assert!(visit.table().playback().is_some());
    visit.wait();
    visit.tap(sown.last.letter());
    assert_eq!(visit.table().game().position(), sown.after);
    let last = english(&visit.table().players().house(sown.last));
    assert!(visit.panel().caption.ends_with(&format!("but the last seed fell in {last}.")));
}

#[test]
fn being_shown_earns_nothing() {
    let mut visit = Visit::to("mode=drill");
    visit.ask(DrillAction::ShowMe);
    visit.tap(question(&visit).sown.last.letter());
    assert_eq!(visit.panel().remark, "One lap: 0 of 3 right in a row.");
}
