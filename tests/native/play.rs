//! Whole games, from the fists to the result, and all that can cut into a move.

use ayo::app::Press;
use ayo::common::guess::{Fist, Guess, GuessAction};
use ayo::common::links::Route;
use ayo::common::page::{Command, Dialog, Setting};
use ayo::common::players::Seat;
use ayo::common::table::TableAction;
use ayo::engine::Level;
use ayo::play::game::GamePage;
use ayo::play::new_game::NewGameAction;
use ayo::rules::{Position, Rules, Side};

use crate::support::{english, house, sentences, vectors};
use crate::visit::{Deed, Visit, open, shown};

#[test]
fn a_right_guess_starts_and_a_wrong_one_does_not() {
    for (query, right, starter) in [
        ("", true, Side::South),
        ("", false, Side::North),
        ("side=north", true, Side::North),
        ("side=north", false, Side::South),
    ] {
        let mut visit = open(query);
        visit.act(Command::new_game(None));
        visit.act(NewGameAction::Start);
        assert_eq!(visit.route(), Route::Home);
        let Guess::Hidden { seed, .. } = visit.new_game().guess else { panic!() };
        let guess = if right == (seed == Fist::Left) { Fist::Left } else { Fist::Right };
        for action in [GuessAction::Pick(guess), GuessAction::HideByChance] {
            visit.act(NewGameAction::Guess(action));
        }
        visit.act(NewGameAction::Start);
        assert_eq!(visit.table().turn(), Some(starter));
    }
}

#[test]
fn each_rule_set_is_played_to_each_of_its_endings() {
    let games = vectors::<5>("games");
    let reasons = [
        ("majority", ["half"; 2]),
        ("repetition", ["come round again"; 2]),
        ("no-move", ["no move", "endless"]),
    ];
    for (rules, (ending, reason)) in
        Rules::ALL.into_iter().flat_map(|it| reasons.map(|why| (it, why)))
    {
        let fitting = games.iter().filter(|row| row[0] == rules.name() && row[4] == ending);
        let [_, moves, last, result, _] = *fitting.min_by_key(|row| row[1].len()).unwrap();
        let mut visit = open(&format!("rules={rules}&speed=instant&opponent=friend"));
        visit.act(Command::new_game(None));
        visit.start(moves.starts_with(char::is_uppercase));
        moves.chars().for_each(|letter| _ = visit.keys(&letter.to_string()));

        let table = visit.table();
        assert_eq!((shown(table).to_string().as_str(), table.scene().status), (last, result));
        let said = sentences(&table.verdict().unwrap().reasons);
        assert!(reason.iter().any(|words| said.contains(words)), "{said}");
        visit.press("Rematch");
        assert_eq!(visit.app.dialog(), Some(&Dialog::Guess));
    }
}

#[test]
fn each_lower_level_plays_a_game_to_its_end() {
    for level in &Level::ALL[..5] {
        let mut visit = Visit::to(&format!("moves=&side=north&opponent={level}&speed=instant"));
        visit.act(Setting::Warnings(false));
        while let Some(house) = visit.table().game().playable().first() {
            visit.tap(house.letter());
        }
        let headline = english(&visit.table().verdict().unwrap().headline);
        assert!(["The computer wins", "You win", "A draw"].contains(&headline.as_str()));
    }
}

#[test]
fn a_win_offers_the_next_level_and_a_loss_the_review() {
    for (query, steps) in [
        ("side=north&opponent=beginner", "Next: Casual, Rematch, Review"),
        ("side=north&opponent=perfect", "Rematch, Review"),
        ("opponent=beginner", "Review, Play again"),
        ("opponent=friend", "Rematch, Review"),
    ] {
        let visit = open(&format!("moves=eEfFcFeEd&{query}"));
        let labels = visit
            .page::<GamePage>()
            .next_steps(&visit.app.cx)
            .into_iter()
            .map(|step| english(&step.label));
        assert_eq!(labels.collect::<Vec<_>>().join(", "), steps);
    }
}

#[test]
fn whatever_cuts_into_a_move_no_stale_reply_is_played() {
    fn new_game(visit: &mut Visit) {
        visit.act(Command::new_game(None));
        visit.change_setup(|setup| setup.players.opponent = Seat::Here);
        visit.start(false);
    }
    fn another_page(visit: &mut Visit) {
        visit.act(Command::Open(Route::Home));
        visit.act(Command::Open(Route::Tutorial(None)));
        visit.back();
        visit.act(Command::Open(Route::Continue));
    }
    // Each leaves this side to move at the start, or else C and one answer to it.
    let interruptions: [(Deed, Option<Side>); 6] = [
        (|visit| visit.act(TableAction::Undo), Some(Side::South)),
        (
            |visit| [TableAction::Undo, TableAction::Redo].into_iter().for_each(|it| visit.act(it)),
            None,
        ),
        (new_game, Some(Side::North)),
        (another_page, None),
        (|visit| (visit.back(), visit.act(Command::Open(Route::Continue))).1, None),
        (Visit::reload, None),
    ];
    for ((interrupt, starter), skips) in
        interruptions.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let mut visit = open("opponent=casual&speed=slow");
        visit.play();
        visit.act(TableAction::Tap(house('C')));
        if skips {
            visit.act(TableAction::Skip);
        }
        assert_eq!(visit.table().scene().status, if skips { "thinking" } else { "sowing" });
        let late = visit.reply().unwrap();
        interrupt(&mut visit);
        visit.ask(late);

        let (game, position) = (visit.table().game().clone(), shown(visit.table()));
        assert_eq!(position, starter.map_or(game.position(), Position::start));
        assert_eq!(game.moves().len(), if starter.is_some() { 0 } else { 2 });
        let Route::Game(link) = visit.route() else { panic!() };
        assert_eq!(visit.app.cx.saves.game(link.id().unwrap()).latest().unwrap().record.game, game);
    }
}

#[test]
fn a_keyboard_with_no_latin_letters_goes_by_place_and_a_latin_one_by_letter() {
    for (key, code, moves) in [
        ("с", "KeyC", "C"),
        ("ؤ", "KeyC", "C"),
        ("a", "KeyQ", "A"),
        ("q", "KeyA", ""),
        ("ẹ", "KeyC", ""),
    ] {
        let mut visit = open("moves=");
        visit
            .app
            .key_action(&Press::new(key, code, false))
            .into_iter()
            .for_each(|it| visit.act(it));
        assert_eq!(visit.moves(), moves, "{key}");
    }
}
