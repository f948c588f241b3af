//! Every stored format, and storage that is damaged or full.

use std::fmt::Debug;

use ayo::app::{Action, Bookmark};
use ayo::common::links::Route;
use ayo::common::page::{Command, Setting};
use ayo::common::saves::{
    CoachProgress, GameLines, Ladder, Storage, Stored, TypedAddress, TypedNames, decode, encode,
};
use ayo::common::settings::{Settings, Speed, Theme};
use ayo::common::table::{GameRecord, TableAction};
use ayo::host::embedding::{EmbedForm, EmbeddingAction, EmbeddingPage};
use ayo::host::night::{NightAction, NightDialog, NightPage};
use ayo::learn::explore::SideLines;
use ayo::learn::saves::{Blunders, DrillProgress, PuzzleProgress, StrategyProgress};
use ayo::learn::tutorial::LessonProgress;
use ayo::live::attendance::{Attendance, GuestPasses};
use ayo::rules::Side;
use ayo_live::night::Guests;
use ayo_night::{NightEvent, PendingNames, Season, Tonight, Winner};

use crate::device::Device;
use crate::support::english;
use crate::visit::open;

const GAME_V1: &str = include_str!("../fixtures/game-v1.json");
const NIGHT_V1: &str = include_str!("../fixtures/night-v1.json");

fn whole<T: Stored + Debug + PartialEq>(text: &str) -> T {
    let opened = decode(text).unwrap();
    assert_eq!(decode(&encode(&opened)).as_ref(), Some(&opened));
    opened
}

#[test]
fn every_fixture_opens_whole() {
    let settings: Settings = whole(include_str!("../fixtures/settings-v1.json"));
    assert_eq!((settings.speed, settings.theme, settings.muted), (Speed::Fast, Theme::Night, true));
    let settings: Settings = whole(include_str!("../fixtures/settings-v1-language.json"));
    assert_eq!(settings.language.as_deref(), Some("yo"));
    let address: TypedAddress = whole(include_str!("../fixtures/address-v1.json"));
    assert_eq!(address.0.unwrap().short(), "example.org/ayo");
    whole::<GameRecord>(GAME_V1);
    whole::<Tonight>(include_str!("../fixtures/night-v2.json"));
    whole::<Tonight>(include_str!("../fixtures/night-v3.json"));
    whole::<Season>(include_str!("../fixtures/season-v2.json"));
    whole::<Season>(include_str!("../fixtures/season-v1.json"));
    whole::<CoachProgress>(include_str!("../fixtures/coach-v1.json"));
    whole::<LessonProgress>(include_str!("../fixtures/tutorial-v2.json"));
    whole::<GameLines>(include_str!("../fixtures/kept-game-v1.json"));
    let parted: GameLines = whole(include_str!("../fixtures/kept-game-v2.json"));
    assert_eq!(parted.standing().count(), 2);
    let ladder: Ladder = whole(include_str!("../fixtures/ladder-v2.json"));
    assert_eq!(ladder.against(ayo::engine::Level::Gentle).won, 4);
    whole::<Ladder>(include_str!("../fixtures/ladder-v1.json"));
    whole::<DrillProgress>(include_str!("../fixtures/drill-v1.json"));
    whole::<PuzzleProgress>(include_str!("../fixtures/puzzles-v1.json"));
    let strategy: StrategyProgress = whole(include_str!("../fixtures/strategy-v1.json"));
    assert_eq!(strategy.left_off().map(|(_, idea)| idea.name()), Some("threat"));
    whole::<Blunders>(include_str!("../fixtures/blunders-v1.json"));
    let live: GameLines = whole(include_str!("../fixtures/kept-live-game-v1.json"));
    assert_eq!(english(&live.latest().unwrap().record.result().unwrap()), "You win by resignation");
    let seat: ayo_live::LiveClient = whole(include_str!("../fixtures/seat-v1.json"));
    assert_eq!(seat.table().unwrap().game().notation().to_string(), "C");
    whole::<Guests>(include_str!("../fixtures/room-v1.json"));
    whole::<GuestPasses>(include_str!("../fixtures/guest-v1.json"));
    whole::<GuestPasses>(include_str!("../fixtures/guest-v2.json"));
    whole::<Bookmark>(include_str!("../fixtures/place-v2.json"));
    whole::<TypedNames>(include_str!("../fixtures/setup-names-v1.json"));
    whole::<PendingNames>(include_str!("../fixtures/night-names-v1.json"));
    whole::<SideLines>(include_str!("../fixtures/explore-v1.json"));
    whole::<EmbedForm>(include_str!("../fixtures/embed-form-v1.json"));
}

#[test]
fn a_guests_copy_of_the_log_gives_way_to_the_view() {
    let first = include_str!("../fixtures/guest-v1.json").replace("phones 2 3", "remove 3");
    let device = Device {
        live_address: Some("http://127.0.0.1/".into()),
        ..Device::holding(&[("ayo.guest", &first)])
    };
    let visit = device.open("");
    let guest = Attendance::of(&visit.app.cx).unwrap();
    assert_eq!(
        (english(&guest.headline().unwrap()).as_str(), guest.unheard().count()),
        ("Board 1: you play Bọ́lá", 1)
    );
    let stored = device.storage.get("ayo.guest").unwrap();
    assert!(stored.contains("Chidi") && !stored.contains("Dayọ̀"), "{stored}");
}

#[test]
fn the_single_game_of_the_first_release_becomes_the_first_entry() {
    let device = Device::holding(&[("ayo.game", GAME_V1)]);
    let visit = device.open("mode=continue");
    let table = visit.table();
    assert_eq!((visit.moves().as_str(), table.undone().count()), ("eEfF", 2));
    assert_eq!(english(&table.players().label(Side::South)), "Bọ́lá");
    assert_eq!((device.games(), device.storage.get("ayo.game")), (vec!["eEfF".into()], None));
}

