use ayo::rules::{Rules, Side};
use ayo::state::app::{Action, App, Arrival, Notice};
use ayo::state::guess::{Fist, GuessAction};
use ayo::state::saves::{SavedGame, SavedSettings, decode, encode};
use ayo::state::settings::{Speed, Theme};
use ayo::state::table::TableAction;
use ayo::state::trail::Screen;

const GAME_V1: &str = include_str!("../fixtures/game-v1.json");
const SETTINGS_V1: &str = include_str!("../fixtures/settings-v1.json");

pub fn open(query: &str) -> App {
    App::new(Arrival { query: query.into(), ..Arrival::default() })
}

fn complaint(query: &str) -> String {
    match &open(query).notices[..] {
        [Notice::BadLink(error)] => error.to_string(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_right_guess_starts_and_a_wrong_one_does_not() {
    for (query, guess, starter) in [
        ("", Fist::Left, Side::South),
        ("", Fist::Right, Side::North),
        ("side=north", Fist::Left, Side::North),
        ("side=north", Fist::Right, Side::South),
    ] {
        let mut app = open(query);
        app.apply(Action::NewGame(Fist::Left), 0.0);
        app.apply(Action::StartGame, 0.0);
        assert!(app.table().is_none());
        app.apply(Action::Guess(GuessAction::Pick(guess)), 0.0);
        app.apply(Action::Guess(GuessAction::HideByChance(guess)), 0.0);
        app.apply(Action::StartGame, 0.0);
        assert_eq!(app.table().unwrap().turn(), Some(starter));
    }
}

#[test]
fn links_forgive_case_spaces_and_strangers() {
    let app = open("?utm=x&RULES=+Oware%20&amp;Side=NORTH&speed=Fast&theme=&moves=1.+A,+a");
    let table = app.table().unwrap();
    assert_eq!((table.game().rules(), table.players().near), (Rules::Oware, Side::North));
    assert_eq!(table.game().notation().to_string(), "Aa");
    assert_eq!(
        (app.speed(), app.settings.speed, app.notices.len()),
        (Speed::Fast, Speed::Normal, 0)
    );
}

#[test]
fn bad_links_name_the_cause() {
    assert!(complaint("moves=Cb").contains("move 2, b, is illegal: that house is empty"));
    assert!(complaint("position=4-4-4-4-4-4-4-4-4-4-4-3-0-0-S").contains("47 seeds"));
    assert!(complaint(&format!("moves={}", "A".repeat(5001))).contains("5,000 moves"));
    assert!(complaint(&"x".repeat(100_001)).contains("100,000 characters"));
    assert!(complaint("rules=chess&moves=C").contains("use ayo, ayoayo, oware"));
    assert!(complaint("moves=C&moves=D").contains("twice"));
}

#[test]
fn a_linked_game_lives_in_the_address_and_spares_the_saved_one() {
    let own_game = decode::<SavedGame>(GAME_V1);
    let mut app = App::new(Arrival {
        query: "moves=e".into(),
        own_game: own_game.clone(),
        ..Arrival::default()
    });
    for action in [TableAction::Key(4), TableAction::Undo, TableAction::Undo] {
        app.apply(Action::Table(action), 0.0);
        assert_eq!(
            open(&app.address().unwrap()).table().unwrap().game(),
            app.table().unwrap().game()
        );
    }
    app.apply(Action::Go(Screen::Home), 0.0);
    assert!(open(&app.address().unwrap()).table().is_none());
    assert_eq!(app.own_game.unwrap().game(), own_game.unwrap().game());
}

#[test]
fn version_1_saves_open_whole() {
    let table = decode::<SavedGame>(GAME_V1).unwrap();
    assert_eq!(table.game().notation().to_string(), "eEfF");
    assert_eq!((table.undone().count(), table.players().label(Side::South).as_str()), (2, "Bọ́lá"));
    assert_eq!(encode(&SavedGame::of(&table)), GAME_V1.trim());

    let settings = decode::<SavedSettings>(SETTINGS_V1).unwrap();
    assert_eq!((settings.speed, settings.theme, settings.muted), (Speed::Fast, Theme::Night, true));
    assert_eq!(encode(&SavedSettings::of(&settings)), SETTINGS_V1.trim());
}

#[test]
fn damaged_and_later_saves_do_not_open() {
    for (from, to) in [(":1,", ":2,"), ("eEfF", "eeee"), ("cF", "ç"), ("0-0-N", "1-0-N"), ("}", "")]
    {
        assert!(decode::<SavedGame>(&GAME_V1.replace(from, to)).is_none(), "{to}");
    }
}
