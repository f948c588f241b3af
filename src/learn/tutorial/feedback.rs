//! The words that depend on what the learner did: why an answer was wrong, and the first game's tips.

use std::cmp::Reverse;

use crate::common::course::{Task, best_capture};
use crate::common::text::Message;
use crate::learn::lesson::named;
use crate::msg;
use crate::rules::{Capture, Game, House, Landing, MAJORITY, Side, Sown};

/// Why `chosen` does not answer `task`, once the move has been seen.
pub fn explain(task: Task, game: &Game, chosen: House) -> Option<Message> {
    let (rules, position) = (game.rules(), &game.position());
    let sown = rules.sow(position, task.sown_for(chosen)).ok()?;
    let reason = match (task, best_capture(rules, &sown.after)) {
        (Task::Landing(_), _) if sown.laps > 1 => msg!("wrong-relay"),
        (Task::Landing(_), _) if rules.skips() && usize::from(sown.drops) >= House::ALL.len() => {
            msg!("wrong-skip")
        }
        (Task::Landing(_), _) => msg!("wrong-count"),
        (Task::Guard, Some((reply, taken))) => {
            msg!("wrong-guard", reply = named(reply), seeds = taken.captured)
        }
        _ => match (rules.capture(), sown.landing) {
            (Capture::Fours, _) => msg!("wrong-no-four"),
            (Capture::Opposite, Landing::OwnRow) => msg!("wrong-nothing-opposite"),
            (Capture::TwosAndThrees, Landing::OwnRow) => msg!("wrong-own-row"),
            (Capture::TwosAndThrees, _) => {
                msg!("wrong-number", seeds = sown.after.seeds(sown.last))
            }
            _ => msg!("wrong-row"),
        },
    };
    Some(reason.with("chosen", named(chosen)).with("last", named(sown.last)))
}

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
