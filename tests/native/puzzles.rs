use std::collections::HashSet;

use ayo::app::Action;
use ayo::engine::puzzles::{self, Grade, Puzzle, TEXT};
use ayo::learn::progress::ProgressPage;
use ayo::learn::puzzles::{PuzzlesAction, PuzzlesPage, Stage};
use ayo::rules::Side;

use crate::device::Device;
use crate::support::house;
use crate::visit::{DAY, Deed, Visit};

fn shipped() -> Vec<Puzzle> {
    puzzles::read(TEXT).unwrap()
}

fn stage(visit: &Visit) -> Stage {
    visit.page::<PuzzlesPage>().attempt.as_ref().unwrap().stage
}

/// A proof that ran out of nodes would call a right move wrong, or leave the defence silent.
#[test]
fn following_the_coach_solves_every_one() {
    let mut visit = Visit::to("mode=puzzles&speed=instant");
    for (index, puzzle) in shipped().into_iter().enumerate() {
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
    assert!(panel.headline.starts_with("Your D") && !panel.headline.contains('B'));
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
        let puzzles = visit.answer(visit.app.needs().clone().background.unwrap());
        visit.act(puzzles);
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
    visit.page::<PuzzlesPage>().attempt.as_ref().unwrap().puzzle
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
    assert_eq!([puzzle(&busy), puzzle(&numbered)], [first; 2]);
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