#[test]
fn that_game_stays_where_it_is_until_there_is_room_to_move_it() {
    let device = Device::holding(&[("ayo.game", GAME_V1)]);
    device.storage.full.set(true);
    assert_eq!((device.games().len(), device.storage.get("ayo.game").is_some()), (1, true));
    device.storage.full.set(false);
    assert_eq!((device.games().len(), device.storage.get("ayo.game").is_some()), (1, false));
}

#[test]
fn a_damaged_or_later_save_is_kept_aside_with_a_message() {
    for (from, to) in [(":1,", ":2,"), ("eEfF", "eeee"), ("cF", "ç"), ("0-0-N", "1-0-N"), ("}", "")]
    {
        let text = GAME_V1.trim().replace(from, to);
        let device = Device::holding(&[("ayo.game", &text), ("ayo.game.unreadable.1", "earlier")]);
        assert!(
            device.open("").notices()[0].starts_with("Your saved game could not be read."),
            "{to}"
        );
        assert_eq!(device.storage.get("ayo.game.unreadable.2"), Some(text));
        assert!(device.open("").notices().is_empty());
    }
}

#[test]
fn an_unreadable_save_that_cannot_be_copied_is_never_written_over() {
    let device = Device::holding(&[("ayo.settings", "{\"version\":9}")]);
    device.storage.full.set(true);
    let mut visit = device.open("");
    device.storage.full.set(false);
    visit.act(Setting::Muted(true));
    assert_eq!(visit.notices().len(), 1);
    assert_eq!(device.storage.get("ayo.settings").unwrap(), "{\"version\":9}");
}

#[test]
fn two_tabs_change_different_settings_and_keep_both() {
    let device = Device::default();
    let [mut first, mut second] = [device.open(""), device.open("")];
    first.act(Setting::Speed(Speed::Fast));
    second.act(Setting::Theme(Theme::Night));
    let cx = device.open("").app.cx;
    assert_eq!((cx.visit.speed(), cx.visit.theme()), (Speed::Fast, Theme::Night));
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_outlasts_a_reload() {
    for tab_is_full in [false, true] {
        let mut visit = open("moves=");
        visit.tap('C');
        visit.device.storage.full.set(true);
        visit.tab.full.set(tab_is_full);
        assert_eq!(visit.app.unsaved_warning(), None);
        visit.tap('d');
        assert!(english(&visit.app.unsaved_warning().unwrap()).contains("not saving your game"));
        visit.reload();
        assert_eq!(visit.moves(), "Cd");
        visit.act(Action::DismissNotices);
        visit.tap('F');
        assert_eq!(visit.app.unsaved_warning(), None);

        visit.device.storage.full.set(false);
        visit.act(Setting::Muted(true));
        assert_eq!((visit.device.games(), visit.tab.keys()), (vec!["CdF".into()], vec![]));
    }
}

#[test]
fn a_night_that_cannot_be_saved_keeps_its_later_results_through_a_reload() {
    let mut visit = Device::holding(&[("ayo.night", NIGHT_V1)]).open("mode=night");
    visit.device.storage.full.set(true);
    visit.act(NightAction::Record(NightEvent::Result { board: 1, winner: Winner::First }));
    visit.reload();
    assert_eq!(visit.page::<NightPage>().night.state.games().len(), 3);
    assert!(english(&visit.app.unsaved_warning().unwrap()).contains("not saving the night"));
}

#[test]
fn names_typed_for_a_game_outlast_the_dialog_and_a_reload() {
    let mut visit = open("moves=C");
    visit.press("New game");
    visit.change_setup(|setup| setup.players.names[0] = "Adé".into());
    visit.act(Command::CloseDialog);
    visit.reload();
    visit.press("New game");
    assert_eq!(visit.new_game().setup.players.names[0], "Adé");
}

#[test]
fn the_embed_form_outlasts_a_reload() {
    let mut visit = open("mode=host");
    visit.go(Route::Embedding(None));
    let form = EmbedForm { title: "Adé’s boards".into(), ..EmbedForm::default() };
    visit.act(EmbeddingAction::Change(Box::new(form.clone())));
    visit.reload();
    assert_eq!(*visit.page::<EmbeddingPage>().form, form);
}

#[test]
fn the_names_read_for_a_night_are_kept_and_the_text_they_came_from_is_not() {
    let text = "Adé\tade@example.org\nOkafor, Ada\nbola@example.org\nEfe 07700 900123";
    let mut visit = open("mode=night");
    for action in [NightAction::Open(NightDialog::Names), NightAction::TypeNames(text.into())] {
        visit.act(action);
    }
    visit.act(Command::CloseDialog);
    assert_eq!(visit.page::<NightPage>().names_box.text().lines().last(), Some("Efe ••••• ••••••"));
    let stored = visit.device.storage.items.borrow().values().cloned().collect::<String>();
    assert!(!stored.contains('@') && !stored.contains("900123"), "{stored}");
    visit.reload();
    assert_eq!(visit.page::<NightPage>().names().unwrap().names, ["Adé", "Okafor, Ada", "Efe"]);
    visit.act(NightAction::AddNames);
    visit.reload();
    assert_eq!(visit.page::<NightPage>().names_box.text(), "");
}

#[test]
fn looking_writes_nothing() {
    let device = Device::default();
    for query in ["", "moves=C", "mode=night", "lesson=relay", "mode=games", "mode=embedding"] {
        device.visit(query).act(TableAction::ReadBoard);
    }
    assert_eq!(device.storage.keys(), [""; 0]);
}
