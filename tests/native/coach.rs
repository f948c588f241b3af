use ayo::common::links::Route;
use ayo::common::page::{Command, Setting};
use ayo::common::table::coach::CoachAction;
use ayo::learn::puzzles::PuzzlesPage;
use ayo::play::game::GamePage;

use crate::device::Device;
use crate::visit::Visit;

#[test]
fn a_hint_nudges_then_names_then_previews_and_leaves_the_game_alone() {
    let mut visit = Visit::to("moves=");
    assert_eq!(visit.advice(), None);
    visit.ask(CoachAction::Hint);
    assert!(visit.panel().caption.starts_with("You can capture here"));
    assert_eq!(visit.panel().houses, []);
    visit.press("Which house?");
    assert_eq!(visit.panel().headline, "South’s C keeps the win in hand");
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
    let mut visit = crate::visit::open("moves=");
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
fn a_hint_names_a_house_that_wins_at_once() {
    let mut visit = Visit::to("opponent=gentle&moves=BaFfCcFaEaAaBaAeCcDfBaDd");
    visit.ask(CoachAction::Hint);
    assert_eq!(visit.panel().caption, "You can win the game with this move.");
    visit.press("Which house?");
    assert!(visit.panel().headline.ends_with("wins the game") && visit.panel().badges.is_empty());
}

#[test]
fn a_warning_outlasts_a_reload_until_it_is_answered() {
    let mut visit = Visit::to("moves=Ab&opponent=casual");
    visit.ask(Setting::Warnings(true));
    visit.tap('E');
    visit.reload();
    visit.wait();
    assert_eq!(
        (visit.moves().as_str(), visit.panel().headline.as_str()),
        ("AbE", "Your E looks costly")
    );
    visit.press("Play on");
    visit.reload();
    visit.wait();
    assert_eq!((visit.moves().len(), visit.advice()), (4, None));
}

#[test]
fn after_a_preview_the_advised_house_is_played_and_any_other_puts_the_board_back() {
    for (house, moves) in [('C', "C"), ('A', "")] {
        let mut visit = Visit::to("moves=");
        visit.ask(CoachAction::Hint);
        visit.press("Which house?");
        visit.press("Preview");
        visit.tap(house);
        assert!(!visit.page::<GamePage>().board.is_showing_a_line());
        assert_eq!(visit.moves(), moves);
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
fn a_warning_names_the_seeds_that_are_given_away_at_once() {
    let mut visit = Visit::to("moves=Ca&opponent=perfect");
    visit.ask(Setting::Warnings(true));
    visit.tap('B');
    let panel = visit.panel();
    assert_eq!(panel.headline, "Your B looks costly");
    assert!(panel.caption.ends_with("captures 12 seeds."), "{}", panel.caption);
}

#[test]
fn done_returns_to_a_linked_game_and_a_paste_stays_in_the_explorer() {
    let mut visit = Visit::to("mode=review&moves=eEfF");
    visit.ask(Command::Leave);
    assert!(matches!(visit.route(), Route::Game(_)) && visit.moves() == "eEfF");
    visit.press("Explore");
    visit.act(Command::Paste("Ab".into(), None));
    assert!(matches!(visit.route(), Route::Explore { .. }) && visit.moves() == "Ab");
    visit.ask(Command::Leave);
    assert_eq!(visit.moves(), "eEfF");
}

#[test]
fn a_warning_lets_a_deep_slip_pass_and_can_be_turned_off() {
    let mut visit = Visit::to("moves=BbDfDc&opponent=casual");
    visit.ask(Setting::Warnings(true));
    visit.tap('F');
    assert_eq!((visit.moves().len(), visit.advice()), (8, None));

    let mut visit = Visit::to("moves=Ab&opponent=casual");
    visit.ask(Setting::Warnings(false));
    visit.tap('E');
    assert_eq!((visit.moves().len(), visit.advice()), (4, None));
}

#[test]
fn two_tabs_add_to_the_puzzles_that_the_first_release_saved() {
    let device = Device::holding(&[("ayo.coach", include_str!("../fixtures/coach-v1.json"))]);
    let mut tabs = [2, 3].map(|number| device.visit(&format!("mode=puzzles&puzzle={number}")));
    for tab in &mut tabs {
        tab.tap(tab.page::<PuzzlesPage>().attempt.as_ref().unwrap().puzzle.house.letter());
    }
    let visit = device.visit("mode=puzzles");
    assert!(visit.app.cx.visit.coach.warnings);
    let solved =
        [0, 1, 2, 3].map(|index| visit.page::<PuzzlesPage>().is_solved(index, &visit.app.cx));
    assert_eq!(solved, [true, true, true, false]);
}
