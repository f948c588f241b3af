use std::collections::HashMap;

use ayo_engine::WrittenGame;
use ayo_engine::coach::{Answer, Query, Research, Standing, Study, answer_by_estimate};
use ayo_engine::{Engine, Value, book};
use ayo_rules::{Ending, Game, House, Position, Rules};
use ayo_testing::{game, vectors};
use fastrand::Rng;

use crate::solver::{SOLVED_RULES, nearly_repeating, settle};

fn margins(engine: &mut Engine, game: &Game) -> Vec<(House, i8)> {
    engine.begin_margins(game);
    let moves = engine.analyse(u64::MAX).unwrap();
    moves.iter().map(|it| (it.house, it.margin.unwrap())).collect()
}

pub fn research(engine: &mut Engine, query: Query, nodes: u64) -> Answer {
    let mut research = Research::begin(engine, query);
    research.advance(nodes);
    research.news().unwrap()
}

fn study(engine: &mut Engine, game: &Game, nodes: u64) -> Study {
    match research(engine, Query::Study(WrittenGame::of(game)), nodes) {
        Answer::Study(study) => study,
        other => panic!("{other:?}"),
    }
}

fn review(engine: &mut Engine, game: &Game) -> Vec<Standing> {
    match research(engine, Query::Review(WrittenGame::of(game)), u64::MAX) {
        Answer::Review { standings, done: true } => standings,
        other => panic!("{other:?}"),
    }
}

/// The mover's margin, from the graph of every position that can follow, past any majority.
fn every_position(rules: Rules, start: Position, earlier: &[Position]) -> i8 {
    let (mut margins, mut open, mut queue) = (HashMap::new(), Vec::new(), vec![start]);
    while let Some(position) = queue.pop() {
        if margins.contains_key(&position) {
            continue;
        }
        let (mover, other) = (position.to_move(), position.to_move().opponent());
        let mut lead = position.store(mover) as i8 - position.store(other) as i8;
        let next: Vec<_> = rules.moves(&position).map(|(_, sown)| sown.after).collect();
        if next.is_empty() {
            lead += position.row(mover) as i8 - position.row(other) as i8;
        } else if !earlier.contains(&position) {
            queue.extend(&next);
            open.push((position, next));
        }
        margins.insert(position, lead);
    }
    settle(&mut margins, open, |margin| -margin);
    margins[&start]
}

#[test]
fn agree_with_brute_force_on_small_boards_with_histories() {
    let (mut rng, mut changed_by_history, mut odd) = (Rng::with_seed(15), 0, 0);
    for rules in SOLVED_RULES {
        let mut engine = Engine::default();
        for seeds in [3, 4].repeat(40).into_iter().chain([5, 5]) {
            let game = nearly_repeating(rules, seeds, &mut rng);
            let context = format!("{rules} {} {}", game.start(), game.notation());
            let found = margins(&mut engine, &game);
            for &(house, margin) in &found {
                let after = game.try_move(house).unwrap().after;
                assert_eq!(-every_position(rules, after, game.positions()), margin, "{context}");
                odd += usize::from(margin % 2 != 0);
            }
            let reviewed = review(&mut engine, &game).last().unwrap().margin;
            assert_eq!(reviewed, found.iter().map(|it| it.1).max(), "{context}");
            let afresh = margins(&mut engine, &Game::new(rules, game.position()));
            changed_by_history += usize::from(afresh != found);
        }
    }
    assert!(changed_by_history > 10 && odd > 10, "{changed_by_history} {odd}");
}

/// Moving seeds between the stores moves every margin by as much, and hides the vector's value
/// from the search.
#[test]
fn have_the_signs_of_the_solved_vectors() {
    let (mut engine, mut compared) = (Engine::default(), 0);
    for [rules, position, _, moves] in vectors("solved").into_iter().step_by(3) {
        let position: Position = position.parse().unwrap();
        let (mover, mut stores) = (position.to_move(), position.stores());
        if stores.iter().any(|store| !(5..=22).contains(store)) {
            continue;
        }
        stores[mover.index()] += 2;
        stores[mover.opponent().index()] -= 2;
        let ahead = Position::new(position.houses(), stores, mover).unwrap();
        let found = margins(&mut engine, &Game::new(rules.parse().unwrap(), ahead));
        for ((house, margin), known) in found.into_iter().zip(moves.split(' ')) {
            if !known.ends_with("unknown") {
                let value = Value::of_lead((margin - 4).into());
                assert_eq!(format!("{house}={}", value.name()), known, "{position}");
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn those_that_ship_agree_with_the_book_and_a_sample_is_proved_again() {
    let mut engine = Engine::without_book();
    for rules in SOLVED_RULES {
        let mut lines = book::margins_text(rules).lines();
        assert_eq!(lines.next(), Some(book::MARGINS_VERSION_LINE));
        let rows: Vec<_> = lines.map(|row| book::read_margins_row(rules, row).unwrap()).collect();
        for (game, known) in &rows {
            let values = known.map(|margin| Some(Value::of_lead(margin?.into())));
            assert_eq!(book::look_up(game), Some(values), "{rules} {}", game.notation());
        }
        let (game, known) = &rows[rows.len() / 2];
        let found = margins(&mut engine, game).into_iter().map(|(_, margin)| margin);
        assert!(found.eq(known.iter().flatten().copied()), "{rules} {}", game.notation());
    }
}

#[test]
fn a_review_costs_each_move_as_a_study_does() {
    let mut engine = Engine::default();
    let played = game(Rules::Ayo, "eEfFcFeEd");
    assert_eq!(played.finish().unwrap().ending, Ending::Majority);
    let standings = review(&mut engine, &played);
    let mut before = played.clone();
    for pair in standings.windows(2).rev() {
        let house = before.undo().unwrap();
        let study = study(&mut engine, &before, u64::MAX);
        assert!(study.is_proved());
        assert_eq!(pair[0].margin, study.lines.iter().filter_map(|line| line.margin).max());
        assert_eq!(pair[0].cost(&pair[1]), (study.cost(house).unwrap(), true), "{house}");
    }
}

#[test]
fn one_that_is_not_proved_yet_is_estimated_within_its_value() {
    let (mut engine, start) = (Engine::without_book(), game(Rules::Ayo, "Ca"));
    engine.begin_analysis(&start);
    assert!(engine.prepare(u64::MAX));
    let study = study(&mut engine, &start, 200_000);
    assert!(!study.is_proved() && study.lines.iter().any(|line| line.value.is_some()));
    for line in study.lines {
        assert!(line.value.is_none_or(|value| value == Value::of_lead(line.seeds().into())));
    }
}

#[test]
fn an_estimate_counts_seeds_when_the_end_is_in_sight() {
    let last_move = Game::new(Rules::Oware, "0-0-0-0-1-1-1-1-0-0-0-0-23-21-S".parse().unwrap());
    let answer = answer_by_estimate(&Query::Study(WrittenGame::of(&last_move)));
    let Some(Answer::Study(Study { lines, .. })) = answer else { panic!("{answer:?}") };
    let best = &lines[0];
    assert_eq!((best.foreseen, best.margin, best.seeds()), (Some(Value::Win), None, 4));
}
