//! Why an answer was wrong, for the learner and for the room's phones.

use super::{Task, best_capture, named};
use crate::common::text::Message;
use crate::msg;
use crate::rules::{Capture, Game, House, Landing};

/// Why `chosen` does not answer `task`, once the move has been seen.
pub fn why_wrong(task: Task, game: &Game, chosen: House) -> Option<Message> {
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
