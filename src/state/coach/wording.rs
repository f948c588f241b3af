//! The coach's sentences. "Wins", "draws" and "loses" are said only of what is proved.

use crate::engine::Value;
use crate::engine::coach::{Played, Point, Reason, Study};
use crate::rules::{Ending, Game, House, Side};
use crate::state::players::Players;
use crate::state::table::Caption;
use crate::state::words::{count, sentence};

pub fn verb(value: Value) -> &'static str {
    match value {
        Value::Win => "wins",
        Value::Draw => "draws",
        Value::Loss => "loses",
    }
}

/// What a house is worth, beside the best.
pub fn verdict(reason: &Reason, study: &Study, players: &Players) -> String {
    let best = &study.lines[0];
    let better = format!("{} {}", players.own(reason.house.owner()), best.house());
    let worth = match (reason.value, best.value) {
        (Some(Value::Loss), Some(Value::Loss)) => match reason.better {
            _ if study.lines.len() == 1 => "loses".into(),
            Some(_) => "loses, as every house does".into(),
            None => "is a fair try, but every house loses".into(),
        },
        (Some(own), Some(most)) if own < most => {
            format!("{}, but {better} {}", verb(own), verb(most))
        }
        (Some(own), _) => verb(own).into(),
        (None, _) if reason.better.is_some() => format!("looks weaker than {better}"),
        (None, _) if reason.house == best.house() => "looks best".into(),
        (None, _) => "looks sound".into(),
    };
    sentence(format!("{} {worth}", players.house(reason.house)))
}

/// One sentence about what happens in the reason's line.
pub fn why(reason: &Reason, players: &Players) -> Caption {
    let (line, mover) = (&reason.line, reason.house.owner());
    let named = |index: usize| players.house(line[index].house);
    let last = &line[line.len() - 1];
    let (first, capture) = (named(0), capture(last, &reason.end, players));
    let text = match reason.point {
        Point::Forced => format!("{first} is the only house that can be played."),
        Point::Ends if line.len() == 1 => format!("{first} {}.", ending(reason, players)),
        Point::Ends => format!("After {first}, {} {}.", named(1), ending(reason, players)),
        Point::Takes => format!("{capture}."),
        Point::Gives => format!("After {first}, {capture}."),
        Point::Guards { most, rival, lost } => {
            let most = match most {
                0 => "nothing".into(),
                _ => format!("at most {}", count(most, "seed")),
            };
            let (other, rival) = (players.name(mover.opponent()), players.house(rival));
            format!(
                "After {first}, {other} can capture {most}, but {rival} would give away {lost}."
            )
        }
        Point::Prepares => format!("If {} answers {first}, {capture}.", named(1)),
        Point::Sacrifices => format!(
            "{first} lets {} capture {}, but then {} captures {}.",
            named(1),
            count(line[1].sown.captured, "seed"),
            named(2),
            last.sown.captured
        ),
        Point::GivesLater => format!(
            "The cost comes a turn later: after {first}, {} and {}, {} captures {}.",
            named(1),
            named(2),
            named(3),
            count(last.sown.captured, "seed")
        ),
        Point::Misses => format!("There was more to take: {capture}."),
        Point::MissesLater => format!(
            "{first} would set a trap: if {} answers, {} captures {}.",
            named(1),
            named(2),
            count(last.sown.captured, "seed")
        ),
        Point::FallsShort if line.len() < 3 => "Another house gains more.".into(),
        Point::FallsShort => format!(
            "Another house gains more: play this one, and {} moves later {}.",
            line.len() - 1,
            score(&reason.end, mover, players)
        ),
        Point::Level { most: 0 } => format!(
            "{first} captures nothing, and leaves {} nothing to capture.",
            players.name(mover.opponent())
        ),
        Point::Level { most } => format!(
            "{first} lets {} capture up to {}, but no house does clearly better.",
            players.name(mover.opponent()),
            count(most, "seed")
        ),
        Point::Distant => format!(
            "The reason lies deeper: {} moves later, {} captures {}.",
            line.len() - 1,
            named(line.len() - 1),
            count(last.sown.captured, "seed")
        ),
        Point::Deep if reason.end.finish().is_some() => format!(
            "The reason lies at the end: {} moves later the game is over, and {}.",
            line.len() - 1,
            score(&reason.end, mover, players)
        ),
        Point::Deep => {
            "The reason lies deeper than a few moves, and this is how play goes on.".into()
        }
    };
    Caption::new(text, &lit(reason))
}

/// A first push towards a good house, which does not name it.
pub fn nudge(reason: &Reason, study: &Study) -> String {
    match reason.point {
        Point::Forced => "There is only one house to play.".into(),
        Point::Ends => "The end of the game is only a move or two away.".into(),
        Point::Takes => "You can capture here. Follow each house’s last seed.".into(),
        Point::Guards { lost, .. } => {
            format!("Mind the reply: one of your houses would give away {lost} seeds.")
        }
        Point::Prepares => "You can prepare a capture for your next turn.".into(),
        Point::Sacrifices => "Give a little here, and you can take back more.".into(),
        _ => {
            let best = &study.lines[0];
            let sound = study.lines.iter().filter(|line| !line.is_worse_than(best)).count();
            match (sound, study.lines.len()) {
                (sound, all) if sound == all => {
                    "There is little to choose between the houses.".into()
                }
                (1, _) => "No quick capture decides this, but one house stands out.".into(),
                (sound, all) if 2 * sound > all => {
                    "Most houses are sound here, but not all.".into()
                }
                _ => format!("No quick capture decides this, but {sound} houses stand out."),
            }
        }
    }
}

/// "Ada has 20 seeds to Bọ́lá’s 14". It starts with "you" where there is one, or else with `side`.
pub fn score(game: &Game, side: Side, players: &Players) -> String {
    let side = if players.is_you(side.opponent()) { side.opponent() } else { side };
    let (name, position) = (players.name(side), game.position());
    format!(
        "{name} {} {} to {} {}",
        if players.is_you(side) { "have" } else { "has" },
        count(position.store(side), "seed"),
        players.possessive(side.opponent()),
        position.store(side.opponent())
    )
}

fn capture(Played { house, sown }: &Played, game: &Game, players: &Players) -> String {
    let (named, seeds, last) = (players.house(*house), count(sown.captured, "seed"), sown.last);
    if !game.rules().relays() {
        return format!("{named} ends in {} and captures {seeds}", players.house(last));
    }
    let reaches = if sown.laps == 1 { "ends in" } else { "relays to" };
    let (own, facing) = (players.own(last.owner()), players.house(last.opposite()));
    format!("{named} {reaches} {own} empty {last}, facing {facing}, and captures {seeds}")
}

fn ending(Reason { end, house, line, .. }: &Reason, players: &Players) -> String {
    let how = match end.finish().map(|finish| finish.ending) {
        Some(Ending::Repetition) => "repeats a position".into(),
        Some(Ending::NoMove) => {
            format!("leaves {} no move", players.name(end.position().to_move()))
        }
        _ => format!("captures {}", count(line[line.len() - 1].sown.captured, "seed")),
    };
    format!("{how} and ends the game: {}", score(end, house.owner(), players))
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
            houses.extend(end.rules().relays().then_some(last.opposite()));
        }
        _ => {}
    }
    houses
}
