//! Every lesson is played, and each claim in its words is rebuilt from what the rules did.

use std::time::Duration;

use ayo::common::course::{Exhibit, Task};
use ayo::common::links::Lesson;
use ayo::common::named::Named;
use ayo::common::settings::Speed;
use ayo::common::table::Clock;
use ayo::learn::tutorial::Course;
use ayo::rules::{
    Capture, Ending, Game, House, Landing, MAJORITY, Position, Rules, SEEDS, Side, Sown, Step,
};

use crate::support::{house, with_houses};

const INSTANT: Clock = Clock { now: Duration::ZERO, speed: Speed::Instant };

/// For each rule set, each step of the talk, and then each of a lone learner's.
fn every_step() -> Vec<Course> {
    let walk = |rules: Rules, room: bool| {
        let mut course = Course::new(rules, room);
        (0..course.progress().1).map(move |_| {
            let step = course.clone();
            course.next(INSTANT);
            step
        })
    };
    Rules::ALL.into_iter().flat_map(|rules| walk(rules, true).chain(walk(rules, false))).collect()
}

fn heading(course: &Course) -> String {
    with_houses(std::slice::from_ref(&course.step().heading))
}

fn words(course: &Course) -> String {
    format!("{}. {}", heading(course), with_houses(std::slice::from_ref(&course.step().text)))
}

fn named(house: House) -> String {
    format!("{} {{{house}}}", if house.owner() == Side::South { "your" } else { "their" })
}

fn with_north_to_move(position: Position) -> Position {
    Position::new(position.houses(), position.stores(), Side::North).unwrap()
}

/// The move that a step has just shown, or else the one that it asks for.
struct Move {
    rules: Rules,
    from: House,
    before: Position,
    sown: Sown,
    scoops: Vec<(House, u8)>,
    captures: Vec<(House, u8)>,
    skips: Vec<House>,
}

impl Move {
    fn new(rules: Rules, before: Position, from: House) -> Move {
        let (mut scoops, mut captures, mut skips) = (Vec::new(), Vec::new(), Vec::new());
        let sown = rules.sow_with(&before, from, |step| match step {
            Step::Scoop { house, seeds } => scoops.push((house, seeds)),
            Step::Capture { house, seeds, .. } => captures.push((house, seeds)),
            Step::Skip { house } => skips.push(house),
            _ => {}
        });
        Move { rules, from, before, sown: sown.unwrap(), scoops, captures, skips }
    }

    fn of(course: &Course) -> Option<Move> {
        let game = course.table().game();
        if let Some(&last) = game.moves().last() {
            return Some(Move::new(game.rules(), game.positions()[game.moves().len() - 1], last));
        }
        let answer = *answers(course).first()?;
        Some(Move::new(game.rules(), game.position(), course.step().task.sown_for(answer)))
    }
}

fn answers(course: &Course) -> Vec<House> {
    let (task, position) = (course.step().task, course.table().game().position());
    House::ALL.into_iter().filter(|&house| task.accepts(course.rules(), &position, house)).collect()
}

