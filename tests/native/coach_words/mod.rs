//! Reads the coach's words back, and checks each claim by replaying it.

mod reader;
mod whole_games;

use ayo::common::players::{Players, Seat};
use ayo::common::table::coach::messages;
use ayo::engine::coach::{Answer, Query, Reason, Study, answer_by_estimate};
use ayo::engine::{Engine, Level, Value, WrittenGame, quick_move};
use ayo::rules::{Game, Position, Rules};

use self::reader::Reader;
use crate::support::{english, research, rows};

/// South is "you" and North is "the computer".
fn players() -> Players {
    Players::against(Seat::Computer(Level::Casual))
}

fn studied(engine: &mut Engine, game: &Game) -> Study {
    study_in(research(engine, Query::Study(WrittenGame::of(game))))
}

fn estimated(game: &Game) -> Study {
    study_in(answer_by_estimate(&Query::Study(WrittenGame::of(game))).unwrap())
}

fn study_in(answer: Answer) -> Study {
    let Answer::Study(study) = answer else { panic!("{answer:?}") };
    study
}

/// Every unfinished stage of a beginner's game against the casual level.
fn stages(rules: Rules, seed: u64) -> Vec<Game> {
    let (mut game, mut stages) = (Game::new(rules, Position::default()), Vec::new());
    while game.finish().is_none() && stages.len() < 90 {
        stages.push(game.clone());
        let level = [Level::Beginner, Level::Casual][stages.len() % 2];
        game.play(quick_move(&game, level, seed * 100 + stages.len() as u64).unwrap()).unwrap();
    }
    stages
}

#[test]
fn every_sentence_from_a_proof_is_true() {
    let (mut reader, mut engine, mut positions) = (Reader::new(), Engine::default(), 0);
    for seed in 0..24 {
        // The first few moves are the slowest to prove, and the estimates below cover them.
        for game in stages(Rules::ALL[seed as usize % 2], seed).iter().skip(8) {
            reader.check_all(game, &studied(&mut engine, game));
            positions += 1;
        }
    }
    // Games between these levels hardly ever end by repetition.
    for moves in ["FaBdFaEbDcDaEbDfCbBaCaEc", "FaBdFaEbDcDaEbDfCbBaCaEcA"] {
        let game = crate::support::game(Rules::Ayo, moves);
        reader.check_all(&game, &studied(&mut engine, &game));
    }
    assert!(positions > 150, "{positions}");
    assert!(reader.shapes.len() >= 35, "{:#?}", reader.shapes);
}

#[test]
fn every_sentence_about_oware_is_true_whether_proved_or_not() {
    let (mut reader, mut engine, mut proved) = (Reader::new(), Engine::default(), 0);
    for seed in 0..3 {
        for game in stages(Rules::Oware, seed).iter().rev().step_by(4).take(8) {
            let study = studied(&mut engine, game);
            reader.check_all(game, &study);
            proved += usize::from(study.value().is_some());
        }
    }
    assert!((6..24).contains(&proved), "{proved}");
}

#[test]
fn every_sentence_from_an_estimate_is_true_and_oware_is_certain_only_of_an_end_in_sight() {
    let (mut reader, mut positions) = (Reader::new(), 0);
    for seed in 0..24 {
        for game in stages(Rules::ALL[seed as usize % Rules::ALL.len()], seed) {
            let study = estimated(&game);
            assert!(
                game.rules().is_solved()
                    || study.lines.iter().all(|it| it.value == it.horizon.result)
            );
            reader.check_all(&game, &study);
            positions += 1;
        }
    }
    assert!(positions > 500, "{positions}");
    assert!(reader.shapes.len() >= 35, "{:#?}", reader.shapes);
}

#[test]
fn a_verdict_agrees_with_the_solved_vectors() {
    let (mut engine, mut compared) = (Engine::default(), 0);
    for [rules, position, _, moves] in
        rows(include_str!("../../vectors/solved.tsv")).into_iter().step_by(7)
    {
        let game = Game::new(rules.parse().unwrap(), position.parse().unwrap());
        for line in studied(&mut engine, &game).lines {
            let said = line.value.map(|value| format!("{}={}", line.house(), value.name()));
            if let (Some(said), false) = (said, moves.contains("unknown")) {
                assert!(moves.contains(&said), "{position}: {said}");
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn the_games_earlier_positions_count_as_endings() {
    let game = crate::support::game(Rules::Ayo, "FaBdFaEbDcDaEbDfCbBaCaEc");
    let mut engine = Engine::default();
    assert_eq!(studied(&mut engine, &game).value(), Some(Value::Loss));
    let afresh = Game::new(Rules::Ayo, game.position());
    assert_eq!(studied(&mut engine, &afresh).value(), Some(Value::Win));
}

/// The verdict and the reason for a game's last move.
fn words(moves: &str) -> [String; 2] {
    let mut game = crate::support::game(Rules::Ayo, moves);
    let house = game.undo().unwrap();
    let study = studied(&mut Engine::default(), &game);
    let reason = Reason::of(&game, &study, house).unwrap();
    [messages::verdict(&reason, &study, &players()), messages::why(&reason, &players()).text]
        .map(|message| english(&message))
}

/// C gives away the most at once, but wins the most back.
#[test]
fn houses_that_all_lose_are_told_apart_by_their_seeds() {
    let [verdict, why] = words("cAdC");
    assert_eq!(verdict, "Your C is the best try, but can be beaten");
    assert!(why.starts_with("Your C lets the computer capture up to 12 seeds"), "{why}");
    assert_eq!(words("cAdF")[0], "Your F loses ground: your C is a better try");
}
