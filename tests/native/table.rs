use std::time::Duration;

use ayo::common::how_to_play::Topic;
use ayo::common::players::Players;
use ayo::common::settings::Speed;
use ayo::common::table::{Beat, Clock, Table, TableAction};
use ayo::rules::{Game, Rules, Side, Step};

use crate::support::{english, game, house, sentences, vectors};
use crate::visit::shown;

pub fn at(now: Duration) -> Clock {
    Clock { now, speed: Speed::Normal }
}

pub fn table_at(rules: Rules, position: &str) -> Table {
    Table::new(Game::new(rules, position.parse().unwrap()), Players::default())
}

fn opening() -> Table {
    let mut table = Table::new(game(Rules::Ayo, ""), Players::default());
    table.apply(TableAction::Tap(house('C')), at(Duration::ZERO));
    table
}

/// Fires each timer on time, calls `see` on every beat, and returns when the move ended.
pub fn watch(table: &mut Table, mut see: impl FnMut(&Table)) -> Duration {
    let mut now = Duration::ZERO;
    while let Some(due) = table.playback().map(|playback| playback.due()) {
        see(table);
        now = due;
        table.apply(TableAction::Tick(due), at(due));
    }
    now
}

/// The short line, and the same at length.
pub fn caption(table: &Table) -> [String; 2] {
    let caption = table.caption().unwrap();
    [&caption.text, caption.at_length()].map(english)
}

pub fn spoken(table: &Table) -> String {
    sentences(&table.announcement().unwrap().1)
}

#[test]
fn the_opening_is_shown_drop_by_drop_and_explained() {
    let (mut table, mut drops, mut captions) = (opening(), String::new(), Vec::new());
    watch(&mut table, |table| {
        assert_eq!((table.scene().status, table.turn()), ("sowing", Some(Side::South)));
        if let Beat::Drop(house) = table.playback().unwrap().beat() {
            drops.push(house.letter());
        }
        assert_eq!(english(&table.headline()), "South is sowing");
        captions.push(caption(table));
    });
    captions.dedup();
    assert_eq!(drops, "DEFabcdefABCDEFabcdefABCDE");
    assert_eq!(captions.len(), 6);
    assert_eq!(
        captions[1],
        ["Scoop 5 and sow on", "Last seed among others in North’s a: scoop all 5 and sow on."]
    );
    assert_eq!(
        captions[5],
        [
            "South captures 7",
            "Last seed in South’s empty E: South captures the 6 opposite, and that seed too."
        ]
    );
    assert_eq!(english(&table.headline()), "North’s turn");
}

#[test]
fn no_move_takes_over_15_seconds_and_each_ends_on_its_result() {
    for [rules, position, letter, ..] in vectors::<6>("moves") {
        let mut table = table_at(rules.parse().unwrap(), position);
        table.apply(TableAction::Tap(letter.parse().unwrap()), at(Duration::ZERO));
        let mut last_seen = table.scene().scatter;
        let lasted = watch(&mut table, |table| last_seen = table.playback().unwrap().scatter());
        assert!(lasted <= Duration::from_secs(15), "{position} {letter}");
        assert_eq!(last_seen, table.scene().scatter);
        assert_eq!(shown(&table), table.game().position());
    }
}

#[test]
fn playing_undoing_and_reloading_give_the_same_seeds() {
    for [rules, moves, ..] in vectors::<5>("games").into_iter().step_by(7) {
        let whole = game(rules.parse().unwrap(), moves);
        let mut table = Table::new(Game::new(whole.rules(), whole.start()), Players::default());
        let mut pictures = vec![table.scene().scatter];
        for &house in whole.moves() {
            table.play(house, Clock { now: Duration::ZERO, speed: Speed::Instant });
            pictures.push(table.scene().scatter);
        }
        let mut reloaded = Table::new(whole, Players::default());
        while let Some(picture) = pictures.pop() {
            assert_eq!(reloaded.scene().scatter, picture);
            reloaded.apply(TableAction::Undo, at(Duration::ZERO));
        }
    }
}

#[test]
fn early_taps_are_ignored_and_later_ones_only_skip() {
    let mut table = opening();
    table.apply(TableAction::Tap(house('a')), at(Duration::from_millis(399)));
    table.apply(TableAction::Key(0), at(Duration::from_millis(399)));
    assert_eq!(table.scene().status, "sowing");
    table.apply(TableAction::Tap(house('a')), at(Duration::from_millis(400)));
    table.apply(TableAction::Tap(house('a')), at(Duration::from_millis(500)));
    assert_eq!((table.scene().status, table.game().moves().len()), ("playing", 1));
}

#[test]
fn a_hidden_tab_catches_up_and_a_stale_timer_does_nothing() {
    let mut table = opening();
    let (before, due) = (table.clone(), table.playback().unwrap().due());
    table.apply(TableAction::Tick(due - Duration::from_millis(1)), at(due));
    assert_eq!(table, before);
    table.apply(TableAction::Tick(due), at(Duration::from_millis(300_000)));
    assert_eq!(table.scene().status, "playing");
}