/// Every phrase that is true of a move.
fn truths_of_move(
    Move { rules, from, before, sown, scoops, captures, skips }: &Move,
) -> Vec<String> {
    let (mover, last, opposite) = (named(*from), named(sown.last), named(sown.last.opposite()));
    let (seeds, won) = (before.seeds(*from), sown.captured);
    let empty = last.replace(' ', " empty ");
    let mut truths = vec![
        format!("sow {mover}"),
        format!("try {mover}"),
        format!("start with {mover}"),
        format!("{mover} holds {seeds} seeds"),
        format!("falls in {last}"),
        format!("fell in {last}"),
        format!("stops in {last}"),
        format!("fell in {empty}"),
        format!("stops in {empty}"),
        format!("stopped in {empty}"),
        format!("{} laps in one turn", sown.laps),
    ];
    match scoops[..] {
        [_] => truths.extend([format!("{seeds} seeds, dropped"), format!("sowed {seeds} seeds")]),
        [_, (relay, made)] => truths.extend([
            format!("last seed made {made} in {}", named(relay)),
            format!("relays through {}", named(relay)),
        ]),
        [_, (first, _), (second, _)] => {
            truths.push(format!("scooped {}, then {}", named(first), named(second)));
        }
        _ => {}
    }
    truths.push(if sown.laps > 1 { "your turn is not over" } else { "your turn is over" }.into());
    if sown.laps == 1 {
        truths.push(format!("last seed made {} in {last}", before.seeds(sown.last) + 1));
    }
    truths.extend(skips.iter().map(|&house| format!("passed over {}", named(house))));
    truths
        .extend(captures.iter().map(|&(house, seeds)| format!("the {seeds} in {}", named(house))));
    if before.row(Side::North) == 0 && sown.after.row(Side::North) > 0 {
        truths.push(format!("{mover} feeds them"));
    }
    if rules.moves(before).count() == 1 {
        truths.push("no other move was allowed".into());
    }
    if scoops.iter().any(|(house, _)| house.owner() == Side::North) {
        truths.push("through both rows".into());
    }
    if sown.last.owner() == Side::South {
        truths.push("stop in your own row".into());
    }
    if rules.capture() == Capture::Fours {
        truths.extend(truths_of_fours(before, sown, scoops, captures));
    }
    truths.extend(match sown.landing {
        Landing::OwnRow | Landing::OpponentsRow if rules.capture() == Capture::Fours => Vec::new(),
        Landing::Capture => vec![
            format!("{mover} captures {won}"),
            format!("you capture {won}"),
            format!("{won} in all"),
            format!("that makes {}", sown.after.store(from.owner())),
            format!(
                "{opposite} holds {} seeds, and faces {empty}",
                before.seeds(sown.last.opposite())
            ),
        ],
        Landing::OwnRow => {
            vec![format!("{opposite} is empty too"), "nothing opposite: no capture".into()]
        }
        Landing::Spared => {
            vec!["their last seeds: no capture".into(), "would capture every seed".into()]
        }
        Landing::OpponentsRow if rules.relays() => vec!["their row: no capture".into()],
        Landing::OpponentsRow if sown.after.seeds(sown.last) > 3 => {
            vec!["too many: no capture".into()]
        }
        _ => Vec::new(),
    });
    truths
}

/// What only J'erin's moves do.
fn truths_of_fours(
    before: &Position,
    sown: &Sown,
    scoops: &[(House, u8)],
    captures: &[(House, u8)],
) -> Vec<String> {
    let mut truths =
        vec![format!("you capture {}", sown.captured), format!("they capture {}", sown.conceded)];
    let ends_on_a_four = matches!(sown.landing, Landing::Capture | Landing::LastFour(_));
    for (index, &(house, seeds)) in captures.iter().enumerate() {
        let house = named(house);
        truths.extend(if ends_on_a_four && index + 1 == captures.len() {
            [
                format!("make {seeds} with your last seed"),
                format!("the {seeds} in {house} with your last seed"),
            ]
        } else {
            [
                format!("a passing seed made {seeds} in {house}"),
                format!("the {seeds} in {house} in passing"),
            ]
        });
    }
    if let Landing::LastFour(Side::South) = sown.landing {
        let left = before.row(Side::South) + before.row(Side::North) - 4 * captures.len() as u8;
        truths.push(format!("that left {left} seeds, so they are yours too"));
    }
    if sown.is_quiet() {
        truths.push("an empty house: no capture".into());
        truths.extend(
            scoops[1..].iter().any(|it| it.1 > 4).then(|| "more than four: no capture".into()),
        );
    }
    truths
}

