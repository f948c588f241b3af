//! Finds puzzles in plausible games. Games and grades come from counting captures, and every proof
//! runs to its end, so the result owes nothing to how fast the solver is or how the levels play.

use ayo_rules::{Game, House, Position, Rules, Side};
use fastrand::Rng;

use super::{Grade, Puzzle};
use crate::{Engine, Value};

/// The seeds on the board. Fewer make a dry count; more make relays that nobody can follow.
const SEEDS_IN_PLAY: std::ops::RangeInclusive<u8> = 13..=32;
/// By how many seeds a house must lead the rest to be seen as best.
const MARGIN: i32 = 2;

/// `each` puzzles of every grade, easiest first, with at most one from a game. `progress` hears how
/// many have been found.
pub fn find(each: usize, seed: u64, mut progress: impl FnMut(usize)) -> Vec<Puzzle> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::default());
    let mut found: Vec<Puzzle> = Vec::new();
    while found.len() < each * Grade::ALL.len() {
        let game = plausible_game(&mut rng);
        let wanted = |puzzle: &Puzzle| {
            found.iter().filter(|other| other.grade == puzzle.grade).count() < each
                && found.iter().all(|other| other.position != puzzle.position)
        };
        let positions = game.positions()[..game.moves().len()].iter().map(with_south_to_move);
        let mut candidates = positions.filter_map(candidate).filter(wanted);
        let puzzle = candidates.find(|puzzle| is_only_win(puzzle, &mut engine));
        found.extend(puzzle);
        progress(found.len());
    }
    found.sort_by_key(|puzzle| (puzzle.grade, laps(&puzzle.position, puzzle.house)));
    found
}

/// Both players look at the reply, and misjudge by a few seeds.
fn plausible_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(Rules::Ayo, Position::default());
    while game.finish().is_none() {
        let judged = gains(&game.position(), 2).into_iter();
        let (house, _) =
            judged.max_by_key(|(_, gain)| gain + rng.i32(0..=5)).expect("it has a move");
        game.play(house).expect("the house is playable");
    }
    game
}

fn with_south_to_move(position: &Position) -> Position {
    let (mut houses, mut stores) = (position.houses(), position.stores());
    if position.to_move() == Side::North {
        houses.rotate_left(6);
        stores.reverse();
    }
    Position::new(houses, stores, Side::South).expect("turning the board loses no seed")
}

/// The house that gains clearly most over six moves, graded by how soon that shows.
fn candidate(position: Position) -> Option<Puzzle> {
    let in_play = position.row(Side::South) + position.row(Side::North);
    if !SEEDS_IN_PLAY.contains(&in_play) || Rules::Ayo.moves(&position).count() < 3 {
        return None;
    }
    let house = clearly_best(&position, 6)?;
    let shows = |depth| clearly_best(&position, depth) == Some(house);
    let sown = Rules::Ayo.sow(&position, house).ok()?;
    // What it loses at once, and how far that falls short of the safest house.
    let exchange = gains(&position, 2);
    let own = exchange.iter().find(|(other, _)| *other == house)?.1;
    let safest = exchange.iter().map(|&(_, gain)| gain).max()?;
    let grade = match [1, 2, 3, 4, 5].map(shows) {
        [true, true, ..] if sown.captured >= 4 && sown.laps <= 3 => Grade::Capture,
        [true, ..] => return None,
        [_, true, ..] if sown.laps <= 3 => Grade::Reply,
        [_, true, ..] => return None,
        [.., true] if own <= -3 && safest - own >= 3 => Grade::Sacrifice,
        [_, _, true, true, _] => Grade::Trap,
        [_, _, false, false, true] => Grade::FarSight,
        _ => return None,
    };
    Some(Puzzle { position, house, grade })
}

fn is_only_win(puzzle: &Puzzle, engine: &mut Engine) -> bool {
    engine.begin_analysis(&Game::new(Rules::Ayo, puzzle.position));
    let appraisals = engine.analyse(u64::MAX).expect("an analysis with no limit finishes");
    appraisals.iter().all(|it| (it.value == Some(Value::Win)) == (it.house == puzzle.house))
}

fn laps(position: &Position, house: House) -> u16 {
    Rules::Ayo.sow(position, house).map_or(0, |sown| sown.laps)
}

fn clearly_best(position: &Position, depth: u8) -> Option<House> {
    let gains = gains(position, depth);
    let &(best, most) = gains.iter().max_by_key(|(_, gain)| gain)?;
    gains.iter().all(|&(house, gain)| house == best || most - gain >= MARGIN).then_some(best)
}

/// What each house gains on balance over `depth` moves, if both players capture all that they can.
fn gains(position: &Position, depth: u8) -> Vec<(House, i32)> {
    let moves = Rules::Ayo.moves(position);
    moves
        .map(|(house, sown)| (house, i32::from(sown.captured) - gain(&sown.after, depth - 1, 99)))
        .collect()
}

/// The mover's best balance, or any that reaches `enough`.
fn gain(position: &Position, depth: u8, enough: i32) -> i32 {
    if depth == 0 {
        return 0;
    }
    let mut best = None;
    for (_, sown) in Rules::Ayo.moves(position) {
        let captured = i32::from(sown.captured);
        let reply = gain(&sown.after, depth - 1, best.map_or(99, |best| captured - best));
        best = best.max(Some(captured - reply));
        if best >= Some(enough) {
            break;
        }
    }
    best.unwrap_or_else(|| -i32::from(position.row(position.to_move().opponent())))
}
