use ayo_engine::WrittenGame;
use ayo_engine::coach::{Answer, Query};
use ayo_engine::contest::{Contest, Contestant};
use ayo_engine::oware::training::train;
use ayo_engine::oware::{NETWORK_FILE, Network};
use ayo_engine::{Choice, Engine, Level, Value};
use ayo_rules::{Game, Position, Rules, Side};
use ayo_testing::game;
use fastrand::Rng;

use crate::margins::research;
use crate::solver::every_line;

/// A close game with `seeds` on the board, after up to `moves` by chance that capture nothing.
fn endgame(seeds: u8, moves: u8, rng: &mut Rng) -> Game {
    loop {
        let mut houses = [0; 12];
        (0..seeds).for_each(|_| houses[rng.u8(..12) as usize] += 1);
        let south = (48 - seeds) / 2 + rng.u8(..2);
        let stores = [south, 48 - seeds - south];
        let start = Position::new(houses, stores, Side::BOTH[usize::from(rng.bool())]).unwrap();
        let mut game = Game::new(Rules::Oware, start);
        for _ in 0..rng.u8(..=moves) {
            let Some(house) = rng.choice(game.playable()) else { break };
            if game.play(house).unwrap().captured > 0 || game.finish().is_some() {
                game.undo();
            }
        }
        if game.finish().is_none() {
            return game;
        }
    }
}

/// An engine whose endgame table is complete.
fn prepared() -> Engine {
    let mut engine = Engine::default();
    engine.expect(Rules::Oware);
    assert!(engine.prepare(u64::MAX));
    engine
}

fn choice(engine: &mut Engine, game: &Game, nodes: u64) -> Choice {
    engine.begin(game, Level::Perfect, 0).unwrap();
    engine.advance(nodes);
    engine.best_so_far().unwrap()
}

#[test]
fn proofs_agree_with_every_line_of_play_whatever_came_before() {
    let (mut engine, mut rng) = (Engine::default(), Rng::with_seed(1));
    let (mut compared, mut changed_by_history) = (0, 0);
    for case in 0..6000 {
        let mut game = endgame([2, 2, 3, 3, 4, 6][case % 6], 40, &mut rng);
        let Some(known) = every_line(&mut game, &mut 5_000) else { continue };
        let Choice { house, proved: Some(proved) } = choice(&mut engine, &game, 20_000) else {
            continue;
        };
        let case = format!("{} {}", game.start(), game.notation());
        assert_eq!(proved, known, "{case}");
        let fresh = every_line(&mut Game::new(Rules::Oware, game.position()), &mut 5_000);
        changed_by_history += usize::from(fresh.is_some_and(|fresh| fresh != known));
        game.play(house).unwrap();
        let reply = every_line(&mut game, &mut 5_000);
        assert!(reply.is_none_or(|reply| reply.reversed() == known), "{case}");
        compared += 1;
    }
    assert!(compared > 500 && changed_by_history > 10, "{compared} {changed_by_history}");
}

#[test]
fn most_close_endgames_are_proved_and_play_never_falls_short_of_a_proof() {
    let (mut engine, mut rng, mut proved_at_once) = (prepared(), Rng::with_seed(2), 0);
    for case in 0..240 {
        let mut game = endgame(7 + case % 6, 30, &mut rng);
        proved_at_once += usize::from(choice(&mut engine, &game, 10_000).proved.is_some());
        // Every other game, North sometimes moves by chance, and so gives up what it was promised.
        let mut promised = [None; 2];
        while game.finish().is_none() {
            let side = game.position().to_move();
            let Choice { mut house, proved } = choice(&mut engine, &game, 10_000);
            promised[side.index()] = promised[side.index()].max(proved);
            if side == Side::North && case / 6 % 2 == 0 && rng.u8(..4) == 0 {
                (house, promised[1]) = (rng.choice(game.playable()).unwrap(), None);
            }
            game.play(house).unwrap();
        }
        let [south, north] = game.position().stores().map(i32::from);
        for (promised, lead) in promised.into_iter().zip([south - north, north - south]) {
            let result = Some(Value::of_lead(lead));
            assert!(promised <= result, "{} {}", game.start(), game.notation());
        }
    }
    assert!(proved_at_once > 120, "{proved_at_once}");
}

#[test]
fn a_review_proves_the_end_of_a_game_and_estimates_the_start() {
    let players = [Contestant::Level(Level::Expert); 2];
    let game = Contest::new(1, 0).play(Rules::Oware, players, Side::South);
    let query = Query::Review(WrittenGame::of(&game));
    let Answer::Review { standings, done: true } =
        research(&mut Engine::default(), query, u64::MAX)
    else {
        panic!("the review is unfinished");
    };
    assert_eq!((standings.len(), standings[0].value), (game.positions().len(), None));
    assert!(standings[0].estimate.abs() <= 2, "{:?}", standings[0]);
    assert!(standings.iter().rev().take(8).all(|standing| standing.value.is_some()));
    for pair in standings.windows(2) {
        assert!(pair[0].value.is_none_or(|it| it == Value::of_lead(pair[0].estimate.into())));
        assert!(pair[0].value.zip(pair[1].value).is_none_or(|(own, next)| own >= next.reversed()));
    }
}

#[test]
fn the_top_level_beats_expert_with_a_thirtieth_of_its_nodes() {
    let mut contest = Contest::new(1, 2_000);
    let players = [Level::Perfect, Level::Expert].map(Contestant::Level);
    let games = Side::BOTH.into_iter().cycle().take(10);
    let wins =
        games.filter(|&starter| contest.play(Rules::Oware, players, starter).status() == "south");
    assert!(wins.count() >= 9);
}

#[test]
fn slicing_changes_neither_the_top_levels_move_nor_its_work() {
    let [fine, coarse] = [7, u64::MAX].map(|slice| {
        let mut engine = Engine::default();
        engine.begin_to_depth(&game(Rules::Oware, "CcF"), 14, 5).unwrap();
        while !engine.advance(slice) {}
        (engine.best_so_far(), engine.nodes())
    });
    assert!(fine == coarse && fine.1 > 5_000, "{fine:?} {coarse:?}");
}

#[test]
fn a_file_that_is_not_a_whole_network_is_refused() {
    assert!(Network::read(NETWORK_FILE).is_ok());
    let longer = [NETWORK_FILE, &[0]].concat();
    for file in [b"", &NETWORK_FILE[..100_000], &NETWORK_FILE[1..], &longer, b"<!doctype html>"] {
        assert!(Network::read(file).is_err());
    }
}

#[test]
fn training_repeats_from_its_seed_and_soon_beats_the_strong_level() {
    let [file, again] = [(); 2].map(|()| train(12, 20_000, 3, |_, _| {}));
    assert!(file == again);
    let mut engine = Engine::default();
    engine.use_network(Network::read(&file).unwrap());
    let wins = (0..20).filter(|&seed| {
        let mut game = game(Rules::Oware, "");
        while game.finish().is_none() {
            match game.position().to_move() {
                Side::South => engine.begin_to_depth(&game, 4, seed).unwrap(),
                Side::North => engine.begin(&game, Level::Strong, seed).unwrap(),
            }
            game.play(engine.work(u64::MAX).unwrap().house).unwrap();
        }
        game.status() == "south"
    });
    let wins = wins.count();
    assert!(wins >= 15, "{wins}");
}
