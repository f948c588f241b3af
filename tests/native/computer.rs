use std::time::Duration;

use ayo::common::players::{Players, Seat};
use ayo::common::settings::Speed;
use ayo::common::table::{Clock, Reply, Table, TableAction};
use ayo::engine::{Choice, Level, Value};
use ayo::rules::{House, Rules};

use crate::support::{english, game};

const NOW: Clock = Clock { now: Duration::ZERO, speed: Speed::Normal };

fn against(level: Level, moves: &str) -> Table {
    Table::new(game(Rules::Ayo, moves), Players::against(Seat::Computer(level)))
}

fn reply(table: &Table, proved: Option<Value>) -> TableAction {
    let question = table.move_request().unwrap();
    let choice = Choice { house: question.game.playable()[0], proved };
    TableAction::Reply(Reply { request: question, choice, stand_in: None })
}

fn tick(table: &mut Table) {
    let now = table.due().unwrap();
    table.apply(TableAction::Tick(now), Clock { now, ..NOW });
}

fn moves(table: &Table) -> String {
    table.game().notation().to_string()
}

#[test]
fn it_thinks_during_the_sowing_and_plays_after_it() {
    let mut table = against(Level::Beginner, "");
    table.apply(TableAction::Key(2), NOW);
    table.apply(reply(&table, None), NOW);
    while table.scene().status == "sowing" {
        assert_eq!(moves(&table), "C");
        tick(&mut table);
    }
    assert_eq!(table.scene().status, "thinking");
    assert_eq!(
        english(table.caption().unwrap().at_length()),
        "Last seed in your empty E: you capture the 6 opposite, and that seed too."
    );
    tick(&mut table);
    assert_eq!(
        (moves(&table).as_str(), english(&table.headline()).as_str()),
        ("Ca", "The computer is sowing")
    );
}

#[test]
fn the_visitor_cannot_move_for_it() {
    let mut table = against(Level::Beginner, "C");
    table.apply(TableAction::Key(0), NOW);
    table.apply(TableAction::Tap(House::ALL[6]), NOW);
    assert_eq!(moves(&table), "C");
}

#[test]
fn a_stale_reply_is_never_played() {
    let interruptions: [fn(&mut Table); 3] = [
        |table| table.apply(TableAction::Undo, NOW),
        |table| table.seat_opponent(Some(Level::Expert)),
        |table| table.seat_opponent(None),
    ];
    for (interrupt, comes_first) in
        interruptions.into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        let mut table = against(Level::Beginner, "C");
        let late = reply(&table, None);
        if comes_first {
            table.apply(late.clone(), NOW);
        }
        interrupt(&mut table);
        table.apply(late, NOW);
        assert_eq!(table.due(), None);
    }
}

#[test]
fn undo_and_redo_stop_on_the_visitors_turn_and_the_move_list_on_any() {
    let mut table = against(Level::Beginner, "eEfFc");
    for (action, expected) in [
        (TableAction::Undo, "eEf"),
        (TableAction::Undo, "e"),
        (TableAction::Undo, "e"),
        (TableAction::Redo, "eEf"),
        (TableAction::GoTo(4), "eEfF"),
        (TableAction::Redo, "eEfFc"),
    ] {
        table.apply(action, NOW);
        assert_eq!((moves(&table).as_str(), table.move_request()), (expected, None));
    }
}

#[test]
fn the_page_says_whether_a_perfect_move_was_proved() {
    for (proved, words) in [(Some(Value::Loss), "is proved"), (None, "was not proved")] {
        let mut table = against(Level::Perfect, "C");
        table.apply(reply(&table, proved), NOW);
        tick(&mut table);
        assert!(english(&table.remark().unwrap()).contains(words));
    }
}

#[test]
fn it_answers_afresh_a_move_that_is_played_again() {
    let mut table = against(Level::Beginner, "Ca");
    table.apply(TableAction::Undo, NOW);
    table.apply(TableAction::Key(2), NOW);
    assert!(table.move_request().is_some() && !table.can_redo());
}
