use ayo_night::Tonight;
use std::time::Duration;

use ayo::app::Action;
use ayo::common::links::{NightScreen, Route};
use ayo::common::night::{WallWords, names_error, night_heading};
use ayo::common::saves::{decode, encode};
use ayo::common::table::TableAction;
use ayo::host::night::{Exhibition, NightAction, NightDialog, NightPage, remarks};
use ayo::rules::Side;
use ayo_night::{Boards, MAX_PEOPLE, NameList, Night, NightEvent, NightState, SCREEN, Winner};

use crate::device::Device;
use crate::evenings::{after, happen, hosting, ranking, room, state};
use crate::support::{english, sentences};
use crate::visit::Visit;

#[test]
fn the_winner_stays_and_the_loser_queues() {
    assert_eq!(room(&state("ABCDEF", 2)), "AB CD | EF");
    let state = after("ABCDEF", 2, "result 2 second");
    assert_eq!(room(&state), "AB DE | FC");
    assert_eq!(sentences(&state.news()), "Board 2: D beat C. E, take your seat.");
    assert_eq!(room(&after("AB", 1, "result 1 second")), "BA | ");
}

#[test]
fn after_a_draw_whoever_sat_first_stays_and_their_streak_ends() {
    let mut state = after("ABCDE", 1, "result 1 second, result 1 first, result 1 draw");
    assert_eq!(room(&state), "BE | ACD");
    happen(&mut state, "result 1 first");
    assert_eq!((state.people()[1].record.streak, state.newly_crowned()), (1, None));
}

#[test]
fn three_wins_in_a_row_crown_a_champion_who_then_queues() {
    let state = after("ABCDEF", 1, "result 1 first, result 1 first, result 1 first");
    assert_eq!(room(&state), "EF | BCDA");
    assert_eq!(state.newly_crowned(), Some(0));
    assert_eq!(sentences(&state.news()), "Board 1: A beat D. Board 1: E and F, take your seats.");
}

#[test]
fn people_join_leave_and_skip() {
    for (events, expected) in [
        ("join G", "AB CD | EFG"),
        ("leave 0", "BE CD | F"),
        ("leave 4, return 4", "AB CD | FE"),
        ("skip 4", "AB CD | FE"),
        ("skip 3", "AB CE | FD"),
        ("leave 4, leave 5, leave 0", "-- CD | B"),
        ("leave 4, leave 5, leave 0, leave 2", "-- DB | "),
        ("boards 1 0", "AB | CDEF"),
        ("boards 3 1", "EF AB CD -- | "),
    ] {
        assert_eq!(room(&after("ABCDEF", 2, events)), expected, "{events}");
    }
}

#[test]
fn what_cannot_happen_changes_nothing() {
    let before = state("ABC", 2);
    for line in [
        "result 2 first",
        "result 99 draw",
        "leave 3",
        "return 0",
        "skip 2",
        "correct 0 draw",
        "boards 0 0",
        "boards 12 1",
        "undo",
        "resume",
        "phones 2 2",
        "phones 0 2",
        "knockout 3",
        "knockout 4",
        "final-on-screen 1",
        "rename 0 ",
        "join two\nlines",
    ] {
        let mut state = before.clone();
        assert_eq!(state.record(NightEvent::read(line).unwrap()), None, "{line}");
        assert_eq!(state, before);
    }
}

#[test]
fn standings_rank_by_crowns_then_wins_then_fewest_games() {
    // A wins three in a row. C wins four, in two runs.
    let crown = "result 1 first, result 1 first, result 1 first";
    let runs = "result 2 first, result 2 first, result 2 draw, result 2 first, result 2 first";
    assert_eq!(ranking(&after("ABCD", 2, &format!("{crown}, {runs}"))), "1A 2C 3B 4D");
    assert_eq!(
        ranking(&after("ABCDEF", 1, "result 1 first, result 1 second, leave 5")),
        "1C 2A 3D 3E 5B"
    );
}

#[test]
fn someone_who_has_only_drawn_ranks_above_someone_who_has_not_played() {
    assert_eq!(ranking(&after("ABCDE", 1, "result 1 draw")), "1A 1B 3C 3D 3E");
}

