//! The tips in the learner's first game.

use std::cmp::Reverse;

use crate::common::course::{best_capture, named};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Game, MAJORITY, Side, Sown};

/// Advises the learner, who is to move, by looking at each move and the best reply to it.
pub fn tip(game: &Game) -> Option<Message> {
    let (rules, position) = (game.rules(), &game.position());
    let risk =
        |sown: &Sown| best_capture(rules, &sown.after).map_or(0, |(_, reply)| reply.captured);
    let moves = || rules.moves(position);
    let best = moves().max_by_key(|(_, sown)| {
        let wins = sown.after.store(Side::South) >= MAJORITY;
        (wins, i16::from(sown.gain()) - i16::from(risk(sown)), Reverse(sown.drops))
    });
    let (house, sown) = best?;
    let worst = moves().map(|(_, sown)| sown.conceded + risk(&sown)).max().unwrap_or(0);
    let tip = match (sown.captured, risk(&sown)) {
        _ if moves().count() == 1 => msg!("tip-only-move"),
        _ if sown.conceded > 0 => msg!("tip-gives", seeds = sown.conceded),
        (0, 0) if worst > 0 => msg!("tip-take-care", seeds = worst),
        (0, 0) => msg!("tip-all-safe"),
        (0, lost) => msg!("tip-least-loss", seeds = lost),
        (won, 0) => msg!("tip-safe-capture", seeds = won),
        (won, _) => msg!("tip-capture", seeds = won),
    };
    Some(tip.with("house", named(house)))
}
