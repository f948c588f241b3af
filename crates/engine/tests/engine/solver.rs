use std::collections::{HashMap, HashSet};

use ayo_engine::solver::PackedBoard;
use ayo_engine::{Engine, Level, Value, book};
use ayo_rules::{Ending, Game, House, Position, Rules, Side};
use ayo_testing::{any_position, game, seeded, vectors};
use fastrand::Rng;
use proptest::prelude::{prop_assert_eq, proptest};

pub const SOLVED_RULES: [Rules; 3] = [Rules::Ayo, Rules::Ayoayo, Rules::Jerin];

fn values(engine: &mut Engine, game: &Game) -> Vec<(House, Value)> {
    engine.begin_analysis(game);
    let moves = engine.analyse(u64::MAX).unwrap();
    moves.iter().map(|it| (it.house, it.value.unwrap())).collect()
}

fn perfect(engine: &mut Engine, game: &Game) -> (House, Value) {
    engine.begin(game, Level::Perfect, 1).unwrap();
    let choice = engine.work(u64::MAX).unwrap();
    (choice.house, choice.proved.unwrap())
}

#[test]
fn agrees_with_every_vector_without_the_book() {
    let mut engine = Engine::without_book();
    for [rules, position, value, moves] in vectors("solved") {
        let game = Game::new(rules.parse().unwrap(), position.parse().unwrap());
        let (house, proved) = perfect(&mut engine, &game);
        assert_eq!(proved.name(), value, "{position}");
        let found = values(&mut engine, &game);
        assert!(found.contains(&(house, proved)), "{position}");
        assert_eq!(found.len(), moves.split(' ').count(), "{position}");
        for ((house, value), known) in found.iter().zip(moves.split(' ')) {
            let agrees = known == format!("{house}={}", value.name());
            assert!(agrees || known == format!("{house}=unknown"), "{position}: {known}");
        }
    }
}

/// The value for the mover, from every line of play to its end. `None` if there are too many.
pub fn every_line(game: &mut Game, budget: &mut u32) -> Option<Value> {
    *budget = budget.checked_sub(1)?;
    let mut best = Value::of_finished(game);
    for house in game.playable() {
        game.play(house).unwrap();
        let value = every_line(game, budget);
        game.undo();
        best = best.max(Some(value?.reversed()));
        if best == Some(Value::Win) {
            break;
        }
    }
    best
}

/// The value for the mover, from the graph of every position that can follow. It copes with
/// boards that have too many lines to list.
fn every_position(rules: Rules, start: Position, earlier: &[Position]) -> Value {
    let by_stores = |position: &Position| {
        let store = |side| i32::from(position.store(side));
        Value::of_lead(store(position.to_move()) - store(position.to_move().opponent()))
    };
    let (mut values, mut open, mut queue) = (HashMap::new(), Vec::new(), vec![start]);
    while let Some(position) = queue.pop() {
        if values.contains_key(&position) {
            continue;
        }
        if let Some(finish) = rules.finish(&position, earlier) {
            values.insert(position, by_stores(&finish.position));
            continue;
        }
        values.insert(position, by_stores(&position));
        let next: Vec<_> = rules.moves(&position).map(|(_, sown)| sown.after).collect();
        queue.extend(&next);
        open.push((position, next));
    }
    settle(&mut values, open, Value::reversed);
    values[&start]
}

/// Gives each `open` position the best of what its moves lead to. The emptiest boards come first:
/// among equal stores, circling leaves the stores' result.
pub fn settle<T: Copy + Ord>(
    values: &mut HashMap<Position, T>,
    mut open: Vec<(Position, Vec<Position>)>,
    reversed: fn(T) -> T,
) {
    let captured = |position: &Position| position.stores().iter().sum::<u8>();
    open.sort_by_key(|(position, _)| 48 - captured(position));
    for layer in open.chunk_by(|a, b| captured(&a.0) == captured(&b.0)) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (position, next) in layer {
                let value = next.iter().map(|after| reversed(values[after])).max().unwrap();
                changed |= values.insert(*position, value) != Some(value);
            }
        }
    }
}

/// A close game with `seeds` on the board.
fn small_game(rules: Rules, seeds: u8, rng: &mut Rng) -> Game {
    loop {
        let mut houses = [0; 12];
        (0..seeds).for_each(|_| houses[rng.usize(..12)] += 1);
        let south = (48 - seeds) / 2 + rng.u8(..3) - 1;
        let start = Position::new(houses, [south, 48 - seeds - south], Side::BOTH[rng.usize(..2)]);
        let game = Game::new(rules, start.unwrap());
        if game.finish().is_none() {
            return game;
        }
    }
}

