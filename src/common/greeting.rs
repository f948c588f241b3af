//! An onlooker's greeting, which only the player ahead may answer.

use crate::common::table::{Place, Table};
use crate::common::text::Message;
use crate::msg;
use crate::rules::Side;

/// Who may answer, by the stores as the onlooker sees them, and a line that says so.
pub fn who_answers(table: &Table) -> (Option<Side>, Message) {
    let seeds = table.scene().scatter;
    let [south, north] = Side::BOTH.map(|side| seeds.count(Place::Store(side)));
    if south == north {
        return (None, msg!("greeting-level", seeds = south));
    }
    let leader = if south > north { Side::South } else { Side::North };
    let (most, least) = (south.max(north), south.min(north));
    let player = table.players().player(leader);
    (Some(leader), msg!("greeting-leader", leader = player, most = most, least = least))
}