#[test]
fn undo_restores_the_seats_and_keeps_later_arrivals() {
    let mut state = after("ABCD", 1, "result 1 first, correct 0 draw, join E, leave 3, undo");
    assert_eq!(room(&state), "AB | CE");
    assert_eq!(
        sentences(&state.news()),
        "Board 1: taken back that A drew with B. B, take your seat."
    );
    assert_eq!(state.record(NightEvent::Undo), None);
}

#[test]
fn undo_moves_nobody_once_one_of_the_pair_has_gone_elsewhere() {
    for (events, expected) in [("leave 1", "AE CD | "), ("leave 2", "AE DB | ")] {
        let state = after("ABCDE", 2, &format!("result 1 first, {events}, undo"));
        assert_eq!((room(&state).as_str(), state.games()), (expected, &[][..]));
    }
}

#[test]
fn undo_changes_its_own_board_alone_and_the_screens_game_goes_on() {
    for absence in [NightEvent::Leave, NightEvent::Skip] {
        let mut visit = hosting(&after("ABCDEFGHIJKL", 3, "boards 3 1, result 1 first"));
        let at_the_screen = visit.page::<NightPage>().night.state.pair(SCREEN).unwrap()[0];
        visit.act(NightAction::Record(absence(at_the_screen)));
        visit.act(NightAction::PlayOnScreen { starter: Side::South });
        visit.act(TableAction::Key(2));
        assert!(room(&visit.page::<NightPage>().night.state).starts_with("HJ AI CD EF | KLB"));
        visit.act(NightAction::Record(NightEvent::Undo));
        assert!(room(&visit.page::<NightPage>().night.state).starts_with("HJ AB CD EF | IKL"));
        assert_eq!(visit.table().game().notation().to_string(), "C");
    }
}

#[test]
fn whoever_gets_a_freed_seat_is_called_to_it() {
    for (events, news) in [
        ("leave 0", "Board 1: A has left. E, take your seat."),
        ("result 1 first, skip 3", "Board 2: D skips a turn. F, take your seat."),
        ("remove 0", "Board 1: E, take your seat."),
        (
            "result 1 first, boards 3 0",
            "Board 1: A beat B. E, take your seat. Board 3: F and B, take your seats.",
        ),
        ("result 1 first, leave 5", "Board 1: A beat B. E, take your seat."),
    ] {
        assert_eq!(sentences(&after("ABCDEF", 2, events).news()), news);
    }
}

#[test]
fn a_pair_on_phones_plays_one_game_at_a_board_of_its_own() {
    let mut state = after("ABCDEF", 1, "phones 5 3");
    assert_eq!(Vec::from_iter(state.occupied()), [(1, [0, 1]), (13, [5, 3])]);
    assert_eq!(sentences(&state.calls(None)), "On phones: F and D, take your seats.");
    assert_eq!(state.calls(Some(state.called()[0].0)), []);
    happen(&mut state, "result 13 second");
    assert_eq!((room(&state).as_str(), state.pair(13)), ("AB | DCEF", None));
    assert_eq!(ranking(&state), "1D 2A 2B 2C 2E 6F");
    happen(&mut state, "undo");
    assert_eq!((room(&state).as_str(), state.pair(13)), ("AB | CE", Some([5, 3])));
    happen(&mut state, "skip 5, phones 2 4, boards 1 0, leave 2");
    assert_eq!((room(&state).as_str(), state.occupied().count()), ("AB | EDF", 1));
}

#[test]
fn boards_are_suggested_from_the_number_of_people() {
    let suggested = |people| Boards { wooden: 1, screen: false }.suggested(people).wooden;
    assert_eq!([0, 2, 5, 6, 12, 24, 500].map(suggested), [1, 1, 1, 2, 3, 6, 12]);
    assert_eq!(
        Boards { wooden: 0, screen: true }.suggested(24),
        Boards { wooden: 5, screen: true }
    );
}

