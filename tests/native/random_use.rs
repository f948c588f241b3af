//! Seeded random use of the whole app, and random damage to what it reads.

use std::any::Any;
use std::collections::HashSet;
use std::time::Duration;

use ayo::app::{Action, Press};
use ayo::common::guess::{Fist, GuessAction};
use ayo::common::links::{NightScreen, Route};
use ayo::common::named::Named;
use ayo::common::night::WallWords;
use ayo::common::page::{Command, Dialog, Setting};
use ayo::common::players::{Opponent, Players, Seat, Setup};
use ayo::common::saves::decode;
use ayo::common::table::coach::CoachAction;
use ayo::common::table::{Beat, Place, Stride, Table, TableAction};
use ayo::host::night::{NightAction, NightPage};
use ayo::learn::explore::ExploreAction;
use ayo::learn::puzzles::PuzzlesAction;
use ayo::learn::review::{Chart, ReviewAction};
use ayo::learn::strategy::StrategyAction;
use ayo::learn::tutorial::{TutorialAction, TutorialPage};
use ayo::play::extras::games::GamesAction;
use ayo::play::new_game::NewGameAction;
use ayo::rules::{House, Moves, Position, Side};
use ayo_night::{Boards, NameList, NightEvent, Winner};
use fastrand::Rng;

use crate::device::Device;
use crate::support::{ENGLISH, english, sentences};
use crate::visit::{Visit, open, shown};

const LINKS: [&str; 10] = [
    "rules=jerin&moves=cBbAcB",
    "moves=eEfF&opponent=casual&side=north",
    "rules=oware&moves=AaBb&remote=1&watch=1",
    "rules=ayoayo&position=1-0-2-6-0-0-2-0-3-0-1-5-14-14-S&speed=instant",
    "mode=review&moves=CdFbEdDeEbFd&at=7",
    "mode=explore&position=7-0-0-0-1-0-0-0-0-0-0-0-19-21-S",
    "mode=puzzles&puzzle=200&projector=1",
    "mode=tutorial&lesson=relay&step=2",
    "mode=night&theme=day",
    "embed=1&title=Shop&accent=%23a04&link=example.org&link_text=Buy",
];

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    rng.choice(choices).unwrap().clone()
}

fn any<T: Named>(rng: &mut Rng) -> T {
    pick(rng, T::CHOICES)
}

fn table_action(rng: &mut Rng) -> TableAction {
    use TableAction::*;
    let strides = [Stride::LapBack, Stride::SeedBack, Stride::SeedOn, Stride::LapOn];
    match rng.u8(..12) {
        0..4 => Key(rng.usize(..6)),
        4 => Tap(pick(rng, &House::ALL)),
        5 => Point(Some(pick(rng, &House::ALL))),
        6 => GoTo(rng.usize(..40)),
        7 => Seek(pick(rng, &strides)),
        8 | 9 => Skip,
        _ => pick(
            rng,
            &[Undo, Redo, WatchAgain, ReadBoard, TogglePause, Point(None), PreviewRelay(None)],
        ),
    }
}

fn page_action(rng: &mut Rng, visit: &Visit) -> Option<Action> {
    use CoachAction::{Hint, PlayOn, TakeBack};
    use TutorialAction::{Back, Guess, Next, SetRules, TryAgain};
    let (number, lesson) = (rng.usize(..30), any(rng));
    let choices: Vec<Action> = match visit.route() {
        Route::Game(_) => [Hint, Hint, TakeBack, PlayOn].map(Action::from).into(),
        Route::Games => {
            let delete = visit.kept_games().first().map(|game| GamesAction::Delete(game.clone()));
            delete.into_iter().chain([GamesAction::UndoDelete]).map(Action::from).collect()
        }
        Route::Review { .. } => {
            [ReviewAction::Seek(number), ReviewAction::Step, ReviewAction::TryAgain]
                .map(Action::from)
                .into()
        }
        Route::Explore { .. } => {
            [ExploreAction::OpenDraft, ExploreAction::UseDraft].map(Action::from).into()
        }
        Route::Strategy(_) => [
            StrategyAction::Next,
            StrategyAction::Next,
            StrategyAction::Back,
            StrategyAction::SetRules(any(rng)),
            StrategyAction::Open(any(rng)),
        ]
        .map(Action::from)
        .into(),
        Route::Puzzles(..) => {
            [PuzzlesAction::Open(number * 15), PuzzlesAction::OpenList].map(Action::from).into()
        }
        Route::Tutorial(_) => [
            Next,
            Next,
            Back,
            TryAgain,
            Guess(Fist::Left),
            SetRules(any(rng)),
            TutorialAction::Open(lesson),
        ]
        .map(Action::from)
        .into(),
        Route::Night(_) => vec![night_action(rng).into()],
        _ => Vec::new(),
    };
    rng.choice(choices)
}

