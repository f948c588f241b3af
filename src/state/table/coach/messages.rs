//! The coach's sentences. "Wins", "draws" and "loses" are said only of what is proved.

use crate::engine::Value;
use crate::engine::coach::{Point, Reason, Study};
use crate::msg;
use crate::rules::{Capture, Ending, Game, House, Side};
use crate::state::players::Players;
use crate::state::table::Caption;
use crate::state::text::Message;

/// What a house is worth, beside the best.
pub fn verdict(reason: &Reason, study: &Study, players: &Players) -> Message {
    let best = &study.lines[0];
    let verdict = match (reason.value, best.value) {
        (Some(Value::Loss), Some(Value::Loss)) if study.lines.len() > 1 => match reason.better {
            Some(_) => msg!("verdict-all-lose"),
            None => msg!("verdict-fair-try"),
        },
        (Some(own), Some(most)) if own < most => {
            msg!("verdict-worse", value = own.name(), most = most.name())
        }
        (Some(own), _) => msg!("verdict-value", value = own.name()),
        (None, _) if reason.better.is_some() => msg!("verdict-weaker"),
        (None, _) if reason.house == best.house() => msg!("verdict-best"),
        (None, _) => msg!("verdict-sound"),
    };
    verdict.with("house", players.house(reason.house)).with("best", players.house(best.house()))
}

/// One sentence about what happens in the reason's line.
pub fn why(reason: &Reason, players: &Players) -> Caption {
    let (line, mover) = (&reason.line, reason.house.owner());
    let (later, last) = (line.len() - 1, &line[line.len() - 1]);
    let other = players.player(mover.opponent());
    let captured = |sentence: Message| with_capture(sentence, reason, players);
    let scored = |sentence: Message| with_score(sentence, &reason.end, mover, players);
    let sentence = match reason.point {
        Point::Forced => msg!("why-forced"),
        Point::Ends => {
            let how = match reason.end.finish().map(|finish| finish.ending) {
                Some(Ending::Repetition) => "repetition",
                Some(Ending::NoMove) => "stuck",
                _ => "capture",
            };
            let stuck = players.player(reason.end.position().to_move());
            let sentence = if later == 0 { msg!("why-ends") } else { msg!("why-reply-ends") };
            scored(sentence.with("how", how).with("stuck", stuck))
        }
        Point::Takes => captured(msg!("why-takes")),
        Point::Gives => captured(msg!("why-gives")),
        Point::Guards { most, rival, lost } => {
            msg!(
                "why-guards",
                other = other,
                most = most,
                rival = players.house(rival),
                lost = lost
            )
        }
        Point::Prepares => captured(msg!("why-prepares")),
        Point::Sacrifices => msg!("why-sacrifices", given = line[1].sown.captured),
        Point::GivesLater => msg!("why-gives-later", third = players.house(line[2].house)),
        Point::Misses => captured(msg!("why-misses")),
        Point::MissesLater => msg!("why-misses-later"),
        Point::FallsShort if later < 2 => msg!("why-falls-short"),
        Point::FallsShort => scored(msg!("why-falls-short-later")),
        Point::Level { most } => msg!("why-level", other = other, most = most),
        Point::Distant => msg!("why-distant"),
        Point::Deep if reason.end.finish().is_some() => scored(msg!("why-at-the-end")),
        Point::Deep => msg!("why-deep"),
    };
    let sentence = (sentence.with("later", later).with("seeds", last.sown.captured))
        .with("first", players.house(line[0].house))
        .with("reply", players.house(line[later.min(1)].house))
        .with("last", players.house(last.house));
    Caption::new(sentence, &lit(reason))
}

/// A first push towards a good house, which does not name it.
pub fn nudge(reason: &Reason, study: &Study) -> Message {
    match reason.point {
        Point::Forced => msg!("nudge-forced"),
        Point::Ends => msg!("nudge-ends"),
        Point::Takes => msg!("nudge-takes"),
        Point::Guards { lost, .. } => msg!("nudge-guards", seeds = lost),
        Point::Prepares => msg!("nudge-prepares"),
        Point::Sacrifices => msg!("nudge-sacrifices"),
        _ => {
            let best = &study.lines[0];
            let sound = study.lines.iter().filter(|line| !line.is_worse_than(best)).count();
            match study.lines.len() {
                all if sound == all => msg!("nudge-level"),
                all if sound > 1 && 2 * sound > all => msg!("nudge-most"),
                _ => msg!("nudge-few", houses = sound),
            }
        }
    }
}

/// Adds the two stores. "You" come first where there is one, or else `side` does.
pub fn with_score(sentence: Message, game: &Game, side: Side, players: &Players) -> Message {
    let side = if players.is_you(side.opponent()) { side.opponent() } else { side };
    let (other, position) = (side.opponent(), game.position());
    (sentence.with("one", players.player(side)).with("own", position.store(side)))
        .with("other", players.player(other))
        .with("theirs", position.store(other))
}

/// Adds how the line's last move captures, and where.
fn with_capture(sentence: Message, reason: &Reason, players: &Players) -> Message {
    let sown = reason.line[reason.line.len() - 1].sown;
    let how = match reason.end.rules().capture() {
        Capture::TwosAndThrees => "run",
        Capture::Opposite if sown.laps == 1 => "lap",
        Capture::Opposite => "relay",
    };
    (sentence.with("how", how).with("landing", players.house(sown.last)))
        .with("facing", players.house(sown.last.opposite()))
}

/// The houses that the sentence names.
fn lit(Reason { point, line, end, .. }: &Reason) -> Vec<House> {
    let (first, last) = (line[0].house, line[line.len() - 1].sown.last);
    let mut houses: Vec<House> = line.iter().map(|played| played.house).collect();
    match point {
        Point::FallsShort | Point::Level { .. } | Point::Deep => houses = vec![first],
        Point::Distant => houses = vec![first, line[line.len() - 1].house],
        Point::Guards { rival, .. } => houses = vec![first, *rival],
        Point::Takes | Point::Gives | Point::Misses | Point::Prepares => {
            houses.push(last);
            houses.extend((end.rules().capture() == Capture::Opposite).then_some(last.opposite()));
        }
        _ => {}
    }
    houses
}
