//! Each kind's merge ignores order and repetition.

use std::rc::Rc;

use ayo::common::links::GameId;
use ayo::common::players::Players;
use ayo::common::saves::{GameLines, KeptGame, Saves, decode, encode};
use ayo::common::table::GameRecord;
use ayo::rules::{Game, Position, Rules};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::device::{Device, Memory};

/// What a new device holds once it has taken in these copies, in this order.
fn merged(key: &str, copies: &[&String]) -> String {
    let mut saves = Saves::new(Rc::<Memory>::default(), Rc::<Memory>::default());
    saves.add_core_kinds();
    let mut cx = Device::default().open("").app.cx;
    cx.saves = saves;
    (ayo::learn::entry().start)(&mut cx);
    copies.iter().for_each(|text| _ = cx.saves.merge_in(key, text).expect(text));
    cx.saves.text(key).unwrap()
}

fn check(key: &str, mut three_copies: impl FnMut(&mut Rng) -> [String; 3]) {
    for seed in 0..200 {
        let [a, b, c] = &three_copies(&mut Rng::with_seed(seed));
        let all = merged(key, &[a, b, c]);
        let pair = merged(key, &[b, c]);
        for order in
            [&[c, b, a][..], &[b, a, c], &[a, &pair], &[a, a, c, b, c, a], &[&all, b, &all]]
        {
            assert_eq!(merged(key, order), all, "seed {seed}");
        }
    }
}

fn check_json(key: &str, copy: impl Fn(&mut Rng) -> Value) {
    check(key, |rng| {
        [(); 3].map(|()| {
            let mut value = copy(rng);
            value["changed"] = rng.u8(..3).into();
            value.to_string()
        })
    });
}

fn some<'a>(rng: &mut Rng, all: &[&'a str]) -> Vec<&'a str> {
    all.iter().copied().filter(|_| rng.bool()).collect()
}

fn one<'a>(rng: &mut Rng, all: &[&'a str]) -> &'a str {
    all[rng.usize(..all.len())]
}

/// Plays, undoes and deletes, among so few moves that copies often meet again.
fn wander(mut lines: GameLines, rng: &mut Rng) -> GameLines {
    let start = GameRecord::new(Game::new(Rules::Ayo, Position::default()), Players::default());
    for _ in 0..rng.usize(1..8) {
        let old = rng.choice(Vec::from_iter(lines.standing().cloned()));
        let mut line = old.clone().unwrap_or(KeptGame::new(GameId::of(""), start.clone(), 0));
        line.played = rng.u64(..3);
        match (rng.u8(..6), &old) {
            (0, Some(old)) => {
                lines.delete(old);
                continue;
            }
            (1 | 2, _) => line.record = line.record.after(rng.usize(..4)),
            _ => {
                let house = rng.choice(line.record.game.playable().into_iter().take(2));
                house.into_iter().for_each(|house| _ = line.record.game.play(house));
                line.record.undone.clear();
            }
        }
        lines.change(old.as_ref(), line);
    }
    lines
}

#[test]
fn games() {
    check("ayo.games.1", |rng| {
        let shared = wander(GameLines::default(), rng);
        [(); 3].map(|()| encode(&wander(shared.clone(), rng)))
    });
}

#[test]
fn names_in_a_game() {
    let shared: GameLines = decode(include_str!("../fixtures/kept-game-v2.json")).unwrap();
    check("ayo.games.1", |rng| {
        [(); 3].map(|()| {
            let (mut lines, old) = (shared.clone(), shared.latest().unwrap());
            let mut line = KeptGame { played: old.played + rng.u64(..3), ..old.clone() };
            line.record.players.names[0] = one(rng, &["Adé", "Ada", "Efe"]).into();
            lines.change(Some(old), line);
            encode(&lines)
        })
    });
}

#[test]
fn the_ladder() {
    check_json("ayo.ladder", |rng| {
        let record = json!({ "won": rng.u8(..3), "drawn": rng.u8(..3), "lost": rng.u8(..3) });
        let results = some(rng, &["casual lost 2", "gentle won 1", "gentle won 3"]);
        json!({ "version": 2, "levels": { one(rng, &["gentle", "casual"]): record }, "results": results })
    });
}

#[test]
fn settings() {
    check_json("ayo.settings", |rng| {
        let mut value: Value =
            serde_json::from_str(include_str!("../fixtures/settings-v1.json")).unwrap();
        value["speed"] = one(rng, &["slow", "normal", "fast"]).into();
        value["theme"] = one(rng, &["system", "day", "night"]).into();
        value["muted"] = rng.bool().into();
        value["setup"]["side"] = one(rng, &["south", "north"]).into();
        value["chosen"] = json!([(); 5].map(|()| rng.u8(..3)));
        value
    });
}

#[test]
fn preferences_with_one_value() {
    check_json(
        "ayo.setup-names",
        |rng| json!({ "version": 1, "names": [one(rng, &["Ada", "Efe"]), ""] }),
    );
}

#[test]
fn solved_puzzles() {
    check_json(
        "ayo.coach",
        |rng| json!({ "version": 1, "elbow": rng.bool(), "chosen": rng.u8(..3), "solved": some(rng, &["a", "b", "c"]) }),
    );
}

#[test]
fn the_course_on_how_to_win() {
    check_json("ayo.strategy", |rng| {
        let place = json!({
            "visited": rng.u8(..3), "rules": one(rng, &["ayo", "oware"]), "lesson": "threat",
            "step": rng.u8(1..5), "is_finished": rng.bool(),
        });
        json!({ "version": 1, "solved": some(rng, &["a", "b", "c"]), "place": place })
    });
}

#[test]
fn the_grade_and_the_streak() {
    check_json("ayo.puzzles", |rng| {
        let mut tries = || json!({ "misses": rng.u8(..3), "hinted": rng.bool() });
        let (tried, tries) = (tries(), tries());
        let daily = json!({ "day": rng.u8(10..16), "tries": tries, "streak": rng.u8(1..4) });
        json!({ "version": 1, "points": rng.u8(..9), "tried": { one(rng, &["a", "b"]): tried }, "daily": daily })
    });
}

#[test]
fn the_drill() {
    check_json(
        "ayo.drill",
        |rng| json!({ "version": 1, "laps": rng.u8(1..4), "run": rng.i8(-1..3) }),
    );
}

#[test]
fn lessons() {
    check_json("ayo.tutorial", |rng| {
        let course = json!({
            "rules": one(rng, &["ayo", "ayoayo"]), "lesson": one(rng, &["relay", "end"]), "step": 1,
            "finished": some(rng, &["relay", "end"]).join(" "), "game": one(rng, &["", "C", "A"]),
            "visited": rng.u8(..3), "moved": rng.u8(..3),
        });
        json!({ "version": 2, "courses": [course] })
    });
}

#[test]
fn blunders() {
    check_json("ayo.blunders", |rng| {
        let mut value: Value =
            serde_json::from_str(include_str!("../fixtures/blunders-v1.json")).unwrap();
        let list = value["list"].as_array_mut().unwrap();
        list.retain(|_| rng.bool());
        for (blunder, place) in list.iter_mut().zip(0..) {
            (blunder["solved"], blunder["found"]) =
                (rng.bool().into(), (3 * place + rng.u8(..3)).into());
        }
        value["searched"] = some(rng, &["1", "2", "3"]).into();
        value
    });
}
