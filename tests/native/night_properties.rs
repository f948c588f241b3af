//! What holds through any evening.

use std::collections::BTreeMap;

use ayo::common::night::{WallWords, story_of};
use ayo_night::{Boards, NightEvent, NightPhase, NightState, Winner, is_on_phones};
use proptest::prelude::*;

use crate::evenings::state;
use crate::support::{english, seeded, sentences};

fn any_event() -> impl Strategy<Value = NightEvent> {
    let winner = || prop::sample::select(vec![Winner::First, Winner::Second, Winner::Neither]);
    let (board, person) = (prop::sample::select(vec![0, 1, 1, 2, 2, 3, 13, 14]), || 0..12usize);
    let rarely = [2, 4, 8].map(NightEvent::Knockout).into_iter();
    let rarely = Vec::from_iter(rarely.chain([NightEvent::LastGames, NightEvent::End]));
    prop_oneof![
        30 => (board, winner()).prop_map(|(board, winner)| NightEvent::Result { board, winner }),
        5 => Just(NightEvent::Undo),
        2 => (0..20usize, winner()).prop_map(|(game, winner)| NightEvent::Correct { game, winner }),
        2 => (0..4usize, any::<bool>()).prop_map(|(wooden, screen)| NightEvent::SetBoards(Boards { wooden, screen })),
        3 => "[a-z ]{1,4}".prop_map(NightEvent::Join),
        1 => (person(), "[a-z ]{0,4}").prop_map(|(person, name)| NightEvent::Rename(person, name)),
        1 => person().prop_map(NightEvent::Remove),
        3 => person().prop_map(NightEvent::Leave),
        4 => person().prop_map(NightEvent::Return),
        3 => person().prop_map(NightEvent::Skip),
        5 => (person(), prop::bool::weighted(0.8)).prop_map(|(person, new)| NightEvent::SetNewcomer(person, new)),
        2 => any::<bool>().prop_map(NightEvent::KeepBeginnersBoard),
        5 => [person(), person()].prop_map(NightEvent::SeatOnPhones),
        1 => any::<bool>().prop_map(NightEvent::FinalOnScreen),
        2 => prop::sample::select(rarely),
        2 => Just(NightEvent::Resume),
    ]
}

/// Each event that was taken, with the evening before it and after it.
fn any_evening() -> impl Strategy<Value = Vec<(NightState, NightEvent, NightState)>> {
    prop::collection::vec(any_event(), 80).prop_map(|events| {
        let mut state = state("ABCDEFGHI", 2);
        let step = |event: NightEvent| {
            let before = state.clone();
            let taken = state.record(event.clone());
            assert!(taken.is_some() || state == before, "{event} was refused, and did something");
            taken.map(|()| (before, event, state.clone()))
        };
        events.into_iter().filter_map(step).collect()
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn everyone_is_in_one_place_and_nobody_waits_by_an_idle_board(steps in any_evening()) {
        for (_, _, state) in steps {
            let seated = state.occupied().flat_map(|(_, pair)| pair);
            let mut placed = Vec::from_iter(seated.chain(state.queue().iter().copied()));
            placed.sort_unstable();
            let present = state.players().filter(|(_, it)| it.present).map(|(person, _)| person);
            prop_assert_eq!(placed, Vec::from_iter(present));
            let is_full = state.boards().numbers().all(|board| state.pair(board).is_some());
            match state.phase() {
                NightPhase::WinnerStaysOn => prop_assert!(is_full || state.queue().len() < 2 || state.keeps_beginners_board()),
                NightPhase::Knockout => prop_assert_eq!(state.occupied().next().is_none(), state.final_tie().unwrap().winner.is_some()),
                _ => {}
            }
        }
    }

    #[test]
    fn its_lines_give_the_same_evening_and_it_can_always_be_told(steps in any_evening()) {
        let (_, _, last) = steps.last().unwrap();
        prop_assert_eq!(&NightState::replay(last.log().iter().map(NightEvent::to_string)).unwrap(), last);
        for (_, _, state) in steps {
            let story = story_of(&state);
            let told = story.champion.iter().chain(&story.honours).map(|it| english(&it.sentence));
            let words = sentences(&state.news()) + &told.collect::<String>();
            prop_assert!(!words.contains('{'), "{}", words);
        }
    }

    #[test]
    fn a_sitting_names_one_game(steps in any_evening()) {
        let first = &steps[0].0;
        let mut sittings = BTreeMap::from_iter(first.occupied().map(|game| (first.sitting(game.0), game)));
        for (before, _, state) in steps {
            for (board, pair) in state.occupied() {
                let earlier = sittings.insert(state.sitting(board), (board, pair));
                let goes_on = before.sitting(board) == state.sitting(board);
                prop_assert_eq!(earlier, goes_on.then_some((board, pair)));
            }
        }
    }

    #[test]
    fn undo_straight_after_a_result_puts_everything_back(steps in any_evening()) {
        for (before, event, mut state) in steps {
            if matches!(event, NightEvent::Result { .. }) {
                state.record(NightEvent::Undo).unwrap();
                prop_assert!(state.occupied().eq(before.occupied()));
                prop_assert_eq!((state.people(), state.games()), (before.people(), before.games()));
                // In a knockout, nobody is queuing.
                prop_assert!(state.queue() == before.queue() || before.phase() == NightPhase::Knockout);
            }
        }
    }

    #[test]
    fn undo_disturbs_no_game_that_its_result_did_not_begin(steps in any_evening()) {
        let mut begun_by_results = Vec::new();
        for (before, event, state) in steps {
            let games = |it: &NightState| Vec::from_iter(it.occupied().map(|(board, _)| (board, it.first_sitting(board))));
            if matches!(event, NightEvent::Result { .. }) {
                begun_by_results.push(Vec::from_iter(games(&state).into_iter().filter(|it| !games(&before).contains(it))));
            } else if event == NightEvent::Undo {
                let (undone, begun) = (before.games().last().unwrap(), begun_by_results.pop().unwrap());
                for game in games(&before).iter().filter(|it| it.0 != undone.board && !begun.contains(it)) {
                    prop_assert!(undone.knockout || games(&state).contains(game));
                }
            }
        }
    }

    #[test]
    fn with_their_own_board_a_beginner_first_meets_a_beginner(steps in any_evening()) {
        for (before, event, state) in steps {
            let newcomers = state.people().iter().filter(|it| it.present && it.newcomer).count();
            if state.keeps_beginners_board() && newcomers > 1 && state.phase() == NightPhase::WinnerStaysOn && event != NightEvent::Undo {
                let is_new_game = |board| !is_on_phones(board) && before.sitting(board) != state.sitting(board);
                for (_, pair) in state.occupied().filter(|(board, _)| is_new_game(*board)) {
                    let people = pair.map(|person| &state.people()[person]);
                    let is_a_first_game = people.iter().any(|it| it.newcomer && it.record.games == 0);
                    prop_assert!(!is_a_first_game || people.iter().all(|it| it.newcomer));
                }
            }
        }
    }
}
