//! Looking at a game, or setting one up, changes nothing that is kept.

use ayo::app::Action;
use ayo::common::links::Route;
use ayo::common::page::Command;
use ayo::common::table::TableAction;
use ayo::common::table::coach::CoachAction;
use ayo::rules::{Rules, Side};

use crate::device::Device;
use crate::games::played;
use crate::support::{english, game, sentences};
use crate::visit::{Visit, open};

#[test]
fn looking_back_says_so_and_playing_on_starts_another_game() {
    let device = Device::default();
    let mut visit = played(&device, "moves=eEfFcFeE", "d");
    let stored = device.storage.items.borrow().clone();
    visit.act(TableAction::GoTo(4));
    assert!(english(&visit.table().headline()).starts_with("Looking back"));
    assert_eq!(
        (visit.table().looks_back_from(), &*device.storage.items.borrow()),
        (Some(9), &stored)
    );
    let other = visit.table().game().playable().into_iter().find(|it| it.letter() != 'c').unwrap();
    visit.tap(other.letter());
    assert_eq!(device.games(), [format!("eEfF{other}"), "eEfFcFeEd".into()]);
}

#[test]
fn a_games_own_address_opens_that_game() {
    let mut visit = open("opponent=friend");
    visit.act(Command::new_game(None));
    visit.change_setup(|setup| setup.players.names = ["Ada".into(), "Bisi".into()]);
    visit.start(true);
    visit.tap('C');
    let bookmark = visit.address();
    visit.tap('d');
    let mut again = visit.device.visit(&bookmark);
    again.tap('F');
    assert_eq!(again.table().players().names, ["Ada", "Bisi"]);
    assert_eq!(visit.device.games(), ["CdF"]);
}

#[test]
fn continue_opens_a_game_that_was_started_and_has_no_move() {
    let mut visit = played(&Device::default(), "moves=", "C");
    visit.play();
    assert_eq!(visit.device.open("mode=continue").moves(), "");
}

#[test]
fn a_rematch_ignores_a_name_that_was_typed_and_cancelled() {
    let mut visit = played(&Device::default(), "moves=eEfFcFeE&south=Ada", "d");
    visit.press("New game");
    visit.change_setup(|setup| setup.players.names[0] = "Nobody".into());
    visit.act(Command::CloseDialog);
    visit.press("Rematch");
    assert_eq!(visit.new_game().setup.players.names[0], "Ada");
}

#[test]
fn playing_from_a_position_leaves_the_row_of_later_games() {
    let mut visit = open("");
    visit.act(Command::play_from(game(Rules::Ayo, "C")));
    visit.act(ayo::play::new_game::NewGameAction::Start);
    assert_eq!(visit.table().players().near, Side::North);
    visit.press("New game");
    assert_eq!(visit.new_game().setup.players.near, Side::South);
    visit.go(Route::Home);
    visit.play();
    assert_eq!(visit.table().players().near, Side::South);
}

#[test]
fn escape_closes_a_hint() {
    let mut visit = Visit { worker: None, ..open("moves=") };
    visit.ask(CoachAction::Hint);
    assert!(visit.advice().is_some());
    visit.act(Action::Escape);
    assert_eq!(visit.advice(), None);
}

#[test]
fn nobodys_turn_is_announced_while_a_warning_waits() {
    let spoken =
        |visit: &Visit| sentences(&visit.app.page().announcement(&visit.app.cx).unwrap().1);
    let mut visit = played(&Device::default(), "moves=Ab&opponent=casual", "E");
    assert_eq!(visit.panel().headline, "Your E looks costly");
    assert!(!spoken(&visit).contains("turn."), "{}", spoken(&visit));
    visit.act(CoachAction::PlayOn);
    assert!(spoken(&visit).ends_with("The computer’s turn."));
}
