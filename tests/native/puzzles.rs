use std::collections::HashSet;

use ayo::app::Action;
use ayo::engine::puzzles::{self, Grade, Puzzle};
use ayo::learn::progress::ProgressPage;
use ayo::learn::puzzles::{PuzzlesAction, PuzzlesPage, Stage};
use ayo::rules::{Rules, Side};

use crate::device::Device;
use crate::support::house;
use crate::visit::{DAY, Deed, Visit};

fn shipped(rules: Rules) -> Vec<Puzzle> {
    let text = ayo_testing::practice_file(&format!("practice/puzzles-{rules}.tsv"));
    puzzles::read(rules, &text).unwrap()
}

fn stage(visit: &Visit) -> Stage {
    visit.page::<PuzzlesPage>().attempt.as_ref().unwrap().stage
}

/// A proof that ran out of nodes would call a right move wrong, or leave the defence silent.
#[test]
fn following_the_coach_solves_every_one() {
    let mut visit = Visit::to("mode=puzzles&speed=instant");
    for (index, puzzle) in shipped(Rules::Ayo).into_iter().enumerate() {
        visit.ask(PuzzlesAction::Open(index));
        while let Stage::Playing(_) = stage(&visit) {
            let best = visit.app.cx.analyses.best(visit.table().game()).unwrap();
            assert!(visit.table().awaits_choice(), "puzzle {}", index + 1);
            visit.tap(best.letter());
        }
        assert_eq!(stage(&visit), Stage::Solved, "puzzle {}", index + 1);
        let game = visit.table().game();
        assert_eq!(game.moves()[0], puzzle.house);
        let before = game.positions()[game.moves().len() - 1];
        let gains = game.position().store(Side::South) > before.store(Side::South);
        assert!(gains, "puzzle {} ends with no seeds going to the player’s store", index + 1);
    }
}

#[test]
fn the_words_for_a_solution_are_about_the_board_in_view() {
    let mut visit = Visit::to("mode=puzzles&puzzle=85&speed=instant");
    visit.tap('F');
    visit.tap('B');
    let panel = visit.panel();
    assert_eq!(panel.headline, "Solved in 2 moves");
    assert_eq!(panel.caption, "You capture 2");
    assert_eq!(panel.houses, ['C', 'd'].map(house));
    visit.press("Show me");
    assert_eq!(visit.moves(), "FfB");
}

#[test]
fn a_wrong_house_is_never_advised() {
    let mut visit = Visit::to("mode=puzzles&puzzle=3");
    visit.tap('B');
    let caption = visit.panel().caption;
    assert!(caption.starts_with("Your B falls short"), "{caption}");
}

#[test]
fn a_wrong_house_is_explained_without_naming_the_right_one() {
    let mut visit = Visit::to("mode=puzzles&puzzle=1");
    visit.tap('D');
    let panel = visit.panel();
    assert_eq!((stage(&visit), visit.moves().as_str()), (Stage::Missed, "D"));
    assert_eq!(panel.headline, "Best play beats your D");
    assert!(!visit.page::<PuzzlesPage>().is_solved(0, &visit.app.cx));
    visit.press("Try again");
    visit.tap('B');
    assert_eq!(visit.panel().headline, "Solved: only your B wins");
    visit.press("Next puzzle");
    assert_eq!(visit.address(), "mode=puzzles&puzzle=2");
}

#[test]
fn a_year_of_days_repeats_no_puzzle() {
    let device = Device::default();
    let days = (20_000..20_365).map(|day| {
        device.ticks.set(day * DAY);
        let mut visit = device.open("mode=puzzles");
        visit.act(visit.wanted_file().unwrap());
        puzzle(&visit).position.to_string()
    });
    assert_eq!(days.collect::<HashSet<_>>().len(), 365);
}

#[test]
fn a_bad_number_is_named_and_the_days_puzzle_opens() {
    let visit = Visit::to("mode=puzzles&puzzle=401");
    assert!(visit.notices().concat().ends_with("a number from 1 to 400."));
    assert!(visit.panel().remark.starts_with("Puzzle of the day"));
}

fn puzzle(visit: &Visit) -> Puzzle {
    visit.page::<PuzzlesPage>().attempt.as_ref().unwrap().puzzle.clone()
}

fn solve(visit: &mut Visit) {
    while let Stage::Playing(_) = stage(visit) {
        visit.tap(visit.app.cx.analyses.best(visit.table().game()).unwrap().letter());
    }
    assert_eq!(stage(visit), Stage::Solved);
}

fn miss(visit: &mut Visit) {
    let wrong = visit.table().game().playable().into_iter().find(|&it| it != puzzle(visit).house);
    visit.tap(wrong.unwrap().letter());
    visit.press("Try again");
}

/// Solves a puzzle after doing `first` and reloading, and returns the grade of the next.
fn next_grade_after(visit: &mut Visit, first: Deed) -> Grade {
    first(visit);
    visit.reload();
    visit.wait();
    solve(visit);
    visit.press("Next puzzle");
    puzzle(visit).grade
}

#[test]
fn the_grade_rises_with_clean_solutions_alone_and_falls_with_misses() {
    let (clean, hinted): (Deed, Deed) = (|_| {}, |visit| visit.press("Hint"));
    let mut visit = Visit::to("mode=practice&speed=instant");
    let deeds = [clean, clean, hinted, hinted, clean, miss, miss, clean, clean];
    let grades = deeds.map(|first| next_grade_after(&mut visit, first) as u8 + 1);
    assert_eq!(grades, [1, 1, 1, 1, 2, 1, 1, 1, 2]);
}

