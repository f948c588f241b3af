//! Copies that meet: in a file, or in a write that was refused.

use ayo::app::Action;
use ayo::common::page::Setting;
use ayo::common::players::{Players, Seat};
use ayo::common::saves::{KeptGame, Ladder, Saves, Storage, decode};
use ayo::common::settings::{Speed, Theme};
use ayo::common::table::GameRecord;
use ayo::engine::Level;
use ayo::learn::saves::PuzzleProgress;
use ayo::play::extras::games::GamesAction;
use ayo::rules::{Rules, Side};

use crate::device::Device;
use crate::games::{file_of, load, played, said};
use crate::support::{english, game};

const KEPT: &str = include_str!("../fixtures/kept-game-v1.json");
const KEY: &str = "ayo.games.00c0ffee4848";

fn swap(one: &Device, other: &Device) {
    load(one, &file_of(other));
    load(other, &file_of(one));
}

fn sorted(device: &Device) -> Vec<String> {
    let mut games = device.games();
    games.sort();
    games
}

fn saves_of(device: &Device) -> Saves {
    device.open("").app.cx.saves
}

#[test]
fn results_from_two_devices_both_show_and_old_counts_merge_by_the_larger() {
    let old = include_str!("../fixtures/ladder-v1.json");
    let devices = [old, &old.replace("\"won\":3", "\"won\":5")]
        .map(|it| Device::holding(&[("ayo.ladder", it)]));
    for (device, (level, near)) in
        devices.iter().zip([(Level::Gentle, Side::South), (Level::Gentle, Side::North)])
    {
        let players = Players { near, ..Players::against(Seat::Computer(level)) };
        let record = GameRecord::new(game(Rules::Ayo, "eEfFcFeEd"), players);
        saves_of(device).count_on_ladder(&KeptGame::copy_of(record, 0));
    }
    for _ in 0..2 {
        swap(&devices[0], &devices[1]);
        for device in &devices {
            let record = saves_of(device).peek::<Ladder>().unwrap().against(Level::Gentle);
            assert_eq!((record.won, record.drawn, record.lost), (6, 1, 3));
        }
    }
}

#[test]
fn a_streak_runs_across_devices() {
    let text = include_str!("../fixtures/puzzles-v1.json");
    let next_day = text.replace("20000", "20001").replace("\"streak\":3", "\"streak\":1");
    let devices = [text, &next_day].map(|it| Device::holding(&[("ayo.puzzles", it)]));
    swap(&devices[0], &devices[1]);
    assert_eq!(
        devices.map(|it| saves_of(&it).peek::<PuzzleProgress>().unwrap().streak(20001)),
        [4, 4]
    );
}

#[test]
fn each_setting_is_the_later_choice() {
    let [here, there] = [Device::default(), Device::another()];
    here.open("").act(Setting::Theme(Theme::Night));
    here.open("").act(Setting::Speed(Speed::Slow));
    there.open("").act(Setting::Speed(Speed::Fast));
    swap(&here, &there);
    for visit in [here, there].map(|device| device.open("").app.cx.visit) {
        assert_eq!((visit.theme(), visit.speed()), (Theme::Night, Speed::Fast));
    }
}

#[test]
fn a_game_that_went_two_ways_is_two_games_on_each_device() {
    let [here, there] = [Device::default(), Device::another()];
    played(&there, "moves=", "C");
    load(&here, &file_of(&there));
    played(&here, "mode=continue", "d");
    played(&there, "mode=continue", "a");
    for _ in 0..2 {
        swap(&here, &there);
        assert_eq!([sorted(&here), sorted(&there)], [["Ca", "Cd"], ["Ca", "Cd"]]);
    }
}

