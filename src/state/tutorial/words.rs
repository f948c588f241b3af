//! The words that depend on what the learner did: why an answer was wrong, and the first game's tips.

use std::cmp::Reverse;

use super::step::{Task, best_capture, house};
use crate::rules::{House, Landing, MAJORITY, Position, Rules, Side, Sown};

/// A house in [prose](crate::state::prose), with its owner.
fn named(house: House) -> String {
    format!("{} {{{house}}}", if house.owner() == Side::South { "your" } else { "their" })
}

/// Why `chosen` does not answer `task`, once the move has been seen.
pub fn explain(task: Task, position: &Position, chosen: House) -> String {
    let Ok(sown) = Rules::Ayo.sow(position, task.sown_for(chosen)) else { return String::new() };
    let (chosen, last) = (named(chosen), named(sown.last));
    match (task, best_capture(&sown.after)) {
        (Task::Landing(_), _) => {
            let advice = match sown.laps {
                1 => "Start at the next house, and count one house for each seed.",
                _ => "When a last seed falls among others, scoop them all and count again.",
            };
            format!("You chose {chosen}, but the last seed fell in {last}. {advice}")
        }
        (Task::Guard, Some((reply, taken))) => format!(
            "After {chosen}, {} captures {}. Which of your houses was in danger?",
            named(reply),
            taken.captured
        ),
        _ if sown.landing == Landing::OwnRow => format!(
            "From {chosen}, the last seed fell in {last}. Nothing lay opposite, so it captured nothing."
        ),
        _ => format!(
            "From {chosen}, the last seed fell in {last}. That is not your row, so it captured nothing."
        ),
    }
}

/// For a learner who was asked to sow one house, and chose another.
pub fn remind(letter: char) -> String {
    format!("In a game you may choose any of your houses. For now, sow {}.", named(house(letter)))
}

/// Advises the learner, who is to move, by looking at each move and the best reply to it.
pub fn tip(position: &Position) -> String {
    let risk = |sown: &Sown| best_capture(&sown.after).map_or(0, |(_, reply)| reply.captured);
    let moves = || Rules::Ayo.moves(position);
    let best = moves().max_by_key(|(_, sown)| {
        let wins = sown.after.store(Side::South) >= MAJORITY;
        (wins, i16::from(sown.captured) - i16::from(risk(sown)), Reverse(sown.drops))
    });
    let Some((house, sown)) = best else { return String::new() };
    let house = named(house);
    let worst = moves().map(|(_, sown)| risk(&sown)).max().unwrap_or(0);
    match (sown.captured, risk(&sown)) {
        _ if moves().count() == 1 => format!("You have only one move: {house}."),
        (0, 0) if worst > 0 => {
            format!("Take care: a wrong move lets them capture {worst}. Sowing {house} is safe.")
        }
        (0, 0) => format!("No move gives them a capture. Try {house}."),
        (0, lost) => format!("Try {house}: they can then capture no more than {lost}."),
        (won, 0) => format!("Try {house}: it captures {won}, and leaves them no capture."),
        (won, _) => format!("Try {house}: it captures {won}."),
    }
}
