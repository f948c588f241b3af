//! The last games, the knockout and the story.

use ayo::common::night::{ShownNight, WallWords, newsletter, story_of};
use ayo::common::saves::decode;
use ayo_night::{NightEvent, NightPhase, NightState, SCREEN, Tonight};

use crate::evenings::{after, happen, ranking, room};
use crate::support::{english, sentences};

/// Each round's ties, with `?` for a player who is not known yet.
fn bracket(state: &NightState) -> String {
    let name = |person: Option<usize>| person.map_or("?", |person| state.name(person));
    let rounds = state.bracket().iter().map(|round| {
        Vec::from_iter(round.iter().map(|tie| tie.players.map(name).concat())).join(" ")
    });
    Vec::from_iter(rounds).join(" > ")
}

fn champions(state: &NightState) -> String {
    state.champions().into_iter().map(|person| state.name(person)).collect()
}

#[test]
fn after_last_games_no_more_begin_until_the_host_goes_back_on_it() {
    let mut state = after("ABCDEF", 2, "last-games, result 1 second, join G");
    assert_eq!(room(&state), "-- CD | BEFAG");
    happen(&mut state, "undo");
    assert_eq!(room(&state), "AB CD | EFG");
    happen(&mut state, "result 1 second, resume");
    assert_eq!(room(&state), "BE CD | FGA");
}

#[test]
fn a_knockout_of_eight_is_seeded_and_takes_the_boards_as_they_come_free() {
    let mut state = after("ABCDEFGHI", 2, "knockout 8");
    assert_eq!(bracket(&state), "AH DE BG CF > ?? ?? > ??");
    assert!(room(&state).starts_with("AH DE |"));
    happen(&mut state, "result 2 second, result 1 first");
    assert!(room(&state).starts_with("CF BG |"));
    happen(&mut state, "result 1 second, result 2 first, result 1 second, result 2 first");
    assert_eq!(bracket(&state), "AH DE BG CF > AE BF > EB");
    happen(&mut state, "result 1 second");
    assert_eq!(ranking(&state), "1B 2E 3A 3F 5C 5D 5G 5H 9I");
    assert_eq!((champions(&state).as_str(), state.people()[1].record.crowns), ("B", 0));
}

#[test]
fn the_knockout_is_for_the_best_who_are_still_here() {
    let state = after("ABCDEF", 3, "result 1 second, result 2 second, leave 1, knockout 2");
    assert_eq!(bracket(&state), "DE");
    assert!(!state.can_undo() && state.can_resume());
}

#[test]
fn a_drawn_tie_is_played_again_as_a_new_sitting() {
    let state = after("ABCD", 2, "knockout 4, result 2 draw");
    assert_eq!(room(&state), "AD BC | ");
    assert_ne!(state.sitting(2), Some(state.games()[0].sitting));
    assert_eq!(sentences(&state.news()), "Board 2: B drew with C. B and C, take your seats.");
}

#[test]
fn a_leaver_forfeits_and_can_come_back_until_the_next_result() {
    let mut state = after("ABCD", 2, "knockout 4, leave 0");
    assert_eq!(bracket(&state), "AD BC > D?");
    happen(&mut state, "return 0");
    assert_eq!((bracket(&state).as_str(), state.pair(1)), ("AD BC > ??", Some([0, 3])));
    happen(&mut state, "leave 0, result 2 first, return 0, leave 1, leave 3");
    assert_eq!((bracket(&state).as_str(), champions(&state).as_str()), ("AD BC > DB", "D"));
}

#[test]
fn the_final_moves_to_the_screen_and_a_wrong_result_is_put_right() {
    let mut state = after("ABCD", 2, "knockout 4, result 1 first, result 2 first");
    happen(&mut state, "final-on-screen 1, correct 0 second");
    assert_eq!(Vec::from_iter(state.occupied()), [(SCREEN, [3, 1])]);
    happen(&mut state, "undo");
    assert_eq!(Vec::from_iter(state.occupied()), [(2, [1, 2])]);
    happen(&mut state, "result 2 second, result 0 second");
    assert_eq!((champions(&state).as_str(), state.can_correct(0)), ("C", false));
}

#[test]
fn after_the_end_only_the_record_can_change() {
    let mut state = after("ABCD", 1, "result 1 first, end, correct 0 second, rename 1 Z");
    assert_eq!((champions(&state).as_str(), state.occupied().count()), ("Z", 0));
    for line in ["join E", "undo", "leave 0", "knockout 2", "end"] {
        assert_eq!(state.record(NightEvent::read(line).unwrap()), None, "{line}");
    }
    happen(&mut state, "resume");
    assert_eq!(state.phase(), NightPhase::LastGames);
}

#[test]
fn the_newsletter_tells_the_story() {
    let mut night = decode::<Tonight>(include_str!("../fixtures/night-v2.json")).unwrap().night;
    assert!(night.is_playing());
    for line in ["result 0 second", "end"] {
        assert!(night.record(NightEvent::read(line).unwrap()));
    }
    assert_eq!(
        sentences(&newsletter(&ShownNight::of(&night), Some("1 May 2026".into()))),
        "Ayò at the library, 1 May 2026. 6 people played 4 games of Ayo. \
         Chidi is our champion, after beating Ada in the final. \
         Ada and Chidi played the most games: 2 each. \
         Chidi had the longest run, of 2 wins in a row. \
         Our best newcomer was Femi. Thank you to everyone who came."
    );
}

#[test]
fn a_run_goes_on_past_a_crown_and_those_who_are_level_share_an_honour() {
    let story =
        story_of(&after("AB", 1, &(["result 1 first"; 3].join(", ") + ", result 1 second")));
    let told =
        story.honours.iter().map(|it| [&it.title, &it.names, &it.feat].map(english).join("/"));
    assert_eq!(
        Vec::from_iter(told),
        ["Most games/A and B/4 games", "Longest run/A/4 wins in a row"]
    );
    assert_eq!(english(&story.champion.unwrap().feat), "4 wins and 1 crown");
    let level =
        after("ABCDEFGH", 4, "result 1 first, result 2 first, result 3 first, result 4 first");
    assert_eq!(english(&story_of(&level).champion.unwrap().names), "A, C and 2 others");
    assert_eq!(story_of(&after("AB", 1, "result 1 draw")).champion, None);
}
