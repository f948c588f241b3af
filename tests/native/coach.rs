use ayo::engine::Value;
use ayo::rules::{Position, Rules};
use ayo::state::app::{Action, Setting};
use ayo::state::links::Route;
use ayo::state::page::Command;
use ayo::state::pages::explore::Draft;
use ayo::state::pages::review::Chart;
use ayo::state::table::TableAction;
use ayo::state::table::coach::CoachAction;

use crate::device::Device;
use crate::support::english;
use crate::visit::{Visit, page};

/// South's C wins, D lets North draw, and the rest is best play.
const BLUNDERED: &str = "CdFbEdDeEbFd";
const BEFORE_BLUNDER: &str = "CdFbEd";

#[test]
fn a_hint_nudges_then_names_then_previews_and_leaves_the_game_alone() {
    let mut visit = Visit::to("moves=");
    assert_eq!(visit.advice(), None);
    visit.ask(CoachAction::Hint);
    assert!(visit.panel().caption.starts_with("You can capture here"));
    assert_eq!(visit.panel().houses, []);
    visit.press("Which house?");
    assert_eq!(visit.panel().headline, "South’s C wins");
    visit.press("Preview");
    assert_eq!(visit.moves(), "C");
    assert!(visit.app.page().game().unwrap().game().moves().is_empty());
    visit.press("Put it back");
    assert_eq!(visit.moves(), "");
    visit.tap('A');
    assert_eq!((visit.moves().as_str(), visit.advice()), ("A", None));
}

#[test]
fn without_a_worker_a_hint_is_an_estimate_and_says_so() {
    let mut visit = Visit::to("moves=");
    visit.worker = None;
    visit.ask(CoachAction::Hint);
    visit.press("Which house?");
    assert!(visit.panel().headline.ends_with("looks best"));
    assert!(visit.panel().remark.starts_with("Only an estimate"));
}

#[test]
fn a_warning_holds_the_computer_until_the_player_decides() {
    for (choice, moves) in [("Take it back", 2), ("Play on", 4)] {
        let mut visit = Visit::to("moves=Ab&opponent=casual");
        visit.ask(Setting::Warnings(true));
        visit.tap('E');
        assert_eq!(visit.panel().headline, "Your E looks costly");
        visit.press("Show me");
        visit.press("Put it back");
        assert_eq!(visit.moves(), "AbE");
        visit.press(choice);
        assert_eq!((visit.moves().len(), visit.advice()), (moves, None));
    }
}

#[test]
fn a_warning_stops_the_loss_of_a_heap_to_a_long_relay() {
    for (moves, house) in [("", 'D'), ("", 'E'), ("Ab", 'A'), ("Ab", 'F')] {
        let mut visit = Visit::to(&format!("moves={moves}&opponent=casual"));
        visit.ask(Setting::Warnings(true));
        visit.tap(house);
        assert_eq!(visit.panel().headline, format!("Your {house} looks costly"));
    }
}

#[test]
fn done_returns_to_a_linked_game_and_a_paste_stays_in_the_explorer() {
    let mut visit = Visit::to("mode=review&moves=eEfF");
    visit.ask(Command::Leave);
    assert!(matches!(visit.route(), Route::Game(_)) && visit.moves() == "eEfF");
    visit.press("Explore");
    visit.act(Action::Paste("Ab".into(), None));
    assert!(matches!(visit.route(), Route::Explore { .. }) && visit.moves() == "Ab");
    visit.ask(Command::Leave);
    assert_eq!(visit.moves(), "eEfF");
}

#[test]
fn a_warning_lets_a_deep_slip_pass_and_is_off_at_first() {
    let mut visit = Visit::to("moves=BbDfDc&opponent=casual");
    visit.ask(Setting::Warnings(true));
    visit.tap('F');
    assert_eq!((visit.moves().len(), visit.advice()), (8, None));

    let mut visit = Visit::to("moves=Ab&opponent=casual");
    visit.tap('E');
    assert_eq!((visit.moves().len(), visit.advice()), (4, None));
}

#[test]
fn a_review_marks_the_blunder_and_offers_it_again() {
    let mut visit = Visit::to(&format!("mode=review&moves={BLUNDERED}&opponent=casual"));
    let review = page!(visit, Review);
    assert_eq!(review.turning_points(), [7]);
    assert_eq!(review.standings[0].value, Some(Value::Win));
    assert_eq!(Chart::of(review).diamonds.len(), 1);
    assert_eq!(visit.panel().headline, "1 move changed the result");
    visit.press("Next key move");
    assert_eq!(visit.panel().headline, "Your D draws, but your A wins");

    let reloaded = Visit::to(&visit.address());
    assert_eq!(reloaded.panel(), visit.panel());

    visit.press("Try again from here");
    assert!(matches!(visit.route(), Route::Game(_)) && visit.moves() == BEFORE_BLUNDER);
    visit.tap('A');
    assert_eq!(visit.moves().len(), 8);
}

#[test]
fn a_review_of_oware_claims_no_proof() {
    let visit = Visit::to("mode=review&rules=oware&moves=AaBbCcDd");
    let review = page!(visit, Review);
    assert!(review.done && review.standings.iter().all(|standing| standing.value.is_none()));
    assert_eq!(visit.panel().remark, "An estimate, not a proof.");
}

#[test]
fn the_explorer_values_every_house_for_either_side() {
    let mut visit = Visit::to("mode=explore&position=1-0-2-6-0-0-2-0-3-0-1-5-14-14-S");
    let values = |visit: &Visit| {
        let mut badges: Vec<_> = visit
            .panel()
            .badges
            .iter()
            .map(|it| format!("{}={}", it.house, english(&it.text)))
            .collect();
        badges.sort();
        badges.join(" ")
    };
    assert_eq!(values(&visit), "A=win C=loss D=loss");
    visit.tap('A');
    assert!(!values(&visit).contains("win") && values(&visit).contains("f=loss"));
    visit.tap('f');
    visit.act(TableAction::Undo);
    assert_eq!(visit.moves(), "A");
}

#[test]
fn a_position_by_hand_forgives_spaces_and_names_what_is_wrong() {
    let start = Draft::of(Rules::Ayo, Position::default());
    let typed =
        |cell, text: &str| start.typed(cell, text.into()).position().map_err(|it| english(&it));
    assert_eq!(typed(0, " 04 "), Ok(Position::default()));
    assert_eq!(typed(12, ""), Ok(Position::default()));
    assert_eq!(typed(0, "").unwrap_err(), "That makes 44 of the 48 seeds: add 4 more.");
    assert!(typed(0, "5").unwrap_err().ends_with("take 1 away."));
    assert!(typed(0, "four").unwrap_err().starts_with("“four” is not a number"));
    let pasted = "1-0-2-6-0-0-2-0-3-0-1-5-14-14-N";
    assert_eq!(typed(3, pasted).unwrap().to_string(), pasted);
}

#[test]
fn two_tabs_add_to_the_puzzles_that_the_first_release_saved() {
    let device = Device::holding(&[("ayo.coach", include_str!("../fixtures/coach-v1.json"))]);
    let mut tabs = [2, 3].map(|number| device.visit(&format!("mode=puzzles&puzzle={number}")));
    for tab in &mut tabs {
        tab.tap(page!(tab, Puzzles).attempt.as_ref().unwrap().puzzle.house.letter());
    }
    let visit = device.visit("mode=puzzles");
    assert!(visit.app.cx.coach.warnings);
    let solved = [0, 1, 2, 3].map(|index| page!(visit, Puzzles).is_solved(index, &visit.app.cx));
    assert_eq!(solved, [true, true, true, false]);
}
