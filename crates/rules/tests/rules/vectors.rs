use ayo_rules::{Ending, Game, IllegalMove, Position, Rules, perft};
use ayo_testing::{game, vectors};

#[test]
fn every_move() {
    for row @ [rules, position, house, after, laps, drops] in vectors("moves") {
        let rules: Rules = rules.parse().unwrap();
        let found = match rules.sow(&position.parse().unwrap(), house.parse().unwrap()) {
            Ok(sown) => format!("{} {} {}", sown.after, sown.laps, sown.drops),
            Err(IllegalMove::Empty) => "empty - -".into(),
            Err(IllegalMove::Endless) => "endless - -".into(),
            Err(IllegalMove::MustFeed) => "must-feed - -".into(),
            Err(other) => other.to_string(),
        };
        assert_eq!(found, format!("{after} {laps} {drops}"), "{row:?}");
    }
}

#[test]
fn every_game() {
    for row @ [rules, moves, last, result, ending] in vectors("games") {
        let game = game(rules.parse().unwrap(), moves);
        assert_eq!(game.position().to_string(), last, "{row:?}");
        assert_eq!(game.status(), result, "{row:?}");
        assert_eq!(game.finish().unwrap().ending.name(), ending, "{row:?}");
    }
}

#[test]
fn every_perft() {
    for row @ [rules, depth, count] in vectors("perft") {
        let game = Game::new(rules.parse().unwrap(), Position::default());
        assert_eq!(perft(&game, depth.parse().unwrap()).to_string(), count, "{row:?}");
    }
}

#[test]
fn a_game_can_be_over_before_its_first_move() {
    let mut game = Game::new(Rules::Ayo, "0-0-0-0-0-0-1-2-3-0-0-0-22-20-S".parse().unwrap());
    let finish = game.finish().unwrap();
    assert_eq!((finish.ending, finish.leftovers, game.status()), (Ending::NoMove, [0, 6], "north"));
    assert_eq!(game.play("A".parse().unwrap()), Err(IllegalMove::GameOver));
    assert_eq!(game.undo(), None);
    assert!(game.finish().is_some());
}
