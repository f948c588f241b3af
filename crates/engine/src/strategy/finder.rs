//! Finds each lesson's positions in plausible games, and proves every house of each.

use ayo_rules::{Game, House, Moves, Position, Rules, Side, Sown};
use fastrand::Rng;

use super::idea::openings;
use super::sight::{best_gain, lead_after};
use super::{EXAMPLES_A_LESSON, Example, Idea, Threat, best_capture, exact_moves_in_hand};
use crate::margin::seeds_left;
use crate::plausible::{plausible_game, turns};
use crate::proofs::{gets, narrowly_won, winners};
use crate::{Engine, Value};

/// A learner must be able to count every house, and the proofs must be quick.
const MOST_LAPS: u16 = 4;
const MOST_SEEDS: u8 = 20;
/// The longest line that shows why a house fails, and the same in an ending that is won on moves.
const REFUTATION: usize = 4;
const LONG_REFUTATION: usize = 10;
/// The houses in which any two positions of a course differ.
const FEWEST_DIFFERENCES: usize = 4;
const MOST_GAMES: usize = 200_000;

/// The examples of a rule set's course, with at most one from a game, or else an idea that has too
/// few. `progress` hears how many have been found.
pub fn find(
    rules: Rules,
    seed: u64,
    mut progress: impl FnMut(usize),
) -> Result<Vec<Example>, Idea> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::default());
    let mut found = Vec::new();
    if Idea::course(rules).contains(&Idea::Opening) {
        let prove = |position| example(rules, Idea::Opening, position, &mut engine);
        found.extend(openings(rules).into_iter().filter_map(prove).take(EXAMPLES_A_LESSON));
    }
    for games in 0.. {
        let lacks = |idea: &Idea| {
            found.iter().filter(|it: &&Example| it.idea == *idea).count() < EXAMPLES_A_LESSON
        };
        let wanted = Vec::from_iter(Idea::course(rules).iter().copied().filter(lacks));
        match wanted.last() {
            None => break,
            Some(&idea) if games == MOST_GAMES || idea == Idea::Opening => return Err(idea),
            Some(_) => {}
        }
        let game = plausible_game(rules, &mut rng);
        let positions = turns(&game).filter(|&position| {
            is_countable(rules, &position) && !found.iter().any(|it| looks_like(it, &position))
        });
        let next = positions
            .flat_map(|position| wanted.iter().map(move |&idea| (idea, position)))
            .filter(|(idea, position)| shows_plainly(rules, *idea, position) == Some(true))
            .find_map(|(idea, position)| {
                let house = *idea.favoured(rules, &position).first()?;
                // No lesson is passed by tapping one house again and again.
                if found.iter().any(|it| (it.idea, it.house()) == (idea, house)) {
                    return None;
                }
                let position = narrowly_won(&mut engine, rules, &position, house)?;
                shows_plainly(rules, idea, &position).filter(|&plainly| plainly)?;
                example(rules, idea, position, &mut engine)
            });
        found.extend(next);
        progress(found.len());
    }
    found.sort_by_key(|it| (it.idea, (it.idea != Idea::Opening).then(|| seeds_left(&it.position))));
    Ok(found)
}

fn looks_like(example: &Example, position: &Position) -> bool {
    let pairs = example.position.houses().into_iter().zip(position.houses());
    pairs.filter(|(one, other)| one != other).count() < FEWEST_DIFFERENCES
}

fn is_countable(rules: Rules, position: &Position) -> bool {
    (6..=MOST_SEEDS).contains(&seeds_left(position))
        && rules.moves(position).count() >= 3
        && rules.moves(position).all(|(_, sown)| sown.laps <= MOST_LAPS)
}

/// Whether the idea picks one house, for just the reason that its lesson gives.
fn shows_plainly(rules: Rules, idea: Idea, position: &Position) -> Option<bool> {
    let [house] = idea.favoured(rules, position)[..] else { return None };
    let sown = rules.sow(position, house).ok().filter(|sown| sown.conceded == 0)?;
    let after = &sown.after;
    let is_simple = |sown: &Sown| sown.laps <= 2 && sown.conceded == 0;
    if rules.finish(after, &[]).is_some() {
        return None;
    }
    Some(match idea {
        Idea::Count => sown.laps >= 2 && sown.captured >= 4,
        Idea::Threat | Idea::Empty | Idea::Feed => {
            let threat = Threat::in_position(rules, position)?;
            threat.seeds >= if rules.relays() { 3 } else { 2 }
                && is_simple(&threat.sown)
                && sown.captured == 0
                && best_gain(rules, after) == 0
        }
        Idea::Exchange => {
            let (bait, taken) = best_capture(rules, position)?;
            let (_, reply) = best_capture(rules, &taken.after)?;
            bait != house
                && is_simple(&taken)
                && is_simple(&reply)
                && reply.captured > taken.captured
                && rules.finish(&taken.after, &[]).is_none()
        }
        Idea::Ready => {
            let leaves_a_capture = |(_, reply): (House, Sown)| {
                reply.is_quiet()
                    && best_capture(rules, &reply.after).is_some_and(|it| is_simple(&it.1))
            };
            best_capture(rules, position).is_none()
                && Idea::Exchange.favoured(rules, position) != [house]
                && rules.moves(after).count() >= 2
                && rules.moves(after).all(leaves_a_capture)
        }
        Idea::Reserve => {
            rules.moves(position).all(|(_, sown)| sown.is_quiet())
                && Idea::Ready.favoured(rules, position) != [house]
                && sown.laps == 1
                && after.row(Side::South) == position.row(Side::South)
                && exact_moves_in_hand(rules, after, Side::South)?
                    > exact_moves_in_hand(rules, after, Side::North)?
        }
        Idea::Opening => false,
    })
}

