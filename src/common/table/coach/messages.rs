//! The coach's sentences. "Wins", "draws" and "loses" are said only of what is proved.

use crate::common::players::Players;
use crate::common::table::Caption;
use crate::common::text::Message;
use crate::engine::Value;
use crate::engine::coach::{Reason, ReasonKind, Study};
use crate::msg;
use crate::rules::{Capture, Ending, Game, House, Side};

/// What a house is worth, beside the best.
pub fn verdict(reason: &Reason, study: &Study, players: &Players) -> Message {
    let best = &study.lines[0];
    let counted = study.line(reason.house).and_then(|line| line.margin).zip(best.margin);
    let verdict = match (reason.value, best.value) {
        (Some(own), Some(most)) if own == most && reason.better.is_some() && counted.is_some() => {
            let seeds = study.cost(reason.house).unwrap_or_default();
            msg!("verdict-costs", value = own.name(), seeds = seeds)
        }
        (Some(Value::Loss), Some(Value::Loss)) if study.lines.len() > 1 => match counted {
            _ if reason.better.is_some() => msg!("verdict-all-lose"),
            Some((own, most)) if own == most && study.is_proved() => {
                msg!("verdict-best-defence", seeds = own.unsigned_abs())
            }
            _ => msg!("verdict-fair-try"),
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
    let sentence = match reason.kind {
        ReasonKind::Forced => msg!("why-forced"),
        ReasonKind::Ends => {
            let how = match reason.end.finish().map(|finish| finish.ending) {
                Some(Ending::Repetition) => "repetition",
                Some(Ending::NoMove) => "stuck",
                _ => "capture",
            };
            let stuck = players.player(reason.end.position().to_move());
            let sentence = if later == 0 { msg!("why-ends") } else { msg!("why-reply-ends") };
            scored(sentence.with("how", how).with("stuck", stuck))
        }
        ReasonKind::Takes => captured(msg!("why-takes")),
        ReasonKind::Gives => captured(msg!("why-gives")),
        ReasonKind::Guards { most, rival, lost } => {
            msg!(
                "why-guards",
                other = other,
                most = most,
                rival = players.house(rival),
                lost = lost
            )
        }
        ReasonKind::Prepares => captured(msg!("why-prepares")),
        ReasonKind::Sacrifices => msg!("why-sacrifices", given = line[1].sown.captured),
        ReasonKind::GivesLater => msg!("why-gives-later", third = players.house(line[2].house)),
        ReasonKind::Misses => captured(msg!("why-misses")),
        ReasonKind::MissesLater => msg!("why-misses-later"),
        ReasonKind::FallsShort if later < 2 => msg!("why-falls-short"),
        ReasonKind::FallsShort => scored(msg!("why-falls-short-later")),
        ReasonKind::Level { most } => msg!("why-level", other = other, most = most),
        ReasonKind::Distant => msg!("why-distant"),
        ReasonKind::Deep if reason.end.finish().is_some() => scored(msg!("why-at-the-end")),
        ReasonKind::Deep => msg!("why-deep"),
    };
    let sentence = (sentence.with("later", later).with("seeds", last.sown.captured))
        .with("first", players.house(line[0].house))
        .with("reply", players.house(line[later.min(1)].house))
        .with("last", players.house(last.house));
    Caption::new(sentence, &lit(reason))
}

/// A first push towards a good house, which does not name it.
pub fn nudge(reason: &Reason, study: &Study) -> Message {
    match reason.kind {
        ReasonKind::Forced => msg!("nudge-forced"),
        ReasonKind::Ends => msg!("nudge-ends"),
        ReasonKind::Takes => msg!("nudge-takes"),
        ReasonKind::Guards { lost, .. } => msg!("nudge-guards", seeds = lost),
        ReasonKind::Prepares => msg!("nudge-prepares"),
        ReasonKind::Sacrifices => msg!("nudge-sacrifices"),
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
        _ => "relay",
    };
    (sentence.with("how", how).with("landing", players.house(sown.last)))
        .with("facing", players.house(sown.last.opposite()))
}

/// The houses that the sentence names.
fn lit(Reason { kind, line, end, .. }: &Reason) -> Vec<House> {
    let (first, last) = (line[0].house, line[line.len() - 1].sown.last);
    let mut houses: Vec<House> = line.iter().map(|played| played.house).collect();
    match kind {
        ReasonKind::FallsShort | ReasonKind::Level { .. } | ReasonKind::Deep => {
            houses = vec![first]
        }
        ReasonKind::Distant => houses = vec![first, line[line.len() - 1].house],
        ReasonKind::Guards { rival, .. } => houses = vec![first, *rival],
        ReasonKind::Takes | ReasonKind::Gives | ReasonKind::Misses | ReasonKind::Prepares => {
            houses.push(last);
            houses.extend((end.rules().capture() == Capture::Opposite).then_some(last.opposite()));
        }
        _ => {}
    }
    houses
}
