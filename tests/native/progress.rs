//! A first visit, the ladder, and blunders as puzzles.

use ayo::app::Action;
use ayo::common::links::{Lesson, Route};
use ayo::common::page::{Command, Setting};
use ayo::common::saves::{KeptGame, Ladder, Stored, decode, encode};
use ayo::common::saves::{LevelRecord, Storage};
use ayo::common::table::{GameRecord, TableAction};
use ayo::engine::coach::{Answer, Query};
use ayo::engine::{Engine, Level, Value, WrittenGame};
use ayo::host::embedding::EmbeddingPage;
use ayo::learn::progress::ProgressPage;
use ayo::learn::saves::{Blunder, Blunders};
use ayo::learn::saves::{DrillProgress, PuzzleProgress};
use ayo::learn::tutorial::{TutorialAction, TutorialPage};
use ayo::play::extras::games::{Backup, GamesAction};
use ayo::rules::{Game, Rules};

use crate::device::Device;
use crate::support::{house, research};
use crate::visit::{Visit, open};

fn record(device: &Device, level: Level) -> LevelRecord {
    device.open("mode=progress").page::<ProgressPage>().ladder.against(level)
}

fn games_counted(device: &Device) -> u32 {
    let records = Level::ALL.map(|level| record(device, level));
    records.iter().map(|record| record.won + record.drawn + record.lost).sum()
}

fn play_out(visit: &mut Visit) {
    while let Some(house) = visit.table().game().playable().first() {
        visit.tap(house.letter());
    }
}

