use std::collections::HashSet;

use ayo_engine::puzzles::{self, Grade, Puzzle, TEXT};
use ayo_engine::{Engine, Value};
use ayo_rules::{Game, Rules};

#[test]
fn each_has_exactly_one_winning_house_and_the_rest_are_proved_worse() {
    let (all, mut engine) = (puzzles::read(TEXT).unwrap(), Engine::default());
    assert!(all.iter().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len() >= 365);
    assert!(all.is_sorted_by_key(|puzzle| puzzle.grade));
    for Puzzle { position, house, .. } in all {
        engine.begin_analysis(&Game::new(Rules::Ayo, position));
        let mut wins = engine.analyse(u64::MAX).unwrap();
        wins.retain(|appraisal| appraisal.value.unwrap() == Value::Win);
        assert_eq!(wins.iter().map(|it| it.house).collect::<Vec<_>>(), [house], "{position}");
    }
}

#[test]
fn the_finder_makes_the_same_puzzles_again() {
    let (found, all) = (puzzles::find(1, 0, |_| {}), puzzles::read(TEXT).unwrap());
    assert_eq!(found.iter().map(|puzzle| puzzle.grade).collect::<Vec<_>>(), Grade::ALL);
    assert!(found.iter().all(|puzzle| all.contains(puzzle)), "{found:?}");
}
