//! The course on how to win.

use ayo::common::links::{Route, StrategyLink};
use ayo::common::page::FetchedFile;
use ayo::common::table::{Click, TableAction};
use ayo::engine::Level;
use ayo::engine::strategy::Idea;
use ayo::learn::saves::StrategyProgress;
use ayo::learn::strategy::{Answer, Exercise, StrategyAction, StrategyPage};
use ayo::learn::tutorial::{TutorialAction, TutorialPage};
use ayo::play::extras::games::Backup;
use ayo::rules::{Rules, Side};

use crate::device::Device;
use crate::support::{english, sentences};
use crate::visit::{Visit, open};

fn exercise(visit: &Visit) -> Exercise {
    visit.page::<StrategyPage>().exercise.clone().unwrap()
}

fn words(visit: &Visit) -> (String, String) {
    let slide = exercise(visit).slide();
    (sentences(&slide.heading), sentences(&slide.text))
}

fn way_on(visit: &Visit) -> String {
    english(&visit.page::<StrategyPage>().way_on(&visit.app.cx).unwrap().0.label)
}

fn next(visit: &mut Visit) {
    visit.ask(ayo::common::page::Command::Click(Click::Next));
}

fn solve_lesson(visit: &mut Visit) {
    for _ in 0..4 {
        visit.tap(exercise(visit).example.house().letter());
        next(visit);
    }
}

#[test]
fn every_house_of_every_step_is_judged_and_played_out_and_the_course_ends_in_a_game() {
    for rules in Rules::ALL {
        let mut visit = Visit::to(&format!("mode=strategy&rules={rules}&speed=instant"));
        assert!(Idea::course(rules).len() >= 3);
        for step in 0..visit.page::<StrategyPage>().steps().1 {
            let example = exercise(&visit).example;
            assert!(!words(&visit).1.is_empty(), "{rules} {example}");
            for line in example.wins.iter().chain(&example.misses).filter(|_| step % 4 > 0) {
                visit.tap(line[0].letter());
                assert_eq!(visit.moves(), line.to_string());
                let wins = example.wins.contains(line);
                assert_eq!(words(&visit).0, if wins { "Yes!" } else { "Not quite" });
                let game = visit.table().game();
                let is_punished = game.finish().is_some()
                    || game.position().store(Side::North) > example.position.store(Side::North);
                assert!(wins || is_punished || example.idea == Idea::Opening, "{example}");
                visit.ask(StrategyAction::Back);
            }
            assert_eq!(way_on(&visit), if step % 4 == 0 { "Watch" } else { "Show me" });
            next(&mut visit);
            assert_eq!(visit.moves(), example.wins[0].to_string());
            next(&mut visit);
        }
        let setup = &visit.new_game().setup;
        assert_eq!((setup.rules, setup.players.opponent.level()), (rules, Some(Level::Casual)));
        let progress = &visit.page::<StrategyPage>().progress;
        assert!(Idea::course(rules).iter().all(|&idea| progress.is_done(rules, idea)));
        assert_eq!(progress.left_off(), None);
    }
}

#[test]
fn the_opening_is_told_as_it_is_played() {
    let mut visit = Visit::to("mode=strategy&lesson=8");
    let told = "Sowing your C captures 7 at once. They can take 9 back, but then you take 12.";
    assert_eq!(words(&visit).1, told);
    next(&mut visit);
    assert_eq!(visit.table().game().position().stores(), [7 + 12, 9]);
}

#[test]
fn an_empty_house_or_a_tap_during_the_line_is_no_answer() {
    let mut visit = Visit::to("mode=strategy&lesson=threat&step=2");
    let example = exercise(&visit).example;
    visit.tap('a');
    assert!(visit.table().refusal().is_some() && exercise(&visit).answer.is_none());
    let wrong = example.misses[0][0];
    visit.act(TableAction::Tap(wrong));
    (0..3).for_each(|_| visit.act(TableAction::Tap(example.house())));
    visit.wait();
    assert_eq!(exercise(&visit).answer, Some(Answer::Wrong(wrong)));
    assert_eq!(
        (visit.moves(), way_on(&visit)),
        (example.misses[0].to_string(), "Try again".into())
    );
}

