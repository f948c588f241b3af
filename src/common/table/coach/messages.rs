//! The coach's sentences. A result is said only of what is proved, and a margin is never said at
//! all: it is a measure, and the real game stops short of it.

use crate::common::players::Players;
use crate::common::table::Caption;
use crate::common::text::Message;
use crate::engine::Value;
use crate::engine::coach::{Line, Reason, ReasonKind, Study};
use crate::msg;
use crate::rules::{Capture, Ending, Game, House, Landing, Side, Step};

/// What a house is worth, beside the best.
pub fn verdict(reason: &Reason, study: &Study, players: &Players) -> Message {
    let (best, is_worse) = (&study.lines[0], reason.better.is_some());
    let is_counted =
        study.line(reason.house).and_then(|line| line.margin).and(best.margin).is_some();
    let verdict = match (reason.value, best.value) {
        (Some(own), Some(most)) if own < most => {
            msg!("verdict-worse", value = own.name(), most = most.name())
        }
        (Some(own), _) if reason.line.len() == 1 && reason.kind == ReasonKind::Ends => {
            msg!("verdict-ends", value = own.name())
        }
        (Some(own), _) if is_worse && is_counted => msg!("verdict-costs", value = own.name()),
        (Some(Value::Loss), Some(Value::Loss)) if !is_worse && study.lines.len() > 1 => {
            msg!("verdict-defence", strongest = reason.house == best.house() && study.is_proved())
        }
        (Some(own), most) if !is_worse || most.is_none() => {
            msg!("verdict-value", value = own.name())
        }
        _ if is_worse => msg!("verdict-weaker"),
        _ if reason.house == best.house() => msg!("verdict-best"),
        _ => msg!("verdict-sound"),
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
            let stuck = reason.end.position().to_move();
            let (how, player) = match (reason.end.finish().map(|it| it.ending), last.sown.landing) {
                (_, Landing::LastFour(taker)) => ("last-four", taker),
                (Some(Ending::Repetition), _) => ("repetition", stuck),
                (Some(Ending::NoMove), _) => ("stuck", stuck),
                _ => ("capture", stuck),
            };
            let sentence = if later == 0 { msg!("why-ends") } else { msg!("why-reply-ends") };
            scored(sentence.with("how", how).with("player", players.player(player)))
        }
        ReasonKind::Takes | ReasonKind::Concedes => captured(msg!("why-takes")),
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
    let share = match (last.sown.captured, last.sown.conceded) {
        (_, 0) => "own",
        (0, _) => "gift",
        _ => "both",
    };
    let sentence = (sentence.with("later", later).with("share", share))
        .with("seeds", last.sown.captured)
        .with("conceded", last.sown.conceded)
        .with("taker", players.player(last.house.owner().opponent()))
        .with("first", players.house(line[0].house))
        .with("reply", players.house(line[later.min(1)].house))
        .with("last", players.house(last.house));
    Caption::new(sentence, &lit(reason))
}

/// A first push towards the best house, which does not name it.
pub fn nudge(reason: &Reason, study: &Study) -> Message {
    match reason.kind {
        ReasonKind::Forced => msg!("nudge-forced"),
        ReasonKind::Ends if reason.line.len() == 1 && reason.value == Some(Value::Win) => {
            msg!("nudge-wins")
        }
        ReasonKind::Ends => msg!("nudge-ends"),
        ReasonKind::Takes => msg!("nudge-takes"),
        ReasonKind::Guards { lost, .. } => msg!("nudge-guards", seeds = lost),
        ReasonKind::Prepares => msg!("nudge-prepares"),
        ReasonKind::Sacrifices => msg!("nudge-sacrifices"),
        _ => {
            let loses_soon = |line: &Line| line.horizon.result == Some(Value::Loss);
            let is_sound = |line: &&Line| {
                !study.is_worse(line) && loses_soon(line) == loses_soon(&study.lines[0])
            };
            let sound = study.lines.iter().filter(is_sound).count();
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
    let (laps, landing) = (reason.line[reason.line.len() - 1].sown.laps, place_of_capture(reason));
    let how = match reason.end.rules().capture() {
        Capture::Opposite if laps == 1 => "lap",
        Capture::Opposite => "relay",
        Capture::Fours => "four",
        _ => "run",
    };
    (sentence.with("how", how).with("landing", players.house(landing)))
        .with("facing", players.house(landing.opposite()))
}

/// Where the last seed of the line's last move falls. Fours are made on the way, so there it is
/// the first that its player captures, or else the first that they give away.
fn place_of_capture(Reason { line, end, .. }: &Reason) -> House {
    let (played, mut four) = (line[line.len() - 1], None);
    if end.rules().capture() == Capture::Fours {
        let before = &end.positions()[end.moves().len() - 1];
        let _ = end.rules().sow_with(before, played.house, |step| {
            if let Step::Capture { house, by, .. } = step
                && (by == played.house.owner()) == (played.sown.captured > 0)
            {
                four = four.or(Some(house));
            }
        });
    }
    four.unwrap_or(played.sown.last)
}

/// The houses that the sentence names.
fn lit(reason @ Reason { kind, line, end, .. }: &Reason) -> Vec<House> {
    let (first, last) = (line[0].house, place_of_capture(reason));
    let mut houses: Vec<House> = line.iter().map(|played| played.house).collect();
    match kind {
        ReasonKind::FallsShort | ReasonKind::Level { .. } | ReasonKind::Deep => {
            houses = vec![first]
        }
        ReasonKind::Distant => houses = vec![first, line[line.len() - 1].house],
        ReasonKind::Guards { rival, .. } => houses = vec![first, *rival],
        ReasonKind::Takes
        | ReasonKind::Concedes
        | ReasonKind::Gives
        | ReasonKind::Misses
        | ReasonKind::Prepares => {
            houses.push(last);
            houses.extend((end.rules().capture() == Capture::Opposite).then_some(last.opposite()));
        }
        _ => {}
    }
    houses
}