/// A small game that has gone most of the way round a circle.
pub fn nearly_repeating(rules: Rules, seeds: u8, rng: &mut Rng) -> Game {
    loop {
        let mut game = small_game(rules, seeds, rng);
        let quiet = |game: &Game| {
            let houses = game.playable().into_iter();
            houses.filter(|&house| game.try_move(house).unwrap().is_quiet()).collect::<Vec<_>>()
        };
        while let Some(house) = rng.choice(quiet(&game)) {
            game.play(house).unwrap();
        }
        if game.finish().is_some_and(|finish| finish.ending == Ending::Repetition) {
            for _ in 0..rng.u32(1..=6) {
                game.undo();
            }
            return game;
        }
    }
}

#[test]
fn agrees_with_brute_force_on_small_boards_with_histories() {
    let mut rng = Rng::with_seed(48);
    let (mut listed, mut changed_by_history) = (0, 0);
    for rules in SOLVED_RULES {
        let mut engine = Engine::default();
        for seeds in [3, 4].repeat(150).into_iter().chain([5, 6].repeat(8)) {
            let mut game = nearly_repeating(rules, seeds, &mut rng);
            let found = values(&mut engine, &game);
            let context = format!("{rules} {} {}", game.start(), game.notation());
            for &(house, value) in &found {
                let after = game.try_move(house).unwrap().after;
                assert_eq!(
                    every_position(rules, after, game.positions()),
                    value.reversed(),
                    "{context}"
                );
            }
            let (house, proved) = perfect(&mut engine, &game);
            assert_eq!(found.iter().map(|it| it.1).max(), Some(proved), "{context}");
            assert!(found.contains(&(house, proved)), "{context}");
            if let Some(value) = every_line(&mut game, &mut 3_000) {
                assert_eq!(value, proved, "{context}");
                listed += 1;
            }
            let afresh = values(&mut engine, &Game::new(rules, game.position()));
            changed_by_history += usize::from(afresh != found);
        }
    }
    assert!(listed > 300 && changed_by_history > 10, "{listed} {changed_by_history}");
}

/// J'erin's real games spend most of their moves on eight seeds, where brute force is too slow.
#[test]
fn on_long_chases_each_value_follows_from_the_next_and_is_kept_to_the_end() {
    let (mut rng, mut engine, mut changed_by_history) = (Rng::with_seed(8), Engine::default(), 0);
    for _ in 0..60 {
        let mut game = nearly_repeating(Rules::Jerin, 8, &mut rng);
        let found = values(&mut engine, &game);
        let afresh = values(&mut engine, &Game::new(Rules::Jerin, game.position()));
        changed_by_history += usize::from(afresh != found);
        let (house, mut value) = rng.choice(found).unwrap();
        game.play(house).unwrap();
        while game.finish().is_none() {
            let (house, proved) = perfect(&mut engine, &game);
            value = value.reversed();
            assert_eq!(proved, value, "{} {}", game.start(), game.notation());
            game.play(house).unwrap();
        }
        assert_eq!(Value::of_finished(&game), Some(value.reversed()));
    }
    assert!(changed_by_history > 0);
}

#[test]
fn an_earlier_position_can_turn_a_win_into_a_loss() {
    let played = game(Rules::Ayo, "FaBdFaEbDcDaEbDfCbBaCaEc");
    let mut engine = Engine::default();
    let afresh = Game::new(Rules::Ayo, played.position());
    assert_eq!(perfect(&mut engine, &afresh), (House::ALL[0], Value::Win));
    assert!(values(&mut engine, &played).iter().all(|&(_, value)| value == Value::Loss));
    assert_eq!(perfect(&mut engine, &played).1, Value::Loss);
}

#[test]
fn perfect_finishes_won_games_against_the_best_defence() {
    let mut rng = Rng::with_seed(7);
    for rules in SOLVED_RULES {
        let (mut engine, mut wins) = (Engine::default(), 0);
        for seeds in (3..=26).cycle().take(144) {
            let mut game = small_game(rules, seeds, &mut rng);
            let (mover, before) = (game.position().to_move(), game.moves().len());
            let value = perfect(&mut engine, &game).1;
            while game.finish().is_none() {
                game.play(perfect(&mut engine, &game).0).unwrap();
            }
            let result = Value::of_finished(&game).unwrap();
            let result =
                if game.position().to_move() == mover { result } else { result.reversed() };
            assert_eq!(result, value, "{rules} {} {}", game.start(), game.notation());
            assert!(game.moves().len() - before < 120, "{rules} {}", game.start());
            wins += usize::from(value == Value::Win);
        }
        assert!(wins > 30, "{wins}");
    }
}

