//! A live table's games, as the board shows them and as they are kept among the visitor's own.

use ayo_live::{
    ConnectionStatus, InviteCode, LiveClient, LiveEnding, LiveRefusal, LiveTable, TablePhase,
};

use crate::common::links::GameId;
use crate::common::page::Context;
use crate::common::players::{Players, Seat};
use crate::common::saves::{KeptGame, encode, seat_key};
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

/// The game of that number, counted from 0, or else the one on the board.
pub fn numbered(table: &LiveTable, seat: Option<Side>, number: usize) -> GameRecord {
    match table.earlier_games().get(number) {
        Some(it) => record(&it.game, early_end(it.outcome, it.ending), players(table, seat)),
        None => current(table, seat),
    }
}

/// The number of the latest of a table's games that this device has kept, or else of its last.
pub fn last_kept(client: &LiveClient, cx: &mut Context) -> usize {
    let (Some(table), Some(seat)) = (client.confirmed(), client.seat()) else { return 0 };
    let last = table.earlier_games().len();
    let is_kept =
        |&number: &usize| cx.saves.game(game_id(client.code(), seat, number)).latest().is_some();
    (0..=last).rfind(is_kept).unwrap_or(last)
}

/// Takes the seat at the table where a game has gone on, and lists the game there instead. Returns
/// that table, and whether the seat is new to this device.
pub fn move_to_sequel(client: &LiveClient, cx: &mut Context) -> Option<(InviteCode, bool)> {
    let (room, table) = (client.sequel()?, client.confirmed()?);
    let is_new = cx.saves.text(&seat_key(room)).is_none();
    if is_new {
        cx.saves.keep_seat(room, encode(&LiveClient::join(room, client.secret())));
    }
    match client.seat() {
        Some(seat) => {
            let lines = cx.saves.game(game_id(client.code(), seat, table.earlier_games().len()));
            lines.standing().for_each(|line| cx.saves.delete_game(line));
        }
        None => cx.saves.delete_seat(client.code()),
    }
    Some((room, is_new))
}

/// Keeps a player's games, from number `first` on. The last leads to the table while it is open.
pub fn keep(client: &LiveClient, first: usize, cx: &mut Context) {
    let (Some(table), Some(seat), None) = (client.confirmed(), client.seat(), client.sequel())
    else {
        return;
    };
    let is_open = client.status() != ConnectionStatus::Ended(LiveRefusal::Expired);
    let (code, last) = (client.code(), table.earlier_games().len());
    for number in first.min(last)..=last {
        let record = numbered(table, Some(seat), number);
        let table_now = (is_open && number == last).then_some(code);
        let id = game_id(code, seat, number);
        let old = cx.saves.game(id).latest().cloned();
        let played = match &old {
            Some(kept) if kept.record == record && kept.table == table_now => continue,
            // It has been carried on by link, since the table closed.
            Some(kept) if kept.table.is_none() && !is_open => continue,
            Some(kept) if kept.record == record => kept.played,
            _ => client.changed_at().unwrap_or(cx.moment.date),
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
pub fn players(table: &LiveTable, seat: Option<Side>) -> Players {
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
