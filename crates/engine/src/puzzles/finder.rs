//! Finds puzzles in plausible games. Grades come from counting captures, and in the solved games
//! every proof runs to its end, so the result owes nothing to how fast the solver is.

use std::ops::RangeInclusive;

use ayo_rules::{Capture, Game, House, Position, Rules};
use fastrand::Rng;

use super::{Grade, Puzzle};
use crate::Engine;
use crate::margin::seeds_left;
use crate::plausible::{gains, plausible_game, turns};
use crate::proofs::{narrowly_won, winners};

/// By how many seeds a house must lead the rest to be seen as best.
const MARGIN: i32 = 2;
/// South's moves in a solution that is written out.
const MOST_MOVES: usize = 4;

/// `each` puzzles of every grade, easiest first, with at most one from a game. `progress` hears how
/// many have been found.
pub fn find(rules: Rules, each: usize, seed: u64, mut progress: impl FnMut(usize)) -> Vec<Puzzle> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::default());
    let mut found: Vec<Puzzle> = Vec::new();
    while found.len() < each * Grade::ALL.len() {
        let game = plausible_game(rules, &mut rng);
        let wanted = |puzzle: &Puzzle| {
            found.iter().filter(|other| other.grade == puzzle.grade).count() < each
                && found.iter().all(|other| other.position.houses() != puzzle.position.houses())
        };
        let candidates = turns(&game).filter_map(|position| candidate(rules, position));
        let puzzle = candidates.filter(wanted).find_map(|puzzle| proved(puzzle, &mut engine));
        found.extend(puzzle);
        progress(found.len());
    }
    let laps = |it: &Puzzle| rules.sow(&it.position, it.house).map_or(0, |sown| sown.laps);
    found.sort_by_key(|puzzle| (puzzle.grade, laps(puzzle)));
    found
}

/// The seeds on the board. Fewer make a dry count; more make relays that nobody can follow, and in
/// Oware, proofs that nobody can wait for.
fn seeds_in_play(rules: Rules) -> RangeInclusive<u8> {
    match rules {
        Rules::Ayo => 13..=32,
        Rules::Oware => 9..=16,
        _ => 12..=20,
    }
}

/// The house that gains clearly most over six moves, graded by how soon that shows.
fn candidate(rules: Rules, position: Position) -> Option<Puzzle> {
    if !seeds_in_play(rules).contains(&seeds_left(&position)) || rules.moves(&position).count() < 3
    {
        return None;
    }
    let house = clearly_best(rules, &position, 6)?;
    let shows = |depth| clearly_best(rules, &position, depth) == Some(house);
    let sown = rules.sow(&position, house).ok()?;
    // What it loses at once, and how far that falls short of the safest house.
    let exchange = gains(rules, &position, 2);
    let own = exchange.iter().find(|(other, _)| *other == house)?.1;
    let safest = exchange.iter().map(|&(_, gain)| gain).max()?;
    // One of Oware's houses may be taken for two.
    let sacrifice = if rules.capture() == Capture::TwosAndThrees { 2 } else { 3 };
    let grade = match [1, 2, 3, 4, 5].map(shows) {
        [true, true, ..] if sown.captured >= 4 && sown.laps <= 3 => Grade::Capture,
        [true, ..] => return None,
        [_, true, ..] if sown.laps <= 3 => Grade::Reply,
        [_, true, ..] => return None,
        [.., true] if own <= -sacrifice && safest - own >= sacrifice => Grade::Sacrifice,
        [_, _, true, true, _] => Grade::Trap,
        [_, _, false, false, true] => Grade::FarSight,
        _ => return None,
    };
    Some(Puzzle { rules, position, house, sequel: Vec::new(), grade })
}

/// If its house is the only one that wins. A solution that is written out goes on until a capture
/// makes its point, and needs an only win at each turn.
fn proved(mut puzzle: Puzzle, engine: &mut Engine) -> Option<Puzzle> {
    if puzzle.is_written_out() {
        puzzle.position = narrowly_won(engine, puzzle.rules, &puzzle.position, puzzle.house)?;
    }
    let (rules, mut game) = (puzzle.rules, Game::new(puzzle.rules, puzzle.position));
    let mut house = only_win(&game, engine).filter(|&house| house == puzzle.house)?;
    if !puzzle.is_written_out() {
        return Some(puzzle);
    }
    for moves in 1..=MOST_MOVES {
        let captures = game.play(house).ok()?.gain() > 0;
        puzzle.sequel = game.moves()[1..].to_vec();
        if captures && (moves >= puzzle.grade.moves() || game.finish().is_some()) {
            return Some(puzzle);
        }
        // Every defence loses, so it is the stoutest of those that leave one answer.
        let mut defences = gains(rules, &game.position(), 4);
        defences.sort_by_key(|&(_, gain)| -gain);
        let answered = |&(defence, _): &(House, i32)| {
            let mut game = game.clone();
            game.play(defence).ok()?;
            Some((only_win(&game, engine)?, game))
        };
        (house, game) = defences.iter().find_map(answered)?;
    }
    None
}

fn only_win(game: &Game, engine: &mut Engine) -> Option<House> {
    winners(engine, game, 1)?.pop()
}

fn clearly_best(rules: Rules, position: &Position, depth: u8) -> Option<House> {
    let gains = gains(rules, position, depth);
    let &(best, most) = gains.iter().max_by_key(|(_, gain)| gain)?;
    gains.iter().all(|&(house, gain)| house == best || most - gain >= MARGIN).then_some(best)
}
