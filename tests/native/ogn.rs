//! Aualé's `.ogn` records, into the visitor's games and out again.

use ayo::common::page::{Command, Moment};
use ayo::common::players::Players;
use ayo::common::table::{EarlyEnd, GameRecord};
use ayo::play::extras::games::GamesPage;
use ayo::play::extras::ogn::{self, Date, Record, SaveRecord};
use ayo::rules::{Game, Position, Rules, Side};

use crate::device::Device;
use crate::games::load;
use crate::support::sentences;
use crate::visit::{DAY, Visit};

/// A random game, as Aualé itself writes it.
const RECORD: &str = include_str!("../fixtures/oware-game.ogn");
const MOVES: &str = "FdCcFdAaEdBdDdCcDeEfDdFaCeCdDbFdBeEaBcBfAaDd";

fn said(visit: &Visit) -> String {
    sentences(&match visit.page::<GamesPage>().records.as_ref().unwrap() {
        Ok(kept) => kept.sentences(),
        Err(error) => error.sentences(),
    })
}

fn one(text: &str) -> Record {
    let [record] = ogn::read(text).unwrap().try_into().unwrap();
    record
}

#[test]
fn a_record_is_kept_once_with_its_names_and_saved_as_it_came() {
    let device = Device::default();
    device.ticks.set(21_000 * DAY);
    let mut visit = load(&device, RECORD);
    assert_eq!(said(&visit), "The game between Adé and Bọ́lá is added.");
    let kept = visit.kept_games()[0].clone();
    assert!(kept.is_finished());
    visit.act(SaveRecord(kept.link()));
    assert_eq!(visit.app.downloads.pop().unwrap().text, RECORD);

    assert_eq!(said(&load(&device, RECORD)), "The game between Adé and Bọ́lá is here already.");
    assert_eq!(device.games(), [MOVES]);
}

#[test]
fn a_record_pasted_on_any_page_is_kept_and_offered_for_review() {
    for page in ["", "moves=C", "mode=explore", "mode=games"] {
        let mut visit = Device::default().open(page);
        visit.act(Command::Paste(format!("Here it is:\n{RECORD}\nSent from my phone"), None));
        let kept = visit.page::<GamesPage>().records.clone().unwrap().unwrap();
        visit.act(kept.review().unwrap().command);
        assert!(visit.address().contains(MOVES) && visit.address().contains("mode=review"));
    }
}

#[test]
fn comments_variations_and_the_way_it_was_typed_change_nothing() {
    let aside = " { Bad: f (or e) feeds B. } ( 2. A { a ) b } ( 2. B ) c ) $2 2.";
    for text in [
        RECORD.replacen(" 2.", aside, 1),
        RECORD.replace(". ", "."),
        RECORD.replace('\n', "\r\n"),
        RECORD.replace('\n', "\r"),
        RECORD.replace('\n', " "),
        RECORD.replace('\n', "\n> "),
        RECORD.replace(' ', "\u{a0}"),
        RECORD.replace(" \"", " “").replace("\"]", "”]"),
        format!("\u{feff}{RECORD}"),
    ] {
        assert_eq!(one(&text), one(RECORD), "{text}");
    }
    let bare = RECORD.split_once("\n\n").unwrap().1;
    for text in [&RECORD.to_uppercase(), &RECORD.to_lowercase(), bare] {
        assert_eq!(one(text).game, one(RECORD).game);
    }
}

#[test]
fn a_record_that_plays_on_is_kept_to_our_ending_and_says_so() {
    let (moves, _) = RECORD.trim_end().rsplit_once(char::is_whitespace).unwrap();
    let device = Device::default();
    let visit = load(&device, &format!("{moves} 99. A b *"));
    let note = format!("here the game ends at move {}, so it is kept up to there.", MOVES.len());
    assert!(said(&visit).ends_with(&note), "{}", said(&visit));
    assert_eq!(device.games(), [MOVES]);
}