fn night_action(rng: &mut Rng) -> NightAction {
    let (board, winner) = (rng.usize(..3), pick(rng, &Winner::ALL));
    match rng.u8(..12) {
        0 => NightAction::Record(NightEvent::SetBoards(Boards { wooden: board, screen: true })),
        1..4 => NightAction::Record(NightEvent::Join(format!("Player {}", rng.u8(..20)))),
        4 => NightAction::Record(NightEvent::Leave(rng.usize(..9))),
        5 => NightAction::Record(NightEvent::Skip(rng.usize(..9))),
        6 => pick(rng, &[NightAction::Undo, NightAction::Record(NightEvent::Start)]),
        7 | 8 => NightAction::PlayOnScreen { starter: pick(rng, &Side::BOTH) },
        _ => NightAction::Record(NightEvent::Result { board, winner }),
    }
}

fn navigation(rng: &mut Rng, visit: &Visit) -> Action {
    use Route::*;
    let (fist, bookmark) = (pick(rng, &[Fist::Left, Fist::Right]), visit.app.bookmark());
    let routes = [
        Home,
        Continue,
        Games,
        Embedding(None),
        Tutorial(None),
        Sheet(any(rng)),
        Host,
        Drill(Some(any(rng))),
        Strategy(Default::default()),
        Progress,
        Blunders,
        Night(any(rng)),
    ];
    match rng.u8(..16) {
        0 => Command::new_game(None).into(),
        1 | 2 => NewGameAction::Guess(GuessAction::Pick(fist)).into(),
        3 => {
            let players = Players::against(Seat::of(any(rng), rng.bool()));
            NewGameAction::ChangeSetup(Setup { rules: any(rng), players }).into()
        }
        4 | 5 => NewGameAction::Start.into(),
        6 | 7 => Command::Open(pick(rng, &routes)).into(),
        8 if rng.bool() => any::<Opponent>(rng).into(),
        8 => Command::OpenDialog(Dialog::Menu).into(),
        9 | 10 => pick(rng, &[Command::CloseDialog, Command::CloseDialog, Command::Leave]).into(),
        11 => {
            if rng.bool() { Setting::Speed(any(rng)) } else { Setting::Warnings(rng.bool()) }.into()
        }
        12 => Command::SetProjector(rng.bool()).into(),
        13 => Command::Paste(format!("https://example.org/?{}", pick(rng, &LINKS)), None).into(),
        _ => Action::Return(bookmark.at(rng.usize(..=bookmark.depth()))),
    }
}

fn next_action(rng: &mut Rng, visit: &mut Visit) -> Option<Action> {
    let keys = ["pagedown", "pageup", "arrowleft", "arrowright", "escape", "b", "s", "l", "p"];
    let needs = visit.app.needs().clone();
    match rng.u8(..24) {
        0..6 => Some(table_action(rng).into()),
        6..9 => Some(TableAction::Tick(needs.tick?).into()),
        9 => visit.reply(),
        10 | 11 => visit
            .wanted_file()
            .or_else(|| Some(visit.answer(pick(rng, &[needs.background, needs.study])?))),
        12..17 => page_action(rng, visit),
        17 => rng.choice(visit.advice()?.offers).map(|offer| offer.1),
        18 | 19 => visit.app.key_action(&Press::new(pick(rng, &keys), "", rng.bool())),
        20 => rng.choice(visit.buttons()).map(|button| button.1),
        _ => Some(navigation(rng, visit)),
    }
}

/// Words all that a screen would show, which fails on any fault in a message, and checks the seeds.
fn inspect(visit: &Visit) {
    let _ = (visit.advice(), visit.address(), visit.notices());
    match visit.route() {
        Route::Review { .. } => drop(Chart::of(visit.page())),
        Route::Tutorial(_) => {
            drop(ENGLISH.with(|catalog| visit.page::<TutorialPage>().course.scene(catalog)))
        }
        Route::Night(_) => drop(sentences(&visit.page::<NightPage>().night.state.news())),
        _ => {}
    }
    let Some(table) = visit.app.page().table() else { return };
    let _ = (english(&table.headline()), table.caption().map(|it| english(it.at_length())));
    let _ = table.announcement().map(|(_, messages)| sentences(&messages));
    match table.playback() {
        Some(_) => check_the_hand(table),
        None => assert_eq!(shown(table), table.game().position()),
    }
}