#[test]
fn solving_one_puzzle_again_and_again_does_not_raise_the_grade() {
    let device = Device::default();
    (0..4).for_each(|_| solve(&mut device.visit("mode=puzzles&puzzle=1")));
    assert_eq!(puzzle(&device.visit("mode=practice")).grade, Grade::Capture);
}

#[test]
fn the_days_puzzle_changes_at_midnight_unless_it_has_been_begun() {
    let device = Device::default();
    let [mut idle, mut busy] = ["mode=puzzles"; 2].map(|query| device.visit(query));
    let (first, mut numbered) = (puzzle(&idle), device.visit("mode=puzzles&puzzle=1"));
    assert!(idle.app.needs().midnight.is_some() && numbered.app.needs().midnight.is_none());
    busy.tap('D');
    device.ticks.set(DAY);
    for visit in [&mut idle, &mut busy, &mut numbered] {
        visit.ask(Action::CatchUp);
    }
    assert_ne!(puzzle(&idle), first);
    assert_eq!(puzzle(&idle), puzzle(&device.visit("mode=puzzles")));
    assert_eq!([puzzle(&busy), puzzle(&numbered)], [first.clone(), first]);
}

#[test]
fn a_streak_grows_once_a_day_and_ends_with_a_day_that_is_missed() {
    let device = Device::default();
    let streaks = [10, 11, 11, 12, 11, 14].map(|day| {
        device.ticks.set(day * DAY);
        let streak =
            || device.open("mode=progress").page::<ProgressPage>().puzzles.streak(day as u32);
        let before = streak();
        solve(&mut device.visit("mode=puzzles&speed=instant"));
        (before, streak())
    });
    assert_eq!(streaks, [(0, 1), (1, 2), (2, 2), (2, 3), (3, 3), (0, 1)]);
}

#[test]
fn a_begun_puzzle_stays_past_midnight_after_try_again() {
    let device = Device::default();
    let mut visit = device.visit("mode=puzzles");
    let begun = puzzle(&visit);
    miss(&mut visit);
    device.ticks.set(DAY);
    visit.ask(Action::CatchUp);
    assert_eq!(puzzle(&visit), begun);
    solve(&mut visit);
    assert!(device.open("mode=progress").page::<ProgressPage>().puzzles.result_on(0).is_some());
}

#[test]
fn the_other_rules_puzzles_are_judged_by_their_own_proofs_even_with_no_worker() {
    for rules in Rules::ALL.into_iter().filter(|&rules| rules != Rules::Ayo) {
        let mut visit =
            Device::default().open(&format!("mode=puzzles&rules={rules}&speed=instant"));
        visit.worker = None;
        visit.wait();
        for (index, shipped) in shipped(rules).into_iter().enumerate().step_by(25) {
            visit.ask(PuzzlesAction::Open(index));
            miss(&mut visit);
            shipped.solution().iter().step_by(2).for_each(|house| visit.tap(house.letter()));
            assert_eq!((stage(&visit), visit.table().game().rules()), (Stage::Solved, rules));
            assert_eq!(visit.moves(), shipped.solution().to_string());
        }
    }
}

#[test]
fn with_no_worker_ayos_puzzles_wait_for_one_and_mark_nothing_wrong() {
    let mut visit = Device::default().open("mode=puzzles&puzzle=1");
    let worker = visit.worker.take();
    visit.wait();
    visit.tap('B');
    assert_eq!(visit.panel().headline, "The puzzles cannot open here");
    visit.worker = worker;
    visit.wait();
    visit.tap('B');
    assert_eq!(stage(&visit), Stage::Solved);
}

#[test]
fn puzzles_follow_the_visitors_rules_but_a_bare_number_is_ayos() {
    let device = Device::default();
    device.visit("rules=oware").play();
    let rules =
        ["mode=puzzles", "mode=practice", "mode=puzzles&rules=jerin", "mode=puzzles&puzzle=12"]
            .map(|query| puzzle(&device.visit(query)).rules);
    assert_eq!(rules, [Rules::Oware, Rules::Oware, Rules::Jerin, Rules::Ayo]);
    let mut visit = device.visit("mode=practice");
    assert_eq!(visit.address(), "mode=puzzles&rules=oware&puzzle=1");
    visit.ask(PuzzlesAction::SetRules(Rules::Ayo));
    visit.ask(PuzzlesAction::Open(11));
    visit.reload();
    visit.wait();
    assert_eq!(puzzle(&visit), shipped(Rules::Ayo)[11]);
}

#[test]
fn a_newcomer_is_offered_an_easier_puzzle_of_the_day_that_counts_too() {
    let device = Device::default();
    assert!(!device.visit("mode=puzzles").offers("An easier one"));
    device.ticks.set(4 * DAY);
    let mut visit = device.visit("mode=puzzles&speed=instant");
    assert_eq!(puzzle(&visit).grade, Grade::Sacrifice);
    visit.press("An easier one");
    visit.reload();
    visit.wait();
    assert_eq!(puzzle(&visit).grade, Grade::Capture);
    solve(&mut visit);
    assert_eq!(device.open("mode=progress").page::<ProgressPage>().puzzles.streak(4), 1);
}
