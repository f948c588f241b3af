use super::Game;

/// Counts the sequences of exactly `depth` moves from `game`, to check the move generator.
pub fn perft(game: &Game, depth: u32) -> u64 {
    count(&mut game.clone(), depth)
}

fn count(game: &mut Game, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut total = 0;
    for house in game.position().to_move().houses() {
        if game.play(house).is_ok() {
            total += count(game, depth - 1);
            game.undo();
        }
    }
    total
}
