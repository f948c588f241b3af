use ayo_engine::contest::{Contest, Contestant};
use ayo_engine::{Choice, Engine, Level, SLICE, Value, quick_move};
use ayo_rules::{Game, IllegalMove, Rules, Side};
use ayo_testing::{any_position, any_rules, game, seeded};
use proptest::prelude::*;

/// Only B holds the draw.
fn drawn_game() -> Game {
    Game::new(Rules::Ayo, "0-3-0-4-0-1-3-6-11-0-9-0-2-9-S".parse().unwrap())
}

/// The choice and the nodes that it took, checking that no slice runs far over.
fn sliced(engine: &mut Engine, game: &Game, level: Level, slice: u64) -> (Choice, u64) {
    let start = engine.nodes();
    engine.begin(game, level, 5).unwrap();
    loop {
        let before = engine.nodes();
        let choice = engine.work(slice);
        assert!(engine.nodes() - before <= slice + 1_000);
        assert!(game.playable().contains(&engine.best_so_far().unwrap().house));
        if let Some(choice) = choice {
            return (choice, engine.nodes() - start);
        }
    }
}

#[test]
fn names_are_read_in_any_case() {
    for level in Level::ALL {
        assert_eq!(format!(" {} ", level.name().to_uppercase()).parse(), Ok(level));
    }
    assert!("master".parse::<Level>().unwrap_err().to_string().contains("“master” is not a level"));
}

/// The first player's percentage, with starts alternating.
fn score(rules: Rules, players: [Contestant; 2], games: usize) -> usize {
    let mut contest = Contest::new(1, 0);
    let points = |starter| match contest.play(rules, players, starter).status() {
        "south" => 100,
        "draw" => 50,
        _ => 0,
    };
    Side::BOTH.into_iter().cycle().take(games).map(points).sum::<usize>() / games
}

#[test]
fn each_level_outscores_the_one_below() {
    let players = Level::ALL.map(Contestant::Level);
    for rules in Rules::ALL {
        for (pair, games) in players.windows(2).zip([200, 100, 100, 20]) {
            let score = score(rules, [pair[1], pair[0]], games);
            assert!(score >= 65, "{rules} {pair:?}: {score}%");
        }
    }
}

#[test]
fn a_random_mover_beats_gentle_more_often_than_not() {
    for rules in Rules::ALL {
        let score = score(rules, [Contestant::Random, Contestant::Level(Level::Gentle)], 1000);
        let most = if rules.relays() { 66 } else { 80 };
        assert!((55..=most).contains(&score), "{rules}: {score}%");
    }
}

#[test]
fn gentle_takes_a_small_capture_one_lap_away() {
    let game = Game::new(Rules::Ayo, "5-3-2-1-0-0-3-0-0-0-5-0-16-13-S".parse().unwrap());
    for seed in 0..20 {
        assert_eq!(quick_move(&game, Level::Gentle, seed).unwrap().letter(), 'A');
    }
}

#[test]
fn the_weaker_levels_vary_their_games() {
    for level in [Level::Gentle, Level::Beginner, Level::Casual, Level::Strong] {
        let mut contest = Contest::new(1, 0);
        let mut play = || contest.play(Rules::Ayo, [Contestant::Level(level); 2], Side::South);
        let games: std::collections::HashSet<_> =
            (0..20).map(|_| play().moves().to_vec()).collect();
        assert!(games.len() >= 10, "{level}: {}", games.len());
    }
}

#[test]
fn slicing_changes_neither_the_move_nor_the_work() {
    let mut cases = Rules::ALL.map(|rules| (game(rules, "CcF"), Level::Expert)).to_vec();
    cases.push((drawn_game(), Level::Perfect));
    for (game, level) in cases {
        let [fine, coarse] =
            [7, SLICE].map(|size| sliced(&mut Engine::without_book(), &game, level, size));
        assert_eq!(fine, coarse);
    }
}

