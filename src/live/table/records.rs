//! A live table's games, as the board shows them and as they are kept among the visitor's own.

use ayo_live::{InviteCode, LiveEnding, LiveTable, TablePhase};

use crate::common::links::GameId;
use crate::common::page::Context;
use crate::common::players::{Players, Seat};
use crate::common::saves::KeptGame;
use crate::common::table::{EarlyEnd, GameRecord};
use crate::rules::{Game, Outcome, Side};

/// The game on the board, as seen from `seat`.
pub fn current(table: &LiveTable, seat: Option<Side>) -> GameRecord {
    let end = match table.phase() {
        TablePhase::Over { outcome, ending } => early_end(outcome, ending),
        _ => None,
    };
    record(table.game(), end, players(table, seat))
}

/// Keeps a player's games, from number `first` on. The last leads to the table while it `is_open`.
pub fn keep(
    table: &LiveTable,
    (code, seat): (InviteCode, Side),
    first: usize,
    is_open: bool,
    cx: &mut Context,
) {
    let earlier = table.earlier_games().iter().map(|it| {
        (record(&it.game, early_end(it.outcome, it.ending), players(table, Some(seat))), None)
    });
    let games = earlier.chain([(current(table, Some(seat)), is_open.then_some(code))]);
    for (number, (record, table_now)) in games.enumerate().skip(first) {
        let id = game_id(code, seat, number);
        let old = cx.saves.game(id).latest().cloned();
        let played = match &old {
            Some(kept) if kept.record == record && kept.table == table_now => continue,
            // It has been carried on by link, since the table closed.
            Some(kept) if kept.table.is_none() && !is_open => continue,
            Some(kept) if kept.record == record => kept.played,
            _ => cx.moment.date,
        };
        // Two devices with one seat count their changes apart, so the one that saw more must lead.
        let ends = u32::from(record.early_end.is_some()) + u32::from(table_now.is_none());
        let revision = 4 * (record.game.moves().len() as u32 + ends);
        let kept = KeptGame { table: table_now, revision, ..KeptGame::new(id, record, played) };
        cx.saves.keep_game(old.as_ref(), kept);
    }
}

pub fn game_id(code: InviteCode, seat: Side, number: usize) -> GameId {
    GameId::of(&format!("{number} {seat} {code}"))
}

/// A watcher is told of two people by name, and sees the board as the free seat would, or the host.
fn players(table: &LiveTable, seat: Option<Side>) -> Players {
    let near = seat.or(table.free_seat()).unwrap_or(table.setup().host);
    let name = |side| table.name(side).map(|name| name.as_str().to_owned()).unwrap_or_default();
    let opponent = if seat.is_some() { Seat::Elsewhere } else { Seat::Here };
    Players { near, opponent, names: [near, near.opponent()].map(name) }
}

fn record(game: &Game, early_end: Option<EarlyEnd>, players: Players) -> GameRecord {
    GameRecord { early_end, ..GameRecord::new(game.clone(), players) }
}

fn early_end(outcome: Outcome, ending: LiveEnding) -> Option<EarlyEnd> {
    match (ending, outcome) {
        (LiveEnding::OnTheBoard(_), _) => None,
        (LiveEnding::OutOfTime, Outcome::Win(winner)) => Some(EarlyEnd::OutOfTime { winner }),
        (_, Outcome::Win(winner)) => Some(EarlyEnd::Resignation { winner }),
        (_, Outcome::Draw) => Some(EarlyEnd::AgreedDraw),
    }
}