#[test]
fn a_longer_game_that_was_left_showing_an_early_move_wins() {
    let copy =
        |moves: &str| Device::holding(&[(KEY, &KEPT.replace("\"Cd\",\"undone\":\"\"", moves))]);
    let (short, long) =
        (copy("\"CdFbEd\",\"undone\":\"\""), copy("\"CdFb\",\"undone\":\"EdDeEb\""));
    assert!(said(&load(&short, &file_of(&long))).ends_with("One game is brought up to date."));
    assert_eq!(short.games(), ["CdFbEdDeEb"]);
}

#[test]
fn a_deletion_travels_and_so_does_its_undoing() {
    let [here, there] = [Device::holding(&[(KEY, KEPT)]), Device::holding(&[(KEY, KEPT)])];
    let mut list = here.open("mode=games");
    list.act(GamesAction::Delete(list.kept_games()[0].clone()));
    assert!(!here.storage.get(KEY).unwrap().contains("Adé"));
    assert!(said(&load(&there, &file_of(&here))).ends_with("as it was deleted there."));
    list.act(GamesAction::UndoDelete);
    swap(&here, &there);
    assert_eq!([here.games(), there.games()], [["Cd"], ["Cd"]]);
}

#[test]
fn a_game_with_a_bad_move_says_so_and_keeps_the_original() {
    let damaged = KEPT.trim().replace("\"Cd\"", "\"CdddF\"");
    let (here, there) = (Device::holding(&[(KEY, &damaged)]), Device::another());
    let file = serde_json::json!({ "version": 1, "saves": { KEY: damaged } }).to_string();
    assert!(here.open("").notices()[0].contains("has a bad move"));
    assert!(said(&load(&there, &file)).contains("has a bad move"));
    for device in [here, there] {
        assert_eq!(device.games(), ["Cd"]);
        assert_eq!(device.storage.get(&format!("{KEY}.unreadable.1")), Some(damaged.clone()));
    }
}

#[test]
fn a_game_with_no_id_gets_the_same_one_in_every_release() {
    let record: GameRecord = decode(include_str!("../fixtures/game-v1.json")).unwrap();
    assert_eq!(KeptGame::copy_of(record, 0).id.to_string(), "a2ff1645d609");
}

#[test]
fn a_file_says_what_could_not_come_in_with_no_network() {
    let there =
        Device::holding(&[(KEY, KEPT), ("ayo.drill", include_str!("../fixtures/drill-v1.json"))]);
    let (file, mut visit) = (file_of(&there), Device::another().open("mode=games"));
    for (is_offline, words) in
        [(true, "One game is added. Part of it needs"), (false, "Puzzles and practice came in.")]
    {
        visit.device.is_offline.set(is_offline);
        visit.act(GamesAction::Load(Ok(file.clone())));
        assert!(said(&visit).contains(words), "{}", said(&visit));
    }
}

#[test]
fn a_refused_write_is_merged_with_what_was_saved_since() {
    let device = Device::default();
    let mut stale = played(&device, "moves=", "C");
    device.storage.full.set(true);
    stale.tap('d');
    device.storage.full.set(false);
    played(&device, "mode=continue", "a");
    stale.act(Action::CatchUp);
    assert_eq!(
        (sorted(&device), stale.app.unsaved_warning()),
        (vec!["Ca".into(), "Cd".into()], None)
    );
}

#[test]
fn a_refused_write_waits_for_the_feature_that_can_merge_it() {
    let drill = |laps: u8| format!("{{\"version\":1,\"laps\":{laps},\"run\":0}}");
    let mut visit = Device::holding(&[("ayo.drill", &drill(5))]).open("");
    visit.tab.set("unsaved:ayo.drill", &drill(2));
    visit.reload();
    visit.act(Setting::Muted(true));
    assert_eq!((visit.device.storage.get("ayo.drill"), visit.tab.keys()), (Some(drill(5)), vec![]));
}

#[test]
fn any_page_says_when_it_cannot_save() {
    let mut visit = Device::default().open("lesson=relay");
    visit.device.storage.full.set(true);
    visit.keys("pagedown");
    assert!(english(&visit.app.unsaved_warning().unwrap()).contains("not saving"));
}