/// In mid-move, the hand holds what it has scooped and not yet dropped.
fn check_the_hand(table: &Table) {
    let playback = table.playback().unwrap();
    let sown = playback.shown().iter().map(|beat| match beat {
        Beat::Scoop { seeds, .. } => i32::from(*seeds),
        Beat::Drop(_) => -1,
        _ => 0,
    });
    if playback.beat().is_sowing() {
        assert_eq!(i32::from(table.scene().scatter.count(Place::Hand)), sown.sum::<i32>());
    }
}

#[test]
fn a_hundred_thousand_random_actions_in_two_tabs_lose_no_seed_and_no_game() {
    let (mut rng, mut pages, mut matches) = (Rng::with_seed(48), HashSet::new(), 0);
    for link in LINKS.iter().cycle().take(100) {
        let device = Device::default();
        let mut tabs = [link, ""].map(|query| Visit { worker: None, ..device.open(query) });
        let mut actions = 0;
        while actions < 1000 {
            let visit = &mut tabs[usize::from(rng.u8(..8) == 0)];
            let Some(action) = next_action(&mut rng, visit) else { continue };
            visit.now += Duration::from_millis(rng.u16(..900).into());
            visit.apply(action);
            if rng.u8(..100) == 0 {
                visit.apply(Action::CatchUp);
                let before = visit.route();
                visit.reload();
                assert_eq!(visit.route().bookmark(), before.bookmark());
            }
            inspect(visit);
            pages.insert((visit.app.page() as &dyn Any).type_id());
            matches += usize::from(visit.route() == Route::Night(NightScreen::Match));
            actions += 1;
        }
        assert!(device.storage.items.borrow().keys().all(|key| !key.contains("unreadable")));
    }
    assert!(pages.len() >= 11 && matches > 0, "{pages:?} {matches}");
}

/// Drops, repeats and swaps in a few characters.
fn damaged(rng: &mut Rng, text: &str) -> String {
    let intruders = [
        "",
        "-",
        "0",
        "9",
        "255",
        "99999999999999999999",
        "%",
        "&",
        "=",
        "\"",
        ",",
        "[",
        "ọ̀",
        "\0",
        "\n",
        " ",
        "f",
        "A",
        "#",
    ];
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.u8(1..4) {
        let (place, other) = (rng.usize(..pieces.len()), pick(rng, &pieces));
        pieces[place] = if rng.bool() { pick(rng, &intruders).into() } else { other };
    }
    pieces.concat()
}

#[test]
fn damaged_links_notation_and_names_never_panic() {
    let (mut rng, mut refused) = (Rng::with_seed(48), 0);
    for link in LINKS.iter().cycle().take(9000) {
        let mut visit = open(&damaged(&mut rng, link));
        inspect(&visit);
        refused += visit.notices().len();
        let pasted = pick(&mut rng, &[*link, "1. C d 2. F b", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]);
        let pasted = damaged(&mut rng, pasted);
        visit.apply(Command::Paste(pasted.clone(), Some(any(&mut rng))));
        inspect(&visit);
        let _ = (pasted.parse::<Position>(), pasted.parse::<Moves>());
        let _ = NameList::read(&damaged(&mut rng, "Adé, \"Bọ́lá; O\"\t1. Chi\r\nAdé"), &[]);
    }
    assert!((1000..9000).contains(&refused), "{refused}");
}

#[test]
fn a_damaged_save_is_refused_or_opens_as_something_that_works() {
    let fixtures = [
        ("ayo.game", include_str!("../fixtures/game-v1.json")),
        ("ayo.games.00c0ffee4848", include_str!("../fixtures/kept-game-v1.json")),
        ("ayo.settings", include_str!("../fixtures/settings-v1.json")),
        ("ayo.coach", include_str!("../fixtures/coach-v1.json")),
        ("ayo.tutorial", include_str!("../fixtures/tutorial-v1.json")),
        ("ayo.night", include_str!("../fixtures/night-v1.json")),
    ];
    let places =
        [include_str!("../fixtures/place-v1.json"), include_str!("../fixtures/place-v2.json")];
    let (mut rng, mut opened) = (Rng::with_seed(48), 0);
    for place in places.iter().cycle().take(5000) {
        let saves = fixtures.map(|(key, text)| (key, damaged(&mut rng, text)));
        let device = Device::holding(&saves.each_ref().map(|(key, text)| (*key, text.as_str())));
        let mut visit =
            Visit::arrive(&device, Default::default(), "", decode(&damaged(&mut rng, place)));
        for route in [Route::Continue, Route::Tutorial(None), Route::Night(NightScreen::Match)] {
            visit.apply(Command::Open(route));
            inspect(&visit);
        }
        opened += device.games().len();
    }
    assert!(opened > 100, "{opened}");
}