/// A device on which no warning will hold a game up.
fn unwarned() -> Device {
    Device::holding(&[("ayo.coach", r#"{"version":1,"elbow":false,"solved":[]}"#)])
}

fn blunders(device: &Device) -> Vec<Blunder> {
    device.open("mode=progress").page::<ProgressPage>().blunders.unsolved().cloned().collect()
}

fn game(rules: Rules, moves: &str) -> Game {
    Game::replay(rules, None, &Vec::from_iter(moves.chars().map(house))).unwrap()
}

#[test]
fn a_first_visitor_meets_gentle_and_keeps_their_warnings() {
    let mut visit = Device::holding(&[("another-page", "1")]).open("");
    visit.play();
    visit.reload();
    assert_eq!(visit.table().players().opponent.level(), Some(Level::Gentle));
    assert!(visit.app.cx.visit.coach.warnings);
    assert_eq!(open("lesson=game").table().players().opponent.level(), Some(Level::Gentle));
    assert_eq!(open("mode=embedding").page::<EmbeddingPage>().form.opponent, Some(Level::Gentle));

    let mut visit = open("");
    visit.act(Setting::Warnings(false));
    visit.reload();
    assert!(!visit.app.cx.visit.coach.warnings);
}

#[test]
fn a_first_visitors_idle_tab_writes_nothing_in_answer_to_another() {
    let mut idle = open("");
    idle.device.storage.set("ayo.drill", include_str!("../fixtures/drill-v1.json"));
    idle.act(Action::CatchUp);
    assert_eq!(idle.device.storage.keys(), ["ayo.drill"]);
}

#[test]
fn someone_from_the_first_release_keeps_their_choices() {
    for save in [
        ("ayo.game", include_str!("../fixtures/game-v1.json")),
        ("ayo.settings", include_str!("../fixtures/settings-v1.json")),
        ("ayo.tutorial", include_str!("../fixtures/tutorial-v1.json")),
        ("ayo.coach", r#"{"version":1,"elbow":false,"solved":[]}"#),
    ] {
        let mut visit = Device::holding(&[save]).open("");
        visit.act(Setting::Muted(true));
        visit.reload();
        assert!(!visit.app.cx.visit.coach.warnings, "{}", save.0);
    }
}

#[test]
fn the_last_lesson_is_done_when_it_is_opened_from_the_list() {
    let mut visit = open("mode=tutorial");
    visit.act(TutorialAction::Open(Lesson::Others));
    visit.reload();
    assert_eq!(visit.page::<TutorialPage>().course.finished, [Lesson::Others].into());
}

#[test]
fn the_first_game_is_not_done_until_a_move_has_been_played() {
    let mut visit = open("lesson=game");
    let is_done =
        |visit: &Visit| visit.page::<TutorialPage>().course.finished.contains(&Lesson::Game);
    visit.act(TutorialAction::Next);
    assert!(!is_done(&visit));
    visit.act(TutorialAction::Back);
    visit.tap('C');
    visit.act(TutorialAction::Next);
    assert!(is_done(&visit));
}

#[test]
fn a_game_counts_once_for_its_winner_and_outlives_its_deletion() {
    for query in ["moves=&opponent=casual", "moves=&opponent=casual&side=north", "lesson=game"] {
        let device = unwarned();
        let mut visit = device.visit(query);
        visit.tap(visit.table().game().playable()[0].letter());
        visit.reload();
        play_out(&mut visit);
        let (players, status) = (visit.table().players(), visit.table().game().status());
        let LevelRecord { won, drawn, .. } = record(&device, players.opponent.level().unwrap());
        assert_eq!((won == 1, drawn == 1), (status == players.near.name(), status == "draw"));

        visit.ask(TableAction::Undo);
        visit.reload();
        play_out(&mut visit);
        visit.go(Route::Games);
        visit.act(GamesAction::Delete(visit.kept_games()[0].clone()));
        assert_eq!(games_counted(&device), 1, "{query}");
    }
}

#[test]
fn a_game_does_not_count_from_a_position_or_after_a_change_of_opponent() {
    let device = unwarned();
    for start in ["moves=Ca", "position=1-0-2-6-0-0-2-0-3-0-1-5-14-14-S"] {
        play_out(&mut device.visit(&format!("{start}&opponent=casual")));
    }
    for first in ["gentle", "friend"] {
        let mut visit = device.visit(&format!("moves=&opponent={first}"));
        visit.tap('C');
        visit.ask(Command::from(Some(Level::Casual)));
        visit.reload();
        visit.wait();
        play_out(&mut visit);
    }
    assert_eq!((device.games().len(), games_counted(&device)), (4, 0));
}

#[test]
fn the_next_level_lies_above_the_strongest_that_was_beaten() {
    let next = |device: Device| device.open("mode=progress").page::<ProgressPage>().ladder.next();
    assert_eq!(next(Device::default()), Some(Level::Gentle));
    let ladder = ("ayo.ladder", include_str!("../fixtures/ladder-v1.json"));
    assert_eq!(next(Device::holding(&[ladder])), Some(Level::Casual));
}

#[test]
fn a_lost_game_yields_the_visitors_blunders_once() {
    let device = unwarned();
    play_out(&mut device.visit("moves=&opponent=casual"));
    let mut visit = device.open("mode=blunders");
    assert_eq!(visit.panel().headline, "Looking through your last games…");
    visit.wait();
    assert_eq!(visit.panel().headline, "Find a better house");
    let found = blunders(&device);
    assert!((1..=3).contains(&found.len()), "{found:?}");
    assert!(found.iter().all(|it| it.house.letter().is_uppercase() && it.cost >= 6));
    assert_eq!(visit.app.needs().clone().background, None);
    assert_eq!(device.open("mode=progress").app.needs().clone().background, None);
}

#[test]
fn any_house_that_is_no_worse_or_keeps_the_win_solves_a_blunder() {
    for (rules, moves) in [(Rules::Ayo, "Ab"), (Rules::Ayo, "cAd"), (Rules::Ayo, "CdFbEd")] {
        let before = game(rules, moves);
        let mut engine = Engine::default();
        let Answer::Study(study) = research(&mut engine, Query::Study(WrittenGame::of(&before)))
        else {
            panic!("a study answers a study");
        };
        let (worst, mut worker) = (study.lines.last().unwrap().house(), Some(engine));
        for line in &study.lines {
            let mut visit = open("");
            visit.worker = worker;
            visit.app.cx.saves.remember_blunder(&before, worst, 9);
            visit.go(Route::Blunders);
            assert!(visit.panel().caption.ends_with("another house was better."), "{moves}");
            let solves = line.value == Some(Value::Win) || !study.is_worse(line);
            visit.tap(line.house().letter());
            assert_eq!(blunders(&visit.device).is_empty(), solves, "{moves} {}", line.house());
            visit.press(if solves { "Next puzzle" } else { "Try again" });
            visit.app.cx.saves.remember_blunder(&before, worst, 9);
            visit.reload();
            visit.wait();
            let headline = if solves { "No blunders to put right" } else { "Find a better house" };
            assert_eq!(visit.panel().headline, headline);
            worker = visit.worker;
        }
    }
}

#[test]
fn a_solved_blunder_is_explained_against_the_house_that_was_played() {
    let (mut engine, mut compared) = (Engine::default(), 0);
    for moves in ["Ab", "cAd", "CdFbEd", "cAcCd", "fEaAe", "BaFfCcFaEa", "BaFfCcFaEaAaBaAe"] {
        let before = game(Rules::Ayo, moves);
        let Answer::Study(study) = research(&mut engine, Query::Study(WrittenGame::of(&before)))
        else {
            panic!("a study answers a study");
        };
        let best = study.lines[0].house();
        for blunder in study.lines.iter().filter(|it| it.value < study.lines[0].value) {
            let mut visit = open("");
            visit.app.cx.saves.remember_blunder(&before, blunder.house(), 9);
            visit.go(Route::Blunders);
            visit.tap(best.letter());
            if let Some((_, rival)) = visit.panel().caption.split_once(", but your ") {
                assert!(rival.starts_with(blunder.house().letter()), "{moves}: {rival}");
                compared += 1;
            }
        }
    }
    assert!(compared > 2, "{compared}");
}

#[test]
fn a_win_that_was_once_kept_as_a_blunder_never_comes_back() {
    let (mut visit, before) = (open(""), game(Rules::Ayo, "BaFfCcFaEaAaBaAeCcDfBaDd"));
    visit.app.cx.saves.remember_blunder(&before, house('F'), 12);
    visit.act(Command::Open(Route::Blunders));
    assert_eq!(visit.panel().headline, "The coach is looking…");
    visit.wait();
    assert_eq!(visit.panel().headline, "No blunders to put right");
}

#[test]
fn an_oware_blunder_is_an_estimate_and_has_no_figure() {
    let device = unwarned();
    let mut visit = device.open("rules=oware&opponent=strong&moves=");
    let players = visit.table().players().clone();
    let record = GameRecord::new(game(Rules::Oware, "AeAbBeCbDbEeFcAaAeAcBbAfDdDeAf"), players);
    visit.app.cx.saves.keep_game(None, KeptGame::copy_of(record, 1));
    visit.go(Route::Blunders);
    let asked = visit.panel().caption;
    assert!(asked.ends_with("another house looks better."), "{asked}");
    visit.tap(blunders(&device)[0].house.letter());
    assert!(visit.panel().headline.starts_with("Another house looks better than your"));
}

#[test]
fn the_oldest_blunders_make_room_and_two_tabs_add_to_one_list() {
    let device = Device::default();
    let mut tabs = [device.open(""), device.open("")];
    let mut game = game(Rules::Oware, "");
    for turn in 0..Blunders::MOST + 2 {
        let house = game.playable()[turn % game.playable().len()];
        tabs[turn % 2].app.cx.saves.remember_blunder(&game, house, 6);
        game.play(house).unwrap();
    }
    let kept = Vec::from_iter(blunders(&device).iter().map(|it| it.before.moves().len()));
    assert_eq!(kept, Vec::from_iter((2..Blunders::MOST + 2).rev()));
}

#[test]
fn all_progress_travels_in_the_backup_file() {
    let saves = [
        ("ayo.ladder", include_str!("../fixtures/ladder-v1.json")),
        ("ayo.drill", include_str!("../fixtures/drill-v1.json")),
        ("ayo.puzzles", include_str!("../fixtures/puzzles-v1.json")),
        ("ayo.blunders", include_str!("../fixtures/blunders-v1.json")),
    ];
    let file = Backup::of(&Device::holding(&saves).open("").app.cx.saves).text();
    let other = crate::games::load(&Device::another(), &file);
    fn both<T: Stored>(other: &Visit, text: &str) -> [Option<String>; 2] {
        [other.app.cx.saves.peek::<T>(), decode(text)].map(|it| it.as_ref().map(encode))
    }
    for [loaded, saved] in [
        both::<Ladder>(&other, saves[0].1),
        both::<DrillProgress>(&other, saves[1].1),
        both::<PuzzleProgress>(&other, saves[2].1),
        both::<Blunders>(&other, saves[3].1),
    ] {
        assert_eq!(loaded.unwrap(), saved.unwrap());
    }
}
