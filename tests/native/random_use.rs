//! Seeded random use of the whole app, and random damage to what it reads.

use std::collections::HashSet;

use ayo::engine::coach::{Answer, Query};
use ayo::engine::puzzles;
use ayo::rules::{House, Moves, Position, Rules, Side};
use ayo::state::app::{Action, App, Arrival};
use ayo::state::clicker::{self, Press};
use ayo::state::coach::{Chart, CoachAction, SavedCoach};
use ayo::state::guess::{Fist, GuessAction};
use ayo::state::night::{Boards, Event, NameList, NightAction, SavedNight, View, Winner};
use ayo::state::saves::{SavedGame, SavedPlace, SavedSettings, decode, encode};
use ayo::state::settings::{Named, Setup};
use ayo::state::table::{Place, Stride, TableAction};
use ayo::state::trail::{Dialog, Screen};
use ayo::state::tutorial::{LESSONS, SavedProgress, TutorialAction};
use fastrand::Rng;

use crate::visit::Visit;

const LINKS: [&str; 9] = [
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
        8 => SetOpponent(any(rng)),
        9 => Skip,
        _ => pick(rng, &[Undo, Redo, WatchAgain, ReadBoard, TogglePause, Point(None)]),
    }
}

fn coach_action(rng: &mut Rng, app: &App) -> CoachAction {
    use CoachAction::*;
    let offers = app.coach_panel().map(|panel| panel.offers).unwrap_or_default();
    match rng.u8(..10) {
        0..4 if !offers.is_empty() => pick(rng, &offers).action,
        4 => Visit(pick(rng, &[Screen::Review, Screen::Explore, Screen::Puzzles])),
        5 => Seek(rng.usize(..30)),
        6 => SetElbow(rng.bool()),
        7 => OpenPuzzle(rng.usize(..500)),
        _ => pick(rng, &[Hint, Hint, Step, Leave, Retry, OpenDraft, UseDraft, TakeBack, PlayOn]),
    }
}

fn night_action(rng: &mut Rng) -> NightAction {
    let (board, winner) = (rng.usize(..3), any::<Winner>(rng));
    match rng.u8(..12) {
        0 => NightAction::Record(Event::SetBoards(Boards { wooden: board, screen: true })),
        1..4 => NightAction::Record(Event::Join(format!("Player {}", rng.u8(..20)))),
        4 => NightAction::Record(Event::Leave(rng.usize(..9))),
        5 => NightAction::Record(Event::Skip(rng.usize(..9))),
        6 => pick(rng, &[NightAction::UndoResult, NightAction::Record(Event::Start)]),
        7 | 8 => NightAction::PlayOnScreen { starter: pick(rng, &Side::BOTH) },
        _ => NightAction::Record(Event::Result { board, winner }),
    }
}

fn navigation(rng: &mut Rng, app: &App) -> Action {
    use Screen::*;
    let (fist, bookmark) = (pick(rng, &[Fist::Left, Fist::Right]), app.trail.bookmark());
    let screens = [Home, Game, LinkedGame, Embedding, Tutorial, RulesSheet, Night(View::Boards)];
    match rng.u8(..14) {
        0 => Action::NewGame(fist),
        1 => Action::Guess(GuessAction::Pick(fist)),
        2 => Action::ChangeSetup(Setup { rules: any(rng), ..app.setup.clone() }, fist),
        3 | 4 => Action::StartGame,
        5 | 6 => Action::Go(pick(rng, &screens)),
        7 => Action::Open(Dialog::Menu),
        8 => Action::Close,
        9 => Action::SetSpeed(any(rng)),
        10 => Action::SetProjector(rng.bool()),
        11 => Action::Paste(format!("https://example.org/?{}", pick(rng, &LINKS)), Rules::Ayo),
        _ => {
            let bookmark = bookmark.at(rng.usize(..=bookmark.depth()));
            Action::Return { bookmark, query: pick(rng, &LINKS).into() }
        }
    }
}

fn next_action(rng: &mut Rng, visit: &mut Visit) -> Option<Action> {
    use TutorialAction::*;
    let keys = ["pagedown", "pageup", "arrowleft", "arrowright", "b", "s", "l", "p"];
    match rng.u8(..20) {
        0..6 => Some(Action::Table(table_action(rng))),
        6..9 => Some(Action::Table(TableAction::Tick(visit.app.shown_table()?.due()?))),
        9 => visit.reply(),
        10 | 11 => Some(match visit.app.coach_queries()[rng.usize(..2)].clone()? {
            query @ Query::Puzzles => {
                let answer = Some(Answer::Puzzles(puzzles::TEXT.into()));
                Action::Coach(CoachAction::Heard { query, answer, unaided: false })
            }
            query => visit.answer(query),
        }),
        12 | 13 => Some(Action::Coach(coach_action(rng, &visit.app))),
        14 => Some(Action::Night(night_action(rng))),
        15 => {
            let lesson = Open(rng.usize(..LESSONS.len()));
            Some(Action::Tutorial(pick(
                rng,
                &[Next, Next, Back, TryAgain, Guess(Fist::Left), lesson],
            )))
        }
        16 | 17 => {
            let press = Press { key: pick(rng, &keys), shift: rng.bool(), chance: Fist::Left };
            clicker::action(&visit.app, press)
        }
        _ => Some(navigation(rng, &visit.app)),
    }
}