#[test]
fn a_beginners_first_game_is_against_another_beginner() {
    // The small letters are new to the game.
    let mut state = NightState::default();
    "AbCDeFgH".chars().for_each(|letter| happen(&mut state, &format!("join {letter}")));
    happen(&mut state, "newcomer 1 1, newcomer 4 1, newcomer 6 1, boards 2 0, beginners 1, start");
    assert_eq!(room(&state), "be AC | DFgH");
    happen(&mut state, "result 2 first, result 2 second, result 2 first");
    assert_eq!(room(&state), "be DH | gCAF");
    happen(&mut state, "result 1 first");
    assert_eq!(state.pair(1), Some([1, 6]));
}

#[test]
fn the_beginners_board_is_lent_when_they_have_no_use_for_it() {
    let alone = after("aBCD", 1, "newcomer 0 1, beginners 1, boards 2 0");
    assert_eq!(room(&alone), "aB CD | ");
    let played = after("abCDEF", 2, "newcomer 0 1, newcomer 1 1, beginners 1, result 1 first");
    assert_eq!(room(&played), "aE CD | Fb");
}

#[test]
fn a_person_is_renamed_or_removed_and_the_others_stay_as_they_were() {
    let mut state = after("ABCD", 1, "result 1 second");
    let rename = NightEvent::Rename(1, state.free_name("  Bọ́lá   Adé ", Some(1)).unwrap());
    assert_eq!(rename.to_string(), "rename 1 Bọ́lá Adé");
    assert!(
        english(&names_error(&state.free_name("c", Some(1)).unwrap_err()))
            .starts_with("Someone else")
    );
    assert!(state.free_name(" ", Some(1)).is_err() && state.free_name("b", Some(1)).is_ok());
    happen(&mut state, "rename 1 Z, remove 0");
    assert_eq!((room(&state), ranking(&state)), ("ZC | D".into(), "1Z 2C 2D".into()));
    assert_eq!(sentences(&state.news()), "Board 1: Z beat …. C, take your seat.");
    assert_eq!(state.record(NightEvent::Return(0)), None);
}

#[test]
fn names_that_run_from_right_to_left_are_isolated_in_words_and_not_in_the_csv() {
    let state = after("", 1, "join سارة, join דוד, result 1 first");
    let news = "\u{2068}سارة\u{2069} beat \u{2068}דוד\u{2069}.";
    assert_eq!(sentences(&state.news()), format!("Board 1: {news}"));
    let repeated = remarks(&NameList::read("سارة\nדוד", state.people()).unwrap());
    assert!(sentences(&repeated).contains(&news.replace(" beat", ",")));
    assert!(state.csv().ends_with("1,\"سارة\",0,1,0,0,1\r\n2,\"דוד\",0,0,0,1,1\r\n"));
}

#[test]
fn a_correction_changes_the_standings_and_no_seat() {
    let mut state =
        after("ABCDEF", 1, "result 1 first, result 1 first, result 1 first, correct 0 second");
    assert_eq!(room(&state), "EF | BCDA");
    assert_eq!(state.people()[0].record.crowns, 0);
    assert_eq!(ranking(&state), "1A 2B 3E 3F 5C 5D");
    happen(&mut state, "correct 0 first");
    assert_eq!(state.people()[0].record.crowns, 1);
}

#[test]
fn the_csv_keeps_every_name_as_text() {
    let state = after("", 1, "join =1+1, join Ọlá \"Ace\"; Jr, join @a, join 007, result 1 first");
    assert_eq!(
        state.csv(),
        "\u{feff}Rank,Name,Crowns,Wins,Draws,Losses,Games\r\n1,\"'=1+1\",0,1,0,0,1\r\n2,\"'@a\",0,0,0,0,0\r\n\
         2,\"'007\",0,0,0,0,0\r\n4,\"Ọlá \"\"Ace\"\"; Jr\",0,0,0,1,1\r\n"
    );
}

const SAVE: &str = include_str!("../fixtures/night-v1.json");

