//! Games such as people play, from which puzzles and lessons are drawn. They come from counting
//! captures, so they owe nothing to how the levels play.

use ayo_rules::{Game, House, Position, Rules, Side};
use fastrand::Rng;

/// Both players look at the reply, and misjudge by a few seeds.
pub(crate) fn plausible_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules, Position::default());
    while game.finish().is_none() {
        let judged = gains(rules, &game.position(), 2).into_iter();
        let (house, _) =
            judged.max_by_key(|(_, gain)| gain + rng.i32(0..=5)).expect("it has a move");
        game.play(house).expect("the house is playable");
    }
    game
}

/// Each position in which a move was played, turned so that the mover is South.
pub(crate) fn turns(game: &Game) -> impl Iterator<Item = Position> {
    game.positions()[..game.moves().len()].iter().map(with_south_to_move)
}

pub(crate) fn with_south_to_move(position: &Position) -> Position {
    let (mut houses, mut stores) = (position.houses(), position.stores());
    if position.to_move() == Side::North {
        houses.rotate_left(6);
        stores.reverse();
    }
    Position::new(houses, stores, Side::South).expect("turning the board loses no seed")
}

/// What each house gains on balance over `depth` moves, if both players capture all that they can.
pub(crate) fn gains(rules: Rules, position: &Position, depth: u8) -> Vec<(House, i32)> {
    let moves = rules.moves(position);
    moves
        .map(|(house, it)| (house, i32::from(it.gain()) - gain(rules, &it.after, depth - 1, 99)))
        .collect()
}

/// The mover's best balance, or any that reaches `enough`.
fn gain(rules: Rules, position: &Position, depth: u8, enough: i32) -> i32 {
    if depth == 0 {
        return 0;
    }
    let mut best = None;
    for (_, sown) in rules.moves(position) {
        let gained = i32::from(sown.gain());
        let reply = gain(rules, &sown.after, depth - 1, best.map_or(99, |best| gained - best));
        best = best.max(Some(gained - reply));
        if best >= Some(enough) {
            break;
        }
    }
    let mover = position.to_move();
    best.unwrap_or_else(|| {
        i32::from(position.row(mover)) - i32::from(position.row(mover.opponent()))
    })
}
