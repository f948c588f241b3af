use std::collections::HashSet;

use ayo::engine::puzzles::{self, Puzzle, TEXT};
use ayo::state::pages::puzzles::{PuzzlesAction, Stage};

use crate::device::Device;
use crate::visit::{Visit, page};

fn shipped() -> Vec<Puzzle> {
    puzzles::read(TEXT).unwrap()
}

fn stage(visit: &Visit) -> Stage {
    page!(visit, Puzzles).attempt.as_ref().unwrap().stage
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
        assert_eq!(visit.table().game().moves()[0], puzzle.house);
    }
}

#[test]
fn a_wrong_house_is_explained_without_naming_the_right_one() {
    let mut visit = Visit::to("mode=puzzles&puzzle=1");
    visit.tap('D');
    let panel = visit.panel();
    assert_eq!((stage(&visit), visit.moves().as_str()), (Stage::Missed, "D"));
    assert!(panel.headline.starts_with("Your D") && !panel.headline.contains('B'));
    assert!(!page!(visit, Puzzles).is_solved(0, &visit.app.cx));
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
        device.ticks.set(day * 86_400_000);
        let mut visit = device.open("mode=puzzles");
        let puzzles = visit.answer(visit.app.needs().background.unwrap());
        visit.act(puzzles);
        visit.address()
    });
    assert_eq!(days.collect::<HashSet<_>>().len(), 365);
}

#[test]
fn a_bad_number_is_named_and_the_days_puzzle_opens() {
    let visit = Visit::to("mode=puzzles&puzzle=401");
    assert!(visit.notices().concat().ends_with("a number from 1 to 400."));
    assert!(visit.panel().remark.starts_with("Puzzle of the day"));
}
