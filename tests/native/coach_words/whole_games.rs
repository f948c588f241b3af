//! Whole games in every rule set, as the review shows them. A claim about who can win is checked by
//! playing the game out.

use ayo::engine::{Engine, SLICE, Value};
use ayo::learn::assessment::Mark;
use ayo::learn::review::{ReviewAction, ReviewPage};
use ayo::rules::{Game, Rules, Side};

use super::reader::{Reader, place, result_of};
use super::stages;
use crate::visit::{Visit, open};

/// Oware's top level has no end to its search, so it is held to this many moves ahead.
const OWARE_DEPTH: u8 = 8;

/// For the player to move, with the top level on both sides.
fn played_out(engine: &mut Engine, game: &Game) -> Value {
    let (mover, mut game) = (game.position().to_move(), game.clone());
    while engine.begin_to_depth(&game, OWARE_DEPTH, 0).is_ok() {
        let choice = std::iter::repeat_with(|| engine.work(SLICE)).flatten().next().unwrap();
        game.play(choice.house).unwrap();
    }
    let store = |side| i32::from(game.position().store(side));
    Value::of_lead(store(mover) - store(mover.opponent()))
}

/// The shortest of a few seeded games, because each move takes a study.
fn whole_game(rules: Rules, first_seed: u64) -> Game {
    let finished = |seed| {
        let mut game = stages(rules, seed).pop()?;
        let last = game.playable().into_iter().find(|&it| result_of(&game, it).is_some())?;
        game.play(last).ok().map(|_| game)
    };
    (first_seed..first_seed + 10).filter_map(finished).min_by_key(|it| it.moves().len()).unwrap()
}

/// Checks the move that is on show, and returns its mark.
fn check_move(visit: &mut Visit, reader: &mut Reader) -> Mark {
    let (after, panel) = (visit.table().game().clone(), visit.panel());
    let mut before = after.clone();
    let house = before.undo().unwrap();
    let study = visit.app.cx.analyses.finished(&before).unwrap().clone();
    let assessed = visit.page::<ReviewPage>().assessment.moves[before.moves().len()];
    let (mark, line) = (assessed.mark(), study.line(house).unwrap());
    let context = format!("{}: {mark:?}, {} {}", place(&after), panel.headline, panel.remark);
    reader.check_all(&before, &study);

    let engine = visit.worker.as_mut().unwrap();
    let is_solved = before.rules().is_solved();
    let claims_result = panel.remark.contains("from here");
    let reached = (is_solved || line.value.is_some() || claims_result)
        .then(|| played_out(engine, &after).reversed());
    assert!(line.value.is_none() || line.value == reached, "{context}");
    assert!(reached != Some(Value::Win) || mark < Mark::Blunder, "{context}");
    if result_of(&before, house) == Some(Value::Win) || before.playable().len() == 1 {
        assert_eq!(mark, Mark::Good, "{context}");
    }
    if study.is_proved() {
        assert_eq!(mark > Mark::Good, study.is_worse(line), "{context}");
    }
    if let Some(value) = study.value() {
        assert_eq!(played_out(engine, &before), value, "{context}");
        assert!(!is_solved || assessed.changes_result == (Some(value) > reached), "{context}");
    }
    let lost = if house.owner() == Side::South { "The computer" } else { "You" };
    match reached {
        _ if after.finish().is_some() => assert_eq!(panel.remark, "", "{context}"),
        _ if !claims_result => {}
        Some(Value::Loss) => assert_eq!(panel.remark, format!("{lost} can win from here.")),
        _ => assert!(reached == Some(Value::Draw) && panel.remark.contains("draw"), "{context}"),
    }
    assert!(!panel.remark.contains(|it: char| it.is_ascii_digit()), "{context}");
    mark
}

fn check_games(rules: Rules, games: u64) -> Reader {
    let (mut reader, mut marks, mut worker) = (Reader::new(), Vec::new(), None);
    for seed in 0..games {
        let game = whole_game(rules, 1000 + 10 * seed);
        let moves = game.notation();
        let mut visit = open(&format!("mode=review&rules={rules}&moves={moves}&opponent=casual"));
        visit.worker = worker.or(visit.worker);
        for at in (1..=game.moves().len()).rev() {
            visit.ask(ReviewAction::Seek(at));
            marks.push(check_move(&mut visit, &mut reader));
        }
        worker = visit.worker;
    }
    assert!([Mark::Good, Mark::Blunder].iter().all(|mark| marks.contains(mark)), "{marks:?}");
    reader
}

#[test]
fn every_mark_and_claim_holds_in_ayo() {
    check_games(Rules::Ayo, 4);
}

#[test]
fn every_mark_and_claim_holds_in_ayoayo() {
    check_games(Rules::Ayoayo, 3);
}

#[test]
fn every_mark_and_claim_holds_in_oware() {
    check_games(Rules::Oware, 1);
}

#[test]
fn every_mark_and_claim_holds_in_jerin() {
    let reader = check_games(Rules::Jerin, 2);
    assert!(reader.shapes.contains_key("gives, and captures: true"), "{:#?}", reader.shapes);
}