#[test]
fn a_dropped_question_spoils_nothing() {
    let drawn = drawn_game();
    let mut engine = Engine::without_book();
    for nodes in (1..60).map(|step| step * 97) {
        // Half are dropped while the tables are being built, and half during the proof.
        if nodes == 30 * 97 {
            assert!(engine.prepare(u64::MAX));
        }
        engine.begin(&drawn, Level::Perfect, nodes).unwrap();
        engine.work(nodes);
        engine.begin_analysis(&drawn);
        engine.analyse(nodes);
    }
    let choice = sliced(&mut engine, &drawn, Level::Perfect, SLICE).0;
    assert_eq!((choice.house.letter(), choice.proved), ('B', Some(Value::Draw)));
}

#[test]
fn idle_time_builds_the_tables_that_a_later_question_needs() {
    let mut engine = Engine::without_book();
    assert!(engine.prepare(SLICE), "nothing is built for a visitor who never meets the solver");
    engine.begin(&drawn_game(), Level::Perfect, 0).unwrap();
    engine.cancel();
    while !engine.prepare(SLICE) {}
    let building = engine.nodes();
    assert!(sliced(&mut engine, &drawn_game(), Level::Perfect, SLICE).1 < building / 10);
}

#[test]
fn a_finished_game_has_no_move() {
    let (mut engine, over) = (Engine::default(), game(Rules::Ayo, "eEfFcFeEd"));
    assert_eq!(engine.begin(&over, Level::Perfect, 0), Err(IllegalMove::GameOver));
    assert_eq!(quick_move(&over, Level::Casual, 0), None);
    engine.begin_analysis(&over);
    assert_eq!(engine.analyse(1), Some(Vec::new()));
}

#[test]
fn oware_is_proved_only_when_the_end_is_in_sight() {
    let mut engine = Engine::default();
    engine.begin_analysis(&game(Rules::Oware, ""));
    engine.analyse(SLICE);
    assert_eq!(engine.analysis_so_far().iter().map(|it| it.value).collect::<Vec<_>>(), [None; 6]);

    let last_move = Game::new(Rules::Oware, "0-0-0-0-1-1-1-1-0-0-0-0-23-21-S".parse().unwrap());
    let choice = sliced(&mut engine, &last_move, Level::Perfect, SLICE).0;
    assert_eq!((choice.house.letter(), choice.proved), ('F', Some(Value::Win)));
}

#[test]
fn a_position_is_valued_only_by_a_win_or_by_all_its_moves() {
    let (win, draw, loss) = (Some(Value::Win), Some(Value::Draw), Some(Value::Loss));
    assert_eq!(Value::overall([None, win].into_iter()), win);
    assert_eq!(Value::overall([loss, draw].into_iter()), draw);
    assert_eq!(Value::overall([draw, None].into_iter()), None);
}

#[test]
fn perfect_outscores_expert_in_the_relay_games() {
    for rules in [Rules::Ayo, Rules::Ayoayo] {
        let mut contest = Contest::new(1, u64::MAX);
        let players = [Level::Perfect, Level::Expert].map(Contestant::Level);
        let mut play = |starter| contest.play(rules, players, starter).status();
        assert!((0..10).all(|_| play(Side::South) == "south"));
        assert!((0..20).filter(|_| play(Side::North) != "north").count() > 6);
    }
}

#[test]
fn perfect_wins_every_game_of_jerin_that_expert_starts_and_saves_some_others() {
    let mut contest = Contest::new(1, u64::MAX);
    let players = [Level::Perfect, Level::Expert].map(Contestant::Level);
    let mut play = |starter| contest.play(Rules::Jerin, players, starter).status();
    assert!((0..8).all(|_| play(Side::North) == "south"));
    assert!((0..8).filter(|_| play(Side::South) != "north").count() > 3);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_level_plays_a_playable_house(rules in any_rules(), start in any_position(), seed: u64) {
        let (game, mut engine) = (Game::new(rules, start), Engine::default());
        prop_assume!(game.finish().is_none());
        for level in Level::ALL {
            prop_assert!(game.playable().contains(&quick_move(&game, level, seed).unwrap()));
            engine.begin(&game, level, seed).unwrap();
            engine.work(3_000);
            prop_assert!(game.playable().contains(&engine.best_so_far().unwrap().house));
        }
    }
}
