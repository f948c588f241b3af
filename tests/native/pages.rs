//! Where one page meets another.

use ayo::app::Action;
use ayo::app::embed_events::EmbedEvent;
use ayo::common::links::{Lesson, NightScreen, Route};
use ayo::common::page::{Command, Dialog};
use ayo::common::players::Seat;
use ayo::common::table::TableAction;
use ayo::engine::Level;
use ayo::host::night::{NightAction, NightPage};
use ayo::host::sheet::SheetAction;
use ayo::learn::review::ReviewAction;
use ayo::learn::tutorial::TutorialPage;
use ayo::play::game::GamePage;
use ayo::play::home::HomePage;
use ayo::play::new_game::NewGameAction;
use ayo::rules::{Rules, Side};

use crate::device::Device;
use crate::support::house;
use crate::visit::{Deed, Visit, open};

const NIGHT_V1: &str = include_str!("../fixtures/night-v1.json");

#[test]
fn trying_again_leaves_the_reviewed_game_as_it_was() {
    for reloads in [false, true] {
        let mut visit = Visit::to("moves=CdFbEdDeEbFd");
        visit.press("Review");
        visit.ask(ReviewAction::Seek(7));
        visit.press("Try again from here");
        visit.tap('A');
        if reloads {
            visit.reload();
        }
        visit.back();
        visit.back();
        assert_eq!(visit.moves(), "CdFbEdDeEbFd");
        assert_eq!(visit.device.games(), ["CdFbEdA"]);
    }
}

#[test]
fn a_night_gives_its_own_rules_whatever_was_played_in_private() {
    for (private, nights) in [(Rules::Ayo, Rules::Oware), (Rules::Oware, Rules::Ayo)] {
        let mut visit = open(&format!("rules={private}"));
        visit.play();
        visit.go(Route::Night(NightScreen::Boards));
        visit.act(NightAction::SetRules(nights));
        visit.press("How to play");
        assert_eq!(visit.app.dialog(), Some(&Dialog::HowToPlay(nights)));
        visit.press("Rules sheet");
        assert_eq!(visit.route(), Route::Sheet(nights));
        visit.act(SheetAction::SetRules(Rules::Ayoayo));
        visit.reload();
        assert_eq!(visit.route(), Route::Sheet(Rules::Ayoayo));
        visit.act(Command::Leave);
        assert_eq!(visit.page::<NightPage>().night.rules, nights);
    }
}

#[test]
fn a_talk_leaves_the_hosts_progress_alone_and_always_opens_at_its_first_step() {
    let device = Device::holding(&[("ayo.tutorial", include_str!("../fixtures/tutorial-v1.json"))]);
    let before = device.storage.items.clone();
    let mut visit = device.open("mode=tutorial");
    visit.act(Command::SetProjector(true));
    visit.keys("pagedown pagedown pagedown pagedown pagedown");
    visit.press("Games night");
    visit.press("Learn");
    assert_eq!(visit.page::<TutorialPage>().course.place(), (Lesson::Welcome, 1));
    visit.keys("pagedown pagedown");
    visit.act(Command::SetProjector(false));
    assert_eq!(visit.page::<TutorialPage>().course.place(), (Lesson::Relay, 3));
    assert_eq!(device.storage.items, before);
}

#[test]
fn a_nights_match_leads_to_no_help() {
    let mut visit = Device::holding(&[("ayo.night", NIGHT_V1)]).open("mode=night");
    visit.go(Route::Night(NightScreen::Match));
    for (label, action) in visit.buttons() {
        let leads_away = matches!(action, Action::Command(Command::Open(route)) if !matches!(route, Route::Sheet(_)));
        assert!(!leads_away, "{label}");
    }
    visit.act(Command::Paste("https://example.org/?mode=explore&moves=C".into(), None));
    visit.act(Command::from(Some(Level::Perfect)));
    assert_eq!(
        (visit.route(), visit.app.needs().clone().computer_move),
        (Route::Night(NightScreen::Match), None)
    );
}