/// If the idea's house is proved to be the only win, and its line shows that. An opening may have
/// other wins, and shows no more than the first captures.
fn example(rules: Rules, idea: Idea, position: Position, engine: &mut Engine) -> Option<Example> {
    let (game, house) = (Game::new(rules, position), *idea.favoured(rules, &position).first()?);
    let houses = game.playable().len();
    let mut wins = winners(engine, &game, if idea == Idea::Opening { houses - 1 } else { 1 })?;
    let misses = Vec::from_iter(game.playable().into_iter().filter(|it| !wins.contains(it)));
    if !wins.contains(&house) {
        return None;
    }
    wins.sort_by_key(|&it| it != house);
    let misses = misses.into_iter().map(|it| refutation(&game, idea, it, engine));
    let misses = misses.collect::<Option<_>>()?;
    let wins = wins.into_iter().map(|it| winning_line(&game, idea, it, engine));
    let example = Example { idea, position, wins: wins.collect::<Option<_>>()?, misses };
    (idea == Idea::Opening || is_borne_out(rules, &example)).then_some(example)
}

/// Whether a learner who only watches the stores sees the right house do better than each wrong one.
fn is_borne_out(rules: Rules, example: &Example) -> bool {
    let taken = |line: &Moves| {
        let game = Game::replay(rules, Some(example.position), line).expect("it was just played");
        Side::BOTH.map(|side| i16::from(game.position().store(side) - game.start().store(side)))
    };
    let [own, theirs] = taken(&example.wins[0]);
    let is_as_promised = match example.idea {
        Idea::Ready => own > 0,
        Idea::Reserve => theirs == 0,
        _ => true,
    };
    is_as_promised && example.misses.iter().map(taken).all(|[won, lost]| won - lost < own - theirs)
}

fn refutation(game: &Game, idea: Idea, house: House, engine: &mut Engine) -> Option<Moves> {
    let most = match idea {
        Idea::Reserve | Idea::Opening => LONG_REFUTATION,
        _ => REFUTATION,
    };
    let before = game.position().store(Side::North);
    let is_shown = |game: &Game| {
        game.finish().is_some()
            || (game.position().to_move() == Side::South
                && game.position().store(Side::North) > before)
    };
    let is_done = |game: &Game| is_shown(game) || game.moves().len() == most;
    let line = play_out(game, house, (Side::North, Value::Draw), engine, is_done)?;
    (is_shown(&line) || idea == Idea::Opening).then(|| line.notation())
}

fn winning_line(game: &Game, idea: Idea, house: House, engine: &mut Engine) -> Option<Moves> {
    let moves = match idea {
        Idea::Count => 1,
        Idea::Threat | Idea::Empty | Idea::Feed | Idea::Exchange => 2,
        Idea::Ready | Idea::Opening => 3,
        Idea::Reserve => 5,
    };
    let is_done = |game: &Game| game.moves().len() == moves;
    Some(play_out(game, house, (Side::South, Value::Win), engine, is_done)?.notation())
}

/// Plays `house`, and then for each side the move that looks best of those proved best. One
/// side has been promised a value, and each of its moves is proved to keep that.
fn play_out(
    game: &Game,
    house: House,
    (side, promised): (Side, Value),
    engine: &mut Engine,
    is_done: impl Fn(&Game) -> bool,
) -> Option<Game> {
    let (mut game, rules) = (game.clone(), game.rules());
    game.play(house).ok()?;
    while game.finish().is_none() && !is_done(&game) {
        let mut moves = Vec::from_iter(rules.moves(&game.position()));
        moves.sort_by_cached_key(|(_, sown)| (-sown.gain(), lead_after(rules, &sown.after, 2)));
        let mut houses = moves.iter().map(|&(house, _)| house);
        let mut first_to_get =
            |value| houses.clone().find(|&house| gets(engine, &game, house, value) == Some(true));
        let next = match game.position().to_move() == side {
            true => first_to_get(Value::Win).or_else(|| first_to_get(promised))?,
            false => first_to_get(Value::Draw).or_else(|| houses.next())?,
        };
        game.play(next).ok()?;
    }
    Some(game)
}