#[test]
fn a_bad_record_is_refused_with_its_cause_and_nothing_is_kept() {
    let tagged = |rest: &str| format!("[South \"Ada\"]\n{rest}");
    for (text, cause) in [
        (
            tagged("1. A a 2. A"),
            "Move 3, A, is illegal: that house is empty. The record numbers its moves in pairs: look at number 2.",
        ),
        (tagged("1. A a 2. G"), "“G” is not a house"),
        (tagged("1. A { oh"), "“{ oh” is never closed."),
        (tagged("[North \"Bisi\n[Round \"1\"]\n1. A"), "“[North \"Bisi” is never closed."),
        (tagged("[Variant \"Kalah\"] 1. A"), "Its variant is “Kalah”"),
        (tagged("[FEN \"4-4-S\"] 1. A"), "A position has 15 parts"),
        (tagged("*"), "It has no moves."),
        (tagged(&"Aa".repeat(2501)), "more than 5,000 moves"),
        (tagged(&" ".repeat(ogn::MAX_BYTES)), "more than 1 MB"),
        (tagged("1. A *\n").repeat(ogn::MAX_GAMES + 1), "500 games"),
        (format!("{RECORD}{}", tagged("1. A a 2. A")), "Game 2 of that record"),
    ] {
        let device = Device::default();
        let said = said(&load(&device, &text));
        assert!(said.contains(cause), "{said}");
        assert!(device.games().is_empty());
    }
}

#[test]
fn joined_files_give_every_game() {
    let device = Device::default();
    let visit = load(&device, &format!("[South \"Ada\"]\n1. A b\n{RECORD}{RECORD}"));
    assert_eq!(said(&visit), "Games in the record: 3. Added: 2.");
    assert_eq!(device.games(), ["Ab", MOVES]);
}

#[test]
fn a_record_cut_anywhere_is_refused_or_is_the_start_of_the_game() {
    for (end, _) in RECORD.char_indices() {
        for record in ogn::read(&RECORD[..end]).unwrap_or_default() {
            assert!(MOVES.starts_with(&record.game.notation().to_string()));
        }
    }
}

#[test]
fn any_oware_game_is_read_back_as_it_was_written() {
    let mut rng = fastrand::Rng::with_seed(1);
    let set_up = "1-0-2-0-5-0-3-0-0-1-0-4-16-16-S".parse().unwrap();
    let (south, north) = (Side::South, Side::North);
    let ends = [
        EarlyEnd::AgreedDraw,
        EarlyEnd::Resignation { winner: south },
        EarlyEnd::OutOfTime { winner: north },
    ];
    for round in 0..120 {
        let start = [Position::default(), Position::start(north), set_up][round % 3];
        let mut game = Game::new(Rules::Oware, start);
        for _ in 0..round * 2 {
            rng.choice(game.playable()).map(|house| game.play(house));
        }
        let early_end = ends.get(round % 4).copied().filter(|_| game.finish().is_none());
        let players = Players {
            near: north,
            names: [r#"A "B"] \"#.into(), String::new()],
            ..Players::default()
        };
        let record = Record::of(&GameRecord { early_end, ..GameRecord::new(game, players) });
        let text = record.to_string();
        assert_eq!(one(&text), record, "{text}");
        assert!(text.lines().all(|line| line.len() < 80) && text.contains("[South \"?\"]"));
    }
}

#[test]
fn dates_follow_the_visitors_calendar() {
    // Half past one in the morning of 1 March 2028, where it is still 29 February in UTC.
    let (today, hour) = (21_244, DAY / 24);
    let midnight = std::time::Duration::from_millis(22 * hour + hour / 2);
    let moment =
        Moment { date: u64::from(today) * DAY - hour / 2, today, midnight, ..Moment::default() };
    assert_eq!(Date::of(moment.date, moment).to_string(), "2028.03.01");
    assert_eq!(Date::of(moment.date - 2 * hour, moment).to_string(), "2028.02.29");
    let read = Date::read("2026-11-3").unwrap();
    assert_eq!(Date::of(read.time(moment), moment).to_string(), "2026.11.03");
    assert_eq!(["2026.??.??", "2027.02.29", "03.11.2026"].map(Date::read), [None; 3]);
}