#[test]
fn a_game_beneath_a_nights_match_is_not_offered_from_it() {
    let mut visit = Device::holding(&[("ayo.night", NIGHT_V1)]).open("moves=C");
    visit.go(Route::Night(NightScreen::Match));
    assert!(!visit.offers("Back to the game"));
}

#[test]
fn an_embed_tells_of_the_end_however_the_last_sowing_is_left() {
    let ways: [(Deed, usize); 5] = [
        (Visit::wait, 1),
        (|visit| visit.press("Home"), 1),
        (|visit| visit.press("Review"), 1),
        (Visit::play, 1),
        (|visit| visit.ask(TableAction::Undo), 0),
    ];
    for (leave, endings) in ways {
        let mut visit = open("embed=1&position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S");
        visit.act(TableAction::Tap(house('E')));
        assert!(matches!(visit.app.take_embed_events()[..], [EmbedEvent::Move { house: 'E', .. }]));
        leave(&mut visit);
        visit.go(Route::Continue);
        let ending =
            EmbedEvent::GameOver { result: "south", ending: "no-move", south: 27, north: 21 };
        assert_eq!(visit.app.take_embed_events(), vec![ending; endings]);
    }
}

#[test]
fn exploring_starts_no_game() {
    let mut visit = open("");
    visit.press("Explore");
    visit.tap('C');
    visit.reload();
    assert_eq!(visit.moves(), "C");
    visit.act(Command::Leave);
    assert!(visit.page::<HomePage>().unfinished().is_none() && !visit.offers("Back to the game"));
}

#[test]
fn the_opponent_changes_only_when_the_choice_is_confirmed() {
    let mut visit = open("moves=C");
    visit.press("Change opponent");
    assert_eq!(visit.app.needs().clone().computer_move, None);
    visit.ask(Command::from(Some(Level::Casual)));
    assert_eq!((visit.moves().len(), visit.app.dialog()), (2, None));
}

#[test]
fn a_game_starts_from_any_explored_position_against_any_opponent() {
    let mut visit = Visit::to("mode=explore&rules=oware&moves=A");
    let position = visit.table().game().position();
    visit.press("Play from here");
    visit.change_setup(|setup| setup.players.opponent = Seat::Computer(Level::Expert));
    visit.ask(NewGameAction::Start);
    let table = visit.page::<GamePage>().board.shown();
    assert_eq!((table.game().rules(), table.game().start()), (Rules::Oware, position));
    assert_eq!(
        (table.players().near, table.players().opponent.level()),
        (Side::North, Some(Level::Expert))
    );
}

#[test]
fn back_closes_a_dialog_then_leaves_the_game_and_forward_returns_to_it() {
    let mut visit = open("opponent=friend");
    visit.play();
    visit.tap('C');
    let at_the_game = visit.app.bookmark();
    visit.act(Command::OpenDialog(Dialog::Menu));
    visit.press("How to play");
    visit.back();
    assert_eq!(visit.app.dialog(), Some(&Dialog::Menu));
    visit.back();
    visit.back();
    assert_eq!(visit.route(), Route::Home);
    visit.act(Action::Return(at_the_game));
    assert_eq!(visit.moves(), "C");
}

#[test]
fn no_menu_has_more_than_eight_items_and_the_stack_stays_within_a_browsers_history() {
    let mut visit = Visit::to("moves=Cd&opponent=casual&projector=1");
    for _ in 0..30 {
        assert!(visit.app.menu().len() <= 8);
        visit.press("Review");
        visit.act(ReviewAction::Seek(2));
        visit.act(ReviewAction::TryAgain);
    }
    assert!(visit.app.bookmark().depth() < 40);
}

#[test]
fn an_embed_reaches_none_of_the_hosts_pages() {
    for mode in ["night", "host", "embedding"] {
        let mut visit = open(&format!("embed=1&mode={mode}"));
        visit.act(Command::Paste(format!("?mode={mode}"), None));
        assert_eq!(visit.route(), Route::Home);
    }
}