#[test]
fn a_new_move_forgets_redo_but_the_same_move_keeps_it() {
    let mut table = Table::new(game(Rules::Ayo, "eEfF"), Players::default());
    table.go_to(1);
    table.play(house('E'), at(Duration::ZERO));
    assert_eq!(table.undone().collect::<Vec<_>>(), [house('f'), house('F')]);
    table.go_to(0);
    table.play(house('a'), at(Duration::ZERO));
    assert!(!table.can_redo());
}

#[test]
fn each_refusal_says_why() {
    for (rules, position, letter, cause) in [
        (Rules::Ayo, "3-2-1-3-1-0-1-0-1-0-1-2-18-15-S", 'a', "not yours"),
        (Rules::Ayo, "3-2-1-3-1-0-1-0-1-0-1-2-18-15-S", 'F', "is empty"),
        (Rules::Ayo, "3-2-1-3-1-0-1-0-1-0-1-2-18-15-S", 'D', "is endless"),
        (Rules::Ayoayo, "1-2-0-0-0-2-0-0-0-0-0-0-24-19-S", 'B', "must feed"),
    ] {
        let mut table = table_at(rules, position);
        table.apply(TableAction::Tap(house(letter)), at(Duration::ZERO));
        assert!(caption(&table)[0].contains(cause), "{:?}", table.caption());
        assert!(table.game().moves().is_empty());
    }
}

#[test]
fn the_result_waits_for_the_leftovers_and_shows_its_sum() {
    let mut table = table_at(Rules::Ayo, "0-0-0-0-1-0-0-0-0-0-0-0-23-24-S");
    table.play(house('E'), at(Duration::ZERO));
    watch(&mut table, |table| assert_eq!(table.verdict(), None));
    let verdict = table.verdict().unwrap();
    assert_eq!(english(&verdict.headline), "A draw");
    assert!(sentences(&verdict.reasons).starts_with("North’s row is empty"));
    assert_eq!(
        verdict.scores.map(|score| (score.total, score.sum.as_ref().map(english))),
        [(24, Some("23 captured + 1 left over".into())), (24, None)]
    );
}

#[test]
fn a_result_accounts_for_the_seeds_left_on_the_board() {
    let verdict = table_at(Rules::Ayo, "4-4-0-0-0-0-4-4-0-0-0-0-28-4-N").verdict().unwrap();
    assert!(sentences(&verdict.reasons).ends_with("The 16 still on the board cannot change that."));
}

#[test]
fn a_handful_that_goes_round_is_not_said_to_drop_one_in_each_house() {
    for (rules, seeds, one_each) in
        [(Rules::Ayo, 12, true), (Rules::Ayo, 17, false), (Rules::Oware, 12, false)]
    {
        let mut table =
            table_at(rules, &format!("{seeds}-0-0-0-0-0-1-0-0-0-0-0-{}-20-S", 27 - seeds));
        table.play(house('A'), at(Duration::ZERO));
        assert_eq!(caption(&table)[1].contains("one falls in each house"), one_each);
    }
}

#[test]
fn every_refusal_is_a_new_one_even_while_another_house_is_pointed_at() {
    let mut table = table_at(Rules::Ayo, "3-2-1-3-1-0-1-0-1-0-1-2-18-15-S");
    let refusals = [0, 1].map(Duration::from_millis).map(|now| {
        table.apply(TableAction::Point(Some(house('A'))), at(now));
        table.apply(TableAction::Key(5), at(now));
        table.caption().unwrap().refusal.unwrap()
    });
    assert_ne!(refusals[0], refusals[1]);
}

#[test]
fn undo_and_redo_say_what_they_did() {
    let mut table = Table::new(game(Rules::Ayo, "eEfF"), Players::default());
    for (action, words) in [
        (TableAction::Undo, "Took back South’s F. South’s turn."),
        (TableAction::GoTo(0), "Looking back at the start"),
        (TableAction::GoTo(3), "South’s turn."),
        (TableAction::Redo, "Played South’s F again. North’s turn."),
    ] {
        table.apply(action, at(Duration::ZERO));
        assert_eq!(spoken(&table), words);
    }
}

#[test]
fn a_long_name_is_whole_beside_its_row_and_cut_between_words_in_a_sentence() {
    for (names, turn) in [
        (["Mmesomachukwu Okonkwo-Adeyemi", ""], "Mmesomachukwu’s turn"),
        (["Ada Obi", "Ada Obi"], "Ada Obi (South)’s turn"),
        (["Mmesomachukwu Okafor", "Mmesomachukwu Bello"], "Mmesomachukwu Okafor’s turn"),
    ] {
        let players = Players { names: names.map(String::from), ..Players::default() };
        assert!(english(&players.label(Side::South)).starts_with(names[0]));
        assert_eq!(english(&Table::new(game(Rules::Ayo, ""), players).headline()), turn);
    }
}

#[test]
fn the_pictures_of_how_to_play_show_their_rules() {
    for rules in Rules::ALL {
        for topic in Topic::all(rules)
            .filter(|topic| !matches!(topic, Topic::Aim | Topic::LastFour | Topic::End))
        {
            let example = topic.example(rules).unwrap();
            let scoops = example.steps.iter().filter(|step| matches!(step, Step::Scoop { .. }));
            assert_eq!(scoops.count() > 1, topic == Topic::Relay, "{rules} {topic:?}");
            assert_eq!(example.after.stores() != example.before.stores(), topic == Topic::Capture);
        }
    }
}