#[test]
fn what_is_not_proved_in_time_is_unknown() {
    let (mut engine, start) = (Engine::without_book(), game(Rules::Ayo, ""));
    engine.begin_analysis(&start);
    assert_eq!(engine.analyse(10_000), None);
    let moves = engine.analysis_so_far();
    assert_eq!(moves.iter().map(|it| it.value).collect::<Vec<_>>(), [None; 6]);
    engine.begin(&start, Level::Perfect, 1).unwrap();
    assert_eq!(engine.work(10_000), None);
    assert_eq!(engine.best_so_far().unwrap().proved, None);
}

#[test]
fn the_starter_of_jerin_loses_with_every_house() {
    for starter in Side::BOTH {
        let start = Game::new(Rules::Jerin, Position::start(starter));
        let lost: Vec<_> = starter.houses().map(|house| (house, Value::Loss)).collect();
        assert_eq!(values(&mut Engine::default(), &start), lost);
    }
}

#[test]
fn the_starter_wins_with_c_and_nothing_else() {
    for rules in [Rules::Ayo, Rules::Ayoayo] {
        for starter in Side::BOTH {
            let (mut engine, start) =
                (Engine::default(), Game::new(rules, Position::start(starter)));
            let c = starter.houses().nth(2).unwrap();
            let mut wins = values(&mut engine, &start);
            wins.retain(|&(_, value)| value == Value::Win);
            assert_eq!(wins, [(c, Value::Win)]);
            assert_eq!(perfect(&mut engine, &start), (c, Value::Win));
        }
    }
}

#[test]
fn each_value_in_the_book_follows_from_the_next_row() {
    let mut followed = 0;
    for rules in SOLVED_RULES {
        let mut lines = book::text(rules).lines();
        assert_eq!(lines.next(), Some(book::VERSION_LINE));
        for (game, values) in lines.map(|row| book::read_row(rules, row).unwrap()) {
            for house in game.position().to_move().houses() {
                let mut next = game.clone();
                assert_eq!(next.play(house).is_ok(), values[house.column()].is_some());
                if let Some(replies) = book::look_up(&next).filter(|_| next != game) {
                    let best = replies.into_iter().flatten().max().map(Value::reversed);
                    assert_eq!(values[house.column()], best, "{}", next.notation());
                    followed += 1;
                }
            }
        }
    }
    assert!(followed > 1_000);
}

#[test]
fn reads_the_first_version_of_the_book() {
    let text = include_str!("../../../../tests/fixtures/book-v1.tsv");
    let (start, values) = book::read_row(Rules::Ayo, text.lines().nth(1).unwrap()).unwrap();
    assert_eq!(start, game(Rules::Ayo, ""));
    let (win, draw, loss) = (Some(Value::Win), Some(Value::Draw), Some(Value::Loss));
    assert_eq!(values, [draw, draw, win, loss, loss, loss]);
    assert_eq!(format!("{}\n{}\n", book::VERSION_LINE, book::write_row(&start, values)), text);
}

#[test]
fn a_sample_of_the_book_is_proved_again() {
    let mut engine = Engine::without_book();
    for rules in SOLVED_RULES {
        for row in book::text(rules).lines().skip(1).step_by(97) {
            let (game, known) = book::read_row(rules, row).unwrap();
            let found = values(&mut engine, &game).into_iter().map(|(_, value)| value);
            assert!(found.eq(known.into_iter().flatten()), "{rules} {row}");
        }
    }
}

/// The column, the captures and the next board of each move, by the packed and the plain sowing.
fn both_sowings(rules: Rules, position: &Position) -> [Vec<(usize, u8, u8, PackedBoard)>; 2] {
    let packed = PackedBoard::of(position)
        .moves(rules)
        .map(|it| (it.column, it.captured, it.conceded, it.after));
    let plain = rules
        .moves(position)
        .map(|(house, it)| (house.column(), it.captured, it.conceded, PackedBoard::of(&it.after)));
    [packed.collect(), plain.collect()]
}

#[test]
fn the_packed_board_refuses_what_the_vectors_refuse() {
    let mut refusals = HashSet::new();
    for [rules, position, _, after, ..] in vectors::<6>("moves") {
        let rules: Rules = rules.parse().unwrap();
        let [packed, plain] = both_sowings(rules, &position.parse().unwrap());
        assert_eq!(packed, plain, "{rules} {position}");
        refusals.extend(after.parse::<Position>().is_err().then_some(after));
    }
    assert_eq!(refusals, HashSet::from(["empty", "endless", "must-feed"]));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn the_packed_board_sows_as_the_rules_do(position in any_position()) {
        for rules in Rules::ALL {
            let [packed, plain] = both_sowings(rules, &position);
            prop_assert_eq!(packed, plain);
        }
    }
}
