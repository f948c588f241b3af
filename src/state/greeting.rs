//! An onlooker's greeting, which only the player ahead may answer.

use super::table::{Place, Table};
use super::words::sentence;
use crate::rules::Side;

/// Who may answer, by the stores as the onlooker sees them, and a line that says so.
pub fn who_answers(table: &Table) -> (Option<Side>, String) {
    let seeds = table.scene().scatter;
    let [south, north] = Side::BOTH.map(|side| seeds.count(Place::Store(side)));
    if south == north {
        return (None, format!("The stores are level at {south} each, so nobody answers."));
    }
    let leader = if south > north { Side::South } else { Side::North };
    let (players, most, least) = (table.players(), south.max(north), south.min(north));
    let leads = sentence(players.does(leader, "lead"));
    (
        Some(leader),
        format!("{leads} {most} to {least}, so only {} may answer:", players.name(leader)),
    )
}