/// Every phrase that is true of the game as it stands.
fn truths_of_game(game: &Game) -> Vec<String> {
    let position = game.position();
    let [yours, theirs] = position.stores();
    let mut truths = vec![
        format!("starts with {} seeds", Position::default().seeds(house('A'))),
        format!("put {} seeds in each house", Position::default().seeds(house('A'))),
        format!("own the {} with capital", Side::South.houses().count()),
        format!("capture {MAJORITY} to win"),
        format!("there are {SEEDS} seeds, so {MAJORITY} is more than half"),
        format!("a store reaches {MAJORITY}"),
        format!("only {} seeds are left", SEEDS - yours - theirs),
        format!("you need {} more", MAJORITY.saturating_sub(yours)),
    ];
    for house in House::ALL {
        truths.push(format!("{} holds {} seed", named(house), position.seeds(house)));
    }
    // The test of how the rules differ, below, bears these out.
    if game.rules().capture() == Capture::TwosAndThrees {
        truths.extend(["2 or 3", "hold 1 or 2"].map(String::from));
    }
    if game.rules().skips() {
        truths.push("a handful of 12 or more".into());
    }
    if position.to_move() == Side::North {
        truths.extend(
            game.rules().moves(&position).map(|(house, _)| format!("them sow {}", named(house))),
        );
    }
    if yours > theirs {
        truths.extend([format!("you lead {yours} to {theirs}"), "here, you".into()]);
    }
    if position.row(Side::North) == 0 {
        truths.push("their row is empty".into());
    }
    let empty = Side::South.houses().filter(|&house| position.seeds(house) == 0);
    truths.extend(empty.map(|house| format!("{} is empty now", named(house))));
    let threats = game.rules().moves(&with_north_to_move(position));
    let threats: Vec<_> = threats.filter(|(_, sown)| sown.captured > 0).collect();
    if threats.is_empty() {
        truths.push("they have no capture".into());
    }
    for (from, sown) in threats {
        let last = named(sown.last);
        let last = if position.seeds(sown.last) == 0 { last.replace(' ', " empty ") } else { last };
        truths.push(format!("{} is ready to stop in {last}, and capture", named(from)));
    }
    if let Some(finish) = game.finish().filter(|_| game.status() == "south") {
        truths.extend([format!("you win, {yours} to {theirs}"), "you win".into()]);
        if finish.ending == Ending::NoMove {
            let cause = match position.to_move() {
                Side::South => "you cannot feed them",
                Side::North => "they cannot move",
            };
            truths.push(format!("{cause}, so the {} seeds in your row", finish.leftovers[0]));
        }
    }
    truths
}

/// What is left of a step's words once every true phrase is struck out.
fn unproved(words: &str, course: &Course) -> String {
    let mut truths = truths_of_game(course.table().game());
    truths.extend(Move::of(course).iter().flat_map(truths_of_move));
    truths.sort_by_key(|truth| std::cmp::Reverse(truth.len()));
    // Sentences lose their capitals, and houses keep theirs.
    let mut lowered = String::new();
    for letter in words.chars() {
        lowered.push(if lowered.ends_with('{') { letter } else { letter.to_ascii_lowercase() });
    }
    truths.iter().fold(lowered, |rest, truth| rest.replace(truth, "~"))
}

fn makes_a_claim(words: &str) -> bool {
    let outcomes = [
        "no capture",
        "you win",
        "both rows",
        "not over",
        "is over",
        "no other move",
        "every seed",
        "is empty",
        "here, you",
        "in your own row",
    ];
    words.contains(|letter: char| letter.is_ascii_digit())
        || words.contains('{')
        || outcomes.iter().any(|outcome| words.contains(outcome))
}

#[test]
fn every_number_house_and_outcome_in_the_words_is_what_the_rules_give() {
    for course in every_step() {
        let rest = unproved(&words(&course), &course);
        assert!(!makes_a_claim(&rest), "{}: {rest}", course.rules());
    }
}

#[test]
fn a_false_claim_would_be_caught() {
    let steps = every_step();
    let capture = steps.iter().find(|course| heading(course) == "Your {C} captures 4").unwrap();
    for lie in ["Your {C} captures 5", "Your {A} captures 4", "Their {C} captures 4", "You win"] {
        assert!(makes_a_claim(&unproved(lie, capture)), "{lie}");
    }
    for truth_of_other_rules in ["Make 2 or 3", "A handful of 12 or more", "Your turn is not over"]
    {
        assert!(makes_a_claim(&unproved(truth_of_other_rules, capture)));
    }
}

