//! The puzzles and the lessons' positions that ship, against the engine that proved them.

use std::collections::HashSet;

use ayo_engine::puzzles::{self, Grade, Puzzle};
use ayo_engine::strategy::{
    self, Example, Idea, Threat, exact_moves_in_hand, missed_idea, moves_in_hand,
};
use ayo_engine::{Engine, Level, Value};
use ayo_rules::{Game, House, Position, Rules, Side};
use ayo_testing::practice_file;

fn shipped_puzzles(rules: Rules) -> Vec<Puzzle> {
    puzzles::read(rules, &practice_file(&format!("practice/puzzles-{rules}.tsv"))).unwrap()
}

fn shipped_examples(rules: Rules) -> Vec<Example> {
    strategy::read(rules, &practice_file(&format!("practice/strategy-{rules}.tsv"))).unwrap()
}

/// By the analysis that `ayo solve` prints. In Oware it may not tell a draw from a loss.
fn winners(engine: &mut Engine, game: &Game) -> Vec<House> {
    engine.begin_analysis(game);
    let is_proved = |engine: &Engine| {
        let so_far = engine.analysis_so_far();
        !so_far.is_empty() && so_far.iter().all(|it| it.value.is_some())
    };
    while !engine.advance(5_000) && !is_proved(engine) {}
    let appraisals = engine.analysis_so_far().into_iter();
    appraisals.filter(|it| it.value == Some(Value::Win)).map(|it| it.house).collect()
}

fn house(letter: char) -> House {
    House::from_letter(letter).unwrap()
}

#[test]
fn each_move_of_a_puzzles_solution_is_the_only_one_that_wins() {
    let mut engine = Engine::default();
    for rules in Rules::ALL {
        let all = shipped_puzzles(rules);
        let distinct = HashSet::<Position>::from_iter(all.iter().map(|it| it.position));
        assert!(distinct.len() >= if rules == Rules::Ayo { 365 } else { 200 });
        assert!(all.is_sorted_by_key(|puzzle| puzzle.grade));
        // Oware's analysis estimates at length before it proves.
        for puzzle in all.iter().step_by(if rules.is_solved() { 1 } else { 20 }) {
            for played in (0..puzzle.solution().len()).step_by(2) {
                let game = Game::replay(rules, Some(puzzle.position), &puzzle.solution()[..played]);
                let wins = winners(&mut engine, &game.unwrap());
                assert_eq!(wins, [puzzle.solution()[played]], "{rules} {puzzle}");
            }
        }
    }
}

#[test]
fn the_finder_makes_the_same_puzzles_again() {
    for rules in [Rules::Ayo, Rules::Jerin] {
        let (found, all) = (puzzles::find(rules, 1, 0, |_| {}), shipped_puzzles(rules));
        assert_eq!(found.iter().map(|puzzle| puzzle.grade).collect::<Vec<_>>(), Grade::ALL);
        assert!(found.iter().all(|puzzle| all.contains(puzzle)), "{found:?}");
    }
}

#[test]
fn a_lesson_accepts_just_the_houses_that_win_and_its_idea_picks_one() {
    let mut engine = Engine::default();
    for rules in Rules::ALL {
        for example in shipped_examples(rules).iter().step_by(if rules.is_solved() { 1 } else { 4 })
        {
            let mut accepted = example.winners();
            accepted.sort();
            let wins = winners(&mut engine, &Game::new(rules, example.position));
            assert_eq!(accepted, wins, "{rules} {example}");
            assert_eq!(example.idea.favoured(rules, &example.position), [example.house()]);
        }
    }
}

#[test]
fn the_finder_makes_the_same_lessons_again() {
    assert_eq!(strategy::find(Rules::Ayo, 0, |_| {}), Ok(shipped_examples(Rules::Ayo)));
}

#[test]
fn a_damaged_file_is_refused_whole() {
    let text = practice_file("practice/strategy-ayo.tsv");
    assert!(strategy::read(Rules::Ayo, &text.replace('\n', "\r\n")).is_some());
    for damaged in ["", "<html>", &text[..text.len() / 2], &text.replace("-S\t", "-N\t")] {
        assert_eq!(strategy::read(Rules::Ayo, damaged), None);
        assert_eq!(puzzles::read(Rules::Ayo, damaged), None);
    }
    assert_eq!(strategy::read(Rules::Oware, &text), None);
}

#[test]
fn every_idea_that_is_taught_keeps_more_wins_than_chance() {
    for rules in Rules::ALL {
        for tally in strategy::measure(rules, 120, 1, |_| {}) {
            assert!(tally.kept_by_idea > tally.kept_by_chance, "{rules} {tally:?}");
        }
    }
}

#[test]
fn the_ideas_alone_take_seven_tenths_of_the_points_from_casual() {
    for rules in Rules::ALL {
        let [wins, draws, _] = strategy::match_against(rules, Level::Casual, 1000, 0);
        assert!(2 * wins + draws >= 1400, "{rules}: {wins} wins and {draws} draws");
    }
}

#[test]
fn a_move_that_leaves_a_house_to_be_taken_has_missed_an_idea() {
    let position: Position = "2-0-0-4-0-2-2-0-0-0-0-1-19-18-S".parse().unwrap();
    let threat = Threat::in_position(Rules::Ayo, &position).unwrap();
    assert_eq!((threat.from, threat.seeds, threat.targets), (house('a'), 5, vec![house('D')]));
    assert_eq!(Idea::Empty.favoured(Rules::Ayo, &position), [house('D')]);
    let missed = |played, better| missed_idea(Rules::Ayo, &position, house(played), better);
    let better = [house('D')];
    assert_eq!(missed('A', &better), Some(Idea::Empty));
    assert_eq!((missed('D', &better), missed('A', &[])), (None, None));
    let start = Position::start(Side::North);
    assert_eq!(missed_idea(Rules::Ayo, &start, house('e'), &[house('c')]), Some(Idea::Opening));
    assert_eq!(Idea::Opening.favoured(Rules::Ayo, &position), []);
}

#[test]
fn moves_in_hand_are_those_that_stay_in_the_row() {
    // South's are E; then C, E, D and E again. North's two in e must cross.
    let position: Position = "0-0-2-0-1-0-0-0-0-0-2-1-21-21-S".parse().unwrap();
    assert_eq!(Side::BOTH.map(|side| moves_in_hand(&position, side)), [5, 0]);
    // With a seed in F, every relay of South's goes on into North's row.
    let position: Position = "0-0-2-0-1-1-0-0-0-0-2-1-20-21-S".parse().unwrap();
    let exact = |rules| exact_moves_in_hand(rules, &position, Side::South);
    assert_eq!([Rules::Ayo, Rules::Oware].map(exact), [Some(0), Some(5)]);
}
