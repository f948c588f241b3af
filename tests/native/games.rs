//! Every game in which the visitor has moved is kept.

use ayo::app::Action;
use ayo::common::links::Route;
use ayo::common::page::{Command, Setting};
use ayo::common::table::TableAction;
use ayo::play::extras::games::{BackupError, GamesAction, GamesPage};
use ayo::play::home::HomePage;

use crate::device::Device;
use crate::support::sentences;
use crate::visit::{Visit, open};

pub fn played(device: &Device, query: &str, letters: &str) -> Visit {
    let mut visit = device.visit(query);
    letters.chars().for_each(|letter| visit.tap(letter));
    visit
}

pub fn file_of(device: &Device) -> String {
    let mut visit = device.open("mode=games");
    visit.act(GamesAction::Save);
    visit.app.downloads.pop().unwrap().text
}

pub fn load(device: &Device, file: &str) -> Visit {
    let mut visit = device.open("mode=games");
    visit.act(GamesAction::Load(Ok(file.into())));
    visit
}

/// What the page says came in.
pub fn said(visit: &Visit) -> String {
    sentences(&visit.page::<GamesPage>().loaded.clone().unwrap().unwrap().sentences())
}

#[test]
fn games_are_listed_unfinished_first_and_continue_opens_the_latest() {
    let device = Device::default();
    played(&device, "moves=", "C");
    played(&device, "moves=&rules=oware", "Aa");
    played(&device, "moves=eEfFcFeE", "d");
    assert_eq!(device.games(), ["Aa", "C", "eEfFcFeEd"]);
    assert_eq!(device.open("mode=continue").moves(), "Aa");
    assert!(device.storage.asked_to_keep.get());
}

#[test]
fn a_game_that_was_only_looked_at_is_not_kept() {
    let device = Device::default();
    let mut visit = device.visit("moves=&side=north&opponent=casual");
    assert_eq!(visit.moves().len(), 1);
    visit.press("Home");
    assert!(visit.page::<HomePage>().unfinished().is_none() && device.games().is_empty());
    visit.press("Back to the game");
    assert_eq!(visit.moves().len(), 1);
}

#[test]
fn a_new_game_with_no_move_can_be_continued_until_the_next_begins() {
    let mut visit = open("opponent=friend");
    for _ in 0..3 {
        visit.act(Command::new_game(None));
        visit.start(false);
    }
    let continued = visit.device.open("mode=continue");
    assert_eq!(continued.table().game(), visit.table().game());
    let stored =
        visit.device.storage.items.borrow().keys().filter(|it| it.contains("games")).count();
    assert_eq!((visit.device.games().len(), stored), (0, 1));
}

#[test]
fn continue_in_a_second_tab_opens_the_newer_moves() {
    let device = Device::default();
    let mut first = played(&device, "moves=", "C");
    let mut second = device.open("");
    first.tap('d');
    second.go(Route::Continue);
    assert_eq!(second.moves(), "Cd");
    second.tap('F');
    first.tap('b');
    assert_eq!(device.games(), ["CdFb"]);
}

#[test]
fn a_tab_that_follows_a_game_leaves_the_computers_move_to_the_other() {
    let device = Device::default();
    device.open("").act(Setting::Warnings(false));
    let mut first = played(&device, "moves=&opponent=casual", "C");
    let mut second = device.open("mode=continue");
    first.act(TableAction::Key(first.table().game().playable()[0].column()));
    second.act(Action::CatchUp);
    second.act(second.reply().unwrap());
    first.act(first.reply().unwrap());
    while first.moves().len() == 3 {
        first.now = first.app.needs().tick.unwrap();
        first.apply(TableAction::Tick(first.now));
    }
    assert!(second.app.needs().tick.unwrap() > first.now);
    second.wait();
    assert_eq!(second.moves(), first.moves());
}

#[test]
fn two_tabs_each_come_back_to_their_own_game() {
    let device = Device::default();
    let mut tabs = [played(&device, "moves=", "C"), played(&device, "moves=", "A")];
    tabs.iter_mut().for_each(Visit::reload);
    assert_eq!(tabs.map(|tab| tab.moves()), ["C", "A"]);
}

#[test]
fn deleting_can_be_undone_one_game_at_a_time() {
    let device = Device::default();
    for letter in ["A", "B", "C"] {
        played(&device, "moves=", letter);
    }
    let mut list = device.open("mode=games");
    for kept in &list.kept_games()[..2] {
        list.act(GamesAction::Delete(kept.clone()));
    }
    assert_eq!(device.games(), ["A"]);
    list.act(GamesAction::UndoDelete);
    assert_eq!(device.games(), ["B", "A"]);
    list.act(GamesAction::UndoDelete);
    assert_eq!((device.games().concat(), list.page::<GamesPage>().deleted()), ("CBA".into(), 0));
}

#[test]
fn the_file_carries_every_save_to_another_device() {
    let device = Device::holding(&[
        ("ayo.night", include_str!("../fixtures/night-v1.json")),
        ("ayo.tutorial", include_str!("../fixtures/tutorial-v1.json")),
        ("ayo.coach", include_str!("../fixtures/coach-v1.json")),
        ("someone.else", "is not ours"),
    ]);
    played(&device, "moves=", "Cd");
    let other = Device::another();
    let loaded = load(&other, &format!("\u{feff}{}\r\n", file_of(&device)));
    assert_eq!(
        said(&loaded),
        "The file is loaded. One game is added. Lessons came in. Puzzles and practice came in. Games nights came in."
    );
    let keys = |device: &Device| Vec::from_iter(device.storage.items.borrow().keys().cloned());
    assert_eq!([keys(&other), vec!["someone.else".into()]].concat(), keys(&device));
    assert_eq!(said(&load(&other, &file_of(&device))), "The file is loaded. It had nothing new.");
}

#[test]
fn the_first_file_format_loads_and_any_other_file_changes_nothing() {
    let (device, file) = (Device::default(), include_str!("../fixtures/backup-v1.json"));
    for bad in ["", "Name,Email", &file[..50], &file.replacen(":1,", ":2,", 1), "{\"version\":1}"] {
        assert_eq!(
            load(&device, bad).page::<GamesPage>().loaded,
            Some(Err(BackupError::Unreadable))
        );
    }
    let huge = " ".repeat(20_000_001);
    assert_eq!(load(&device, &huge).page::<GamesPage>().loaded, Some(Err(BackupError::TooLarge)));
    assert!(device.storage.items.borrow().is_empty());
    assert!(load(&device, file).app.cx.visit.coach.warnings);
    assert_eq!(device.games(), ["Cd"]);
}

#[test]
fn a_thousand_games_are_listed() {
    let device = Device::default();
    for number in 0..1000 {
        let id = format!("{number:012x}");
        let text = include_str!("../fixtures/kept-game-v1.json").replace("00c0ffee4848", &id);
        device.storage.items.borrow_mut().insert(format!("ayo.games.{id}"), text);
    }
    assert_eq!(device.games().len(), 1000);
}