#[test]
fn the_night_of_version_1_opens_and_a_damaged_one_does_not() {
    let night = decode::<Tonight>(SAVE).unwrap().night;
    assert_eq!(room(&night.state), "AdaBọ́lá DayoChidi O. | EfeFemi");
    assert_eq!(ranking(&night.state), "1Chidi O. 2Femi 3Ada 3Bọ́lá 3Efe 6Dayo");
    assert_eq!(
        (english(&night_heading(&night.title)).as_str(), night.reminder),
        ("Ayò at the library", true)
    );
    assert_eq!(night.screen_game().unwrap().game.notation().to_string(), "C");
    assert_eq!(decode(&encode(&Tonight::from(night.clone()))), Some(Tonight::from(night)));
    for (good, bad) in [
        ("leave 4", "leave 40"),
        ("\"start\",", ""),
        ("draw", "drawn"),
        ("\"version\":1", "\"version\":3"),
    ] {
        assert_eq!(decode::<Tonight>(&SAVE.replacen(good, bad, 1)), None, "{bad}");
    }
}

fn the_fixtures_night() -> Visit {
    Device::holding(&[("ayo.night", SAVE)]).open("mode=Night&speed=instant")
}

#[test]
fn the_game_on_the_screen_gives_its_result_and_undo_brings_it_back() {
    let mut visit = the_fixtures_night();
    visit.act(NightAction::PlayOnScreen { starter: Side::North });
    while visit.page::<NightPage>().screen_result().is_none() {
        visit.act(TableAction::Key(visit.table().game().playable()[0].column()));
    }
    let (game, result) =
        (visit.table().game().clone(), visit.page::<NightPage>().screen_result().unwrap());
    visit.act(result.clone());
    visit.act(result);
    let night = &visit.page::<NightPage>().night;
    let [_, _, played] = night.state.games() else { panic!("a stale result was entered") };
    let status =
        played.winner.order(played.pair).map_or("draw", |[winner, _]| Side::BOTH[winner].name());
    assert_eq!((played.board, status), (SCREEN, game.status()));
    assert_eq!((visit.route(), night.screen_game()), (Route::Night(NightScreen::Boards), None));
    visit.act(NightAction::Undo);
    assert_eq!(visit.page::<NightPage>().night.screen_game().unwrap().game, game);
}

#[test]
fn two_tabs_keep_one_night_and_a_result_for_a_pair_that_has_moved_is_dropped() {
    let mut first = the_fixtures_night();
    let mut second = first.device.open("mode=night");
    let sitting = first.page::<NightPage>().night.state.sitting(1).unwrap();
    second.act(NightAction::Open(NightDialog::Result(1)));
    first.act(NightAction::Finish { board: 1, sitting, winner: Winner::Second });
    second.act(NightAction::Finish { board: 1, sitting, winner: Winner::First });
    second.act(NightAction::SetTitle("Club night".into()));
    first.act(Action::CatchUp);
    let night = &first.page::<NightPage>().night;
    assert_eq!((night.title.as_str(), night.state.games().len()), ("Club night", 3));
    assert_eq!(night.state.games()[2].winner, Winner::Second);
}

#[test]
fn the_address_says_night_only_during_one() {
    let mut visit = the_fixtures_night();
    assert_eq!(visit.address(), "speed=instant&mode=night");
    visit.press("Home");
    assert_eq!(visit.address(), "speed=instant");
}

#[test]
fn the_largest_night_survives_a_save() {
    let mut state = state(&"n".repeat(MAX_PEOPLE), 12);
    assert_eq!(state.record(NightEvent::Join("One more".into())), None);
    for game in 0..1000 {
        let winner = if game % 5 == 0 { Winner::Second } else { Winner::First };
        state.record(NightEvent::Result { board: 1 + game % 12, winner }).unwrap();
    }
    let night = Night::of_names(1, state);
    assert_eq!(decode(&encode(&Tonight::from(night.clone()))), Some(Tonight::from(night)));
}

#[test]
fn the_computer_plays_itself_game_after_game() {
    let (mut exhibition, mut finished) = (Exhibition::new(Default::default(), Duration::ZERO), 0);
    for chance in 0..20_000 {
        let (due, over) = (exhibition.due(), exhibition.table().game().finish().is_some());
        exhibition.step(due, chance);
        assert!(exhibition.due() > due);
        finished += u32::from(over && exhibition.table().game().moves().is_empty());
    }
    assert!(finished > 2);
}
