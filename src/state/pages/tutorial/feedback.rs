//! The words that depend on what the learner did: why an answer was wrong, and the first game's tips.

use std::cmp::Reverse;

use super::step::{Task, best_capture};
use crate::msg;
use crate::rules::{House, Landing, MAJORITY, Position, Rules, Side, Sown};
use crate::state::text::Message;

/// A house with its owner.
pub fn named(house: House) -> Message {
    msg!("lesson-house", yours = house.owner() == Side::South, letter = house)
}

/// Why `chosen` does not answer `task`, once the move has been seen.
pub fn explain(task: Task, position: &Position, chosen: House) -> Option<Message> {
    let sown = Rules::Ayo.sow(position, task.sown_for(chosen)).ok()?;
    let reason = match (task, best_capture(&sown.after)) {
        (Task::Landing(_), _) if sown.laps == 1 => msg!("wrong-count"),
        (Task::Landing(_), _) => msg!("wrong-relay"),
        (Task::Guard, Some((reply, taken))) => {
            msg!("wrong-guard", reply = named(reply), seeds = taken.captured)
        }
        _ if sown.landing == Landing::OwnRow => msg!("wrong-nothing-opposite"),
        _ => msg!("wrong-row"),
    };
    Some(reason.with("chosen", named(chosen)).with("last", named(sown.last)))
}

/// Advises the learner, who is to move, by looking at each move and the best reply to it.
pub fn tip(position: &Position) -> Option<Message> {
    let risk = |sown: &Sown| best_capture(&sown.after).map_or(0, |(_, reply)| reply.captured);
    let moves = || Rules::Ayo.moves(position);
    let best = moves().max_by_key(|(_, sown)| {
        let wins = sown.after.store(Side::South) >= MAJORITY;
        (wins, i16::from(sown.captured) - i16::from(risk(sown)), Reverse(sown.drops))
    });
    let (house, sown) = best?;
    let worst = moves().map(|(_, sown)| risk(&sown)).max().unwrap_or(0);
    let tip = match (sown.captured, risk(&sown)) {
        _ if moves().count() == 1 => msg!("tip-only-move"),
        (0, 0) if worst > 0 => msg!("tip-take-care", seeds = worst),
        (0, 0) => msg!("tip-all-safe"),
        (0, lost) => msg!("tip-least-loss", seeds = lost),
        (won, 0) => msg!("tip-safe-capture", seeds = won),
        (won, _) => msg!("tip-capture", seeds = won),
    };
    Some(tip.with("house", named(house)))
}
