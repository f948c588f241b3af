//! Which of the visitor's games a link means, if any.

use crate::common::links::{GameLink, Origin};
use crate::common::page::Context;
use crate::common::players::Seat;
use crate::common::saves::{KeptGame, Library};
use crate::common::table::GameRecord;
use crate::rules::{Game, Position, Side};

/// Returns the game to open, and whether it is stored.
pub fn find(GameLink { game, players, origin }: GameLink, cx: &mut Context) -> (KeptGame, bool) {
    let (record, played) = (GameRecord::new(game, players), cx.moment.date);
    let id = match origin {
        Origin::Resumed(id) | Origin::Link { id: Some(id), .. } => id,
        Origin::Link { id: None, .. } | Origin::New => cx.new_game_id(),
    };
    let (game, start) = (&record.game, record.game.start());
    let counts = game.moves().is_empty() && start == Position::start(start.to_move());
    let arrived = KeptGame { listed: false, counts, ..KeptGame::new(id, record, played) };
    match (origin, cx.saves.game(id)) {
        (Origin::New, _) => (begin(arrived, cx), true),
        (_, None) => (arrived, false),
        (_, Some(kept)) if kept.record.includes(&arrived.record.game) => (kept, true),
        (_, Some(kept)) if goes_on_from(&kept.record, &arrived.record.game, origin) => {
            (update(kept, arrived, cx), true)
        }
        (Origin::Resumed(_), Some(kept)) => (kept, true),
        // The two have parted ways. The later one is the game, and the other is not lost.
        (_, Some(kept)) if arrived.record.game.moves().len() > kept.record.game.moves().len() => {
            cx.saves.keep_game(&KeptGame::copy_of(kept.record.clone(), kept.played));
            (update(kept, arrived, cx), true)
        }
        (_, Some(_)) => (KeptGame { id: cx.new_game_id(), ..arrived }, false),
    }
}

/// A new game takes the place of any in which the visitor never moved. One by link is listed at
/// once, as it may be sent before any move.
fn begin(game: KeptGame, cx: &mut Context) -> KeptGame {
    for unplayed in Library::open(&mut cx.saves).games().iter().filter(|game| !game.listed) {
        cx.saves.delete_game(unplayed.id);
    }
    let game = KeptGame { listed: game.record.players.opponent == Seat::Elsewhere, ..game };
    cx.saves.keep_game(&game);
    game
}

/// Takes the link's moves, and any name that is missing. The seats stay as they were.
fn update(kept: KeptGame, arrived: KeptGame, cx: &mut Context) -> KeptGame {
    let mut players = kept.record.players;
    for side in Side::BOTH {
        if players.name(side).is_empty() {
            let name = arrived.record.players.name(side).to_owned();
            players.names[usize::from(side != players.near)] = name;
        }
    }
    let record = GameRecord::new(arrived.record.game, players);
    let game = KeptGame { record, played: arrived.played, warned: false, ..kept };
    cx.saves.keep_game(&game);
    game
}

/// A friend's reply overrules what could be redone here. This browser's own history does not.
fn goes_on_from(kept: &GameRecord, later: &Game, origin: Origin) -> bool {
    let later = GameRecord::new(later.clone(), kept.players.clone());
    let overrules = matches!(origin, Origin::Link { .. }) && kept.undone.len() <= 1;
    later.includes(&kept.game) && (overrules || later.line().starts_with(&kept.line()))
}