#[test]
fn jerins_course_says_who_gets_a_four_and_that_there_is_a_long_form() {
    let mut steps = every_step();
    steps.retain(|course| course.rules() == Rules::Jerin);
    let given = steps.iter().find(|course| heading(course) == "That four is theirs").unwrap();
    for lie in ["You capture 4", "The last seed made 4 in their {a}", "Their row: no capture"] {
        assert!(makes_a_claim(&unproved(lie, given)), "{lie}");
    }
    for fact in ["also played in rounds", "whoever starts loses"] {
        assert_eq!(steps.iter().filter(|course| words(course).contains(fact)).count(), 2, "{fact}");
    }
}

#[test]
fn each_question_has_one_answer_and_the_next_step_shows_it() {
    let steps = every_step();
    let questions: Vec<_> =
        steps.windows(2).filter(|pair| pair[0].step().task != Task::Read).collect();
    assert!(questions.len() > 60);
    for pair in questions {
        let [answer] = answers(&pair[0])[..] else { panic!("{:?}", pair[0].step()) };
        assert_eq!(
            pair[1].step().exhibit,
            Exhibit::Then(pair[0].step().task.sown_for(answer).letter())
        );
        let is_short = Move::of(&pair[1]).unwrap().sown.drops <= 8;
        assert_eq!(is_short, pair[1].lesson() != Lesson::Skipping, "lessons use short moves");
        let says_so = heading(&pair[1]).contains("win") || words(&pair[1]).contains("You win");
        assert_eq!(pair[1].table().game().finish().is_some(), says_so);
    }
}

/// Whether some line of at most `moves` quiet moves comes back to the game's first position.
fn comes_round(game: &Game, moves: usize) -> bool {
    if let Some(finish) = game.finish() {
        return finish.ending == Ending::Repetition
            && game.positions().last() == Some(&game.start());
    }
    let mut quiet = game.rules().moves(&game.position()).filter(|(_, sown)| sown.captured == 0);
    moves > 0
        && quiet.any(|(house, _)| {
            let mut game = game.clone();
            game.play(house).is_ok() && comes_round(&game, moves - 1)
        })
}

#[test]
fn the_circling_seeds_do_come_round_again() {
    let mut circles = every_step();
    circles.retain(|course| heading(course).contains("circles"));
    assert_eq!(circles.len(), 2 * Rules::ALL.len());
    for course in circles {
        assert!(comes_round(course.table().game(), 36), "{}", course.rules());
        assert_eq!(
            words(&course).contains("keeps their own row"),
            course.rules().keeps_circling_seeds()
        );
    }
}

#[test]
fn the_other_rules_differ_as_the_last_page_says() {
    let sow =
        |rules: Rules, position: &str, letter| rules.sow(&position.parse().unwrap(), house(letter));
    for (there, captured) in [(0, 0), (1, 2), (2, 3), (3, 0)] {
        let position = format!("0-0-0-0-0-1-{there}-0-0-0-0-5-{}-22-S", 20 - there);
        let sown = sow(Rules::Oware, &position, 'F').unwrap();
        assert_eq!((sown.laps, sown.captured), (1, captured));
    }
}

#[test]
fn a_room_copies_a_position_at_the_end_of_each_lesson_on_moving() {
    let steps = every_step();
    for rules in Rules::ALL {
        let copying = steps.windows(3).filter(|run| {
            run[0].rules() == rules
                && heading(&run[0]) == "Now on your board"
                && run[1].lesson() != run[2].lesson()
        });
        let lessons: Vec<_> = copying.map(|run| run[0].lesson().word()).collect();
        let expected: &[_] =
            if rules.relays() { &["sowing", "relay", "capture"] } else { &["sowing", "capture"] };
        assert_eq!(lessons, expected);
    }
}
