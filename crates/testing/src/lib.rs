//! What the tests of several crates share.

use ayo_rules::{Game, Moves, Position, Rules, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The rows of a vector file, without its header.
pub fn rows<const COLUMNS: usize>(file: &'static str) -> Vec<[&'static str; COLUMNS]> {
    let split = |line: &'static str| line.split('\t').collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = file.lines().skip(1).map(split).collect();
    assert!(!rows.is_empty());
    rows
}

/// The rows of `tests/vectors/NAME.tsv`, and then J'erin's.
pub fn vectors<const COLUMNS: usize>(name: &str) -> Vec<[&'static str; COLUMNS]> {
    let read = |folder| {
        let path = format!("{}/../../tests/{folder}/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        rows(std::fs::read_to_string(path).unwrap().leak())
    };
    ["vectors", "vectors/jerin"].into_iter().flat_map(read).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(&Rules::ALL[..])
}

/// Some seeds in the stores, and the rest thrown into a few houses or into many.
pub fn any_position() -> impl Strategy<Value = Position> {
    let throws = prop::collection::vec(0..12usize, 48);
    (0..=24u8, 0..=24u8, 1..=12usize, throws, 0..2usize).prop_map(
        |(south, north, spread, throws, mover)| {
            let mut houses = [0; 12];
            for throw in &throws[usize::from(south + north)..] {
                houses[(throws[0] + throw % spread) % 12] += 1;
            }
            Position::new(houses, [south, north], Side::BOTH[mover]).unwrap()
        },
    )
}

pub fn game(rules: Rules, moves: &str) -> Game {
    Game::replay(rules, None, &moves.parse::<Moves>().unwrap()).unwrap()
}

/// A file of puzzles or of lessons' positions, by the name that the page fetches it under.
pub fn practice_file(name: &str) -> String {
    let path = format!("{}/../../static/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).expect("the file ships")
}