/// Asks for everything that a screen would draw, and checks the seeds.
fn inspect(app: &App) {
    let _ = (app.coach_panel(), app.address(), app.coach.review.as_ref().map(Chart::of));
    let teaching = app.trail.screen() == Screen::Tutorial;
    let _ = teaching.then(|| (app.tutorial.words(), app.tutorial.scene()));
    let Some(table) = app.shown_table().or(teaching.then(|| app.tutorial.table())) else {
        let needs_table = [Screen::Game, Screen::LinkedGame, Screen::Review, Screen::Explore];
        return assert!(!needs_table.contains(&app.trail.screen()));
    };
    let (scene, _) = (table.scene(), (table.headline(), table.announcement(), table.verdict()));
    let houses = House::ALL.map(|house| scene.scatter.count(Place::House(house)));
    let stores = Side::BOTH.map(|side| scene.scatter.count(Place::Store(side)));
    assert_eq!(houses.iter().chain(&stores).sum::<u8>() + scene.scatter.count(Place::Hand), 48);
    if table.playback().is_none() {
        assert_eq!((houses, stores), (scene.position.houses(), scene.position.stores()));
    }
}

fn reloaded(app: &App) -> App {
    let own_game = app.own_game.as_ref().map(|table| {
        let opened = decode::<SavedGame>(&encode(&SavedGame::of(table))).unwrap();
        assert_eq!(opened.game(), table.game());
        opened
    });
    App::new(Arrival {
        query: app.address().unwrap_or_default(),
        bookmark: Some(app.trail.bookmark()),
        own_game,
        night: Some(decode::<SavedNight>(&encode(&SavedNight::of(&app.night))).unwrap()),
        ..Arrival::default()
    })
}

#[test]
fn a_hundred_thousand_random_actions_lose_no_seed() {
    let (mut rng, mut screens) = (Rng::with_seed(48), HashSet::new());
    for link in LINKS.iter().cycle().take(100) {
        let mut visit = Visit { app: crate::app::open(link), now: 0.0, worker: None };
        let mut actions = 0;
        while actions < 1000 {
            let Some(action) = next_action(&mut rng, &mut visit) else { continue };
            visit.now += f64::from(rng.u16(..900));
            visit.app.apply(action, visit.now);
            if rng.u8(..100) == 0 {
                visit.app = reloaded(&visit.app);
            }
            inspect(&visit.app);
            screens.insert(format!("{:?}", visit.app.trail.screen()));
            actions += 1;
        }
    }
    assert!(screens.len() >= 11, "{screens:?}");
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
        let mut app = crate::app::open(&damaged(&mut rng, link));
        inspect(&app);
        refused += app.notices.len();
        let pasted = pick(&mut rng, &[*link, "1. C d 2. F b", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]);
        let pasted = damaged(&mut rng, pasted);
        app.apply(Action::Paste(pasted.clone(), any(&mut rng)), 0.0);
        inspect(&app);
        let _ = (pasted.parse::<Position>(), pasted.parse::<Moves>());
        let _ = NameList::read(&damaged(&mut rng, "Adé, \"Bọ́lá; O\"\t1. Chi\r\nAdé"), &[]);
    }
    assert!((1000..9000).contains(&refused), "{refused}");
}

#[test]
fn a_damaged_save_is_refused_or_opens_as_something_that_works() {
    let (mut rng, mut opened) = (Rng::with_seed(48), 0);
    for _ in 0..5000 {
        let mut save = |text: &str| damaged(&mut rng, text);
        let place = decode::<SavedPlace>(&save(include_str!("../fixtures/place-v1.json")));
        let _ = decode::<SavedCoach>(&save(include_str!("../fixtures/coach-v1.json")));
        let arrival = Arrival {
            own_game: decode::<SavedGame>(&save(include_str!("../fixtures/game-v1.json"))),
            settings: decode::<SavedSettings>(&save(include_str!("../fixtures/settings-v1.json"))),
            tutorial: decode::<SavedProgress>(&save(include_str!("../fixtures/tutorial-v1.json"))),
            night: decode::<SavedNight>(&save(include_str!("../fixtures/night-v1.json"))),
            bookmark: place.map(|place| place.bookmark),
            ..Arrival::default()
        };
        opened += usize::from(arrival.own_game.is_some()) + usize::from(arrival.night.is_some());
        let mut app = App::new(arrival);
        for screen in [Screen::Game, Screen::Tutorial, Screen::Night(View::Game)] {
            inspect(&app);
            app.apply(Action::Go(screen), 0.0);
        }
    }
    assert!(opened > 100, "{opened}");
}