#[test]
fn progress_is_kept_and_merged_and_being_shown_earns_none() {
    let (one, other) = (Device::default(), Device::another());
    solve_lesson(&mut one.visit("mode=strategy"));
    assert_eq!(one.visit("mode=strategy").address(), "mode=strategy&lesson=threat");
    let mut visit = other.visit("mode=strategy&rules=oware");
    solve_lesson(&mut visit);
    (0..8).for_each(|_| next(&mut visit));
    let loaded = crate::games::load(&one, &Backup::of(&visit.app.cx.saves).text());
    let merged = loaded.app.cx.saves.peek::<StrategyProgress>().unwrap();
    let done =
        |rules| Vec::from_iter(Idea::ALL.into_iter().filter(|&it| merged.is_done(rules, it)));
    assert_eq!([Rules::Ayo, Rules::Oware].map(done), [[Idea::Count], [Idea::Threat]]);
}

#[test]
fn a_talk_keeps_no_progress_and_gives_no_answer_away() {
    let mut visit = Visit::to("mode=strategy&projector=1&step=2");
    let talk = |visit: &Visit| visit.app.page().needs(&visit.app.cx).talk.unwrap();
    let (example, asked) = (exercise(&visit).example, talk(&visit).poll.unwrap());
    assert_eq!(asked.houses(), visit.table().game().playable());
    visit.tap(example.misses[0][0].letter());
    assert_eq!((talk(&visit).poll, talk(&visit).answer), (None, None));
    next(&mut visit);
    assert_ne!(talk(&visit).poll.unwrap().id, asked.id);
    visit.tap(example.house().letter());
    assert_eq!(talk(&visit).answer.unwrap().houses(), example.winners());
    assert_eq!(visit.app.cx.saves.peek::<StrategyProgress>(), None);
}

#[test]
fn a_room_that_misses_twice_is_shown_the_answer() {
    let mut visit = Visit::to("mode=strategy&projector=1&step=2");
    for offered in ["Try again", "Show me"] {
        visit.tap(exercise(&visit).example.misses[0][0].letter());
        assert_eq!(way_on(&visit), offered);
        next(&mut visit);
    }
    assert_eq!(visit.moves(), exercise(&visit).example.wins[0].to_string());
}

#[test]
fn a_night_gives_either_course_in_the_layout_that_phones_follow() {
    for course in ["Learn", "How to win"] {
        let mut visit = Visit::to("mode=night");
        visit.press(course);
        assert!(visit.app.page().needs(&visit.app.cx).talk.is_some(), "{course}");
    }
}

#[test]
fn a_link_names_a_lesson_of_its_own_rules_or_is_told_the_choices() {
    let link = StrategyLink::to(Rules::Oware, Idea::Empty);
    assert_eq!(open("mode=Strategy&rules=OWARE&lesson=2").route(), Route::Strategy(link));
    let visit = open("mode=strategy&rules=oware&lesson=opening");
    assert!(visit.notices().concat().contains("threat, empty, exchange"));
    assert!(open("mode=strategy&step=5").notices().concat().ends_with("a number from 1 to 4."));
}

#[test]
fn positions_that_do_not_arrive_can_be_asked_for_again() {
    let mut visit = open("mode=strategy");
    let name = visit.app.needs().file.clone().unwrap();
    visit.ask(FetchedFile { name, text: None });
    assert_eq!(way_on(&visit), "Try again");
    next(&mut visit);
    assert_eq!(way_on(&visit), "Watch");
}

#[test]
fn learning_follows_the_rules_that_were_chosen_last_and_play_follows_the_course() {
    let device = Device::default();
    let learnt = || device.open("mode=tutorial").page::<TutorialPage>().course.rules();
    device.visit("mode=tutorial").ask(TutorialAction::Next);
    device.visit("rules=oware").play();
    assert_eq!(learnt(), Rules::Oware);
    assert_eq!(device.open("mode=strategy").page::<StrategyPage>().rules, Rules::Oware);
    let mut visit = device.visit("lesson=others");
    visit.act(visit.page::<TutorialPage>().game_to_follow(&visit.app.cx));
    assert_eq!(visit.new_game().setup.rules, Rules::Ayo);
    device.visit("course=ayo").ask(TutorialAction::Next);
    assert_eq!(learnt(), Rules::Ayo);
}
