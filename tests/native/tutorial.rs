use std::time::Duration;

use ayo::app::{Action, Press};
use ayo::common::course::{Syllabus, Task};
use ayo::common::greeting::who_answers;
use ayo::common::links::{Lesson, NightScreen, Route};
use ayo::common::saves::{decode, encode};
use ayo::common::settings::{Speed, Theme};
use ayo::common::table::{Scene, TableAction};
use ayo::host::night::{NightAction, NightDialog, NightPage};
use ayo::learn::tutorial::{Course, LessonProgress, TutorialAction, TutorialPage};
use ayo::rules::{House, Rules, Side};

use crate::device::Device;
use crate::support::{ENGLISH, english, house, with_houses};
use crate::visit::{Visit, open};

const TUTORIAL_V1: &str = include_str!("../fixtures/tutorial-v1.json");

fn course(visit: &Visit) -> &Course {
    &visit.page::<TutorialPage>().course
}

fn scene(visit: &Visit) -> Scene {
    ENGLISH.with(|catalog| course(visit).scene(catalog))
}

fn text(visit: &Visit) -> String {
    with_houses(&course(visit).slide().text)
}

/// Without waiting for the sowing.
fn tap(visit: &mut Visit, letter: char) {
    visit.apply(TableAction::Tap(house(letter)));
}

fn count(visit: &Visit) -> String {
    english(&visit.table().playback().unwrap().count())
}

#[test]
fn next_gives_the_talk_and_back_restores_each_step_exactly() {
    for (rules, steps) in Rules::ALL.into_iter().zip([40, 44, 44]) {
        give_the_talk(rules, steps);
    }
}

fn give_the_talk(rules: Rules, steps: usize) {
    let mut visit = open(&format!("mode=tutorial&projector=1&rules={rules}"));
    assert_eq!((visit.app.cx.visit.speed(), visit.app.cx.visit.theme()), (Speed::Slow, Theme::Day));
    assert_eq!((course(&visit).rules(), course(&visit).progress().1), (rules, steps));
    let syllabus = Syllabus::new(rules, true);
    let mut seen = Vec::new();
    for step in 1..=steps {
        if visit.table().playback().is_some() {
            visit.keys("pagedown");
        }
        assert_eq!((course(&visit).progress().0, visit.table().playback()), (step, None));
        assert_eq!(scene(&open(&visit.address())), scene(&visit));
        seen.push((course(&visit).slide(), scene(&visit)));
        let index = syllabus.index_of(course(&visit).place()).unwrap();
        assert_eq!(syllabus.steps[index].1, course(&visit).step());
        if step < steps {
            visit.keys("pagedown");
        }
    }
    while let Some(shown) = seen.pop() {
        assert_eq!((course(&visit).slide(), scene(&visit)), shown);
        visit.keys("pageup");
    }
    assert_eq!(course(&visit).progress().0, 1);
}

#[test]
fn no_wrong_answer_moves_on_and_each_gets_a_reason() {
    for (rules, room) in Rules::ALL.into_iter().flat_map(|rules| [(rules, 0), (rules, 1)]) {
        let mut asking =
            open(&format!("mode=tutorial&speed=instant&rules={rules}&projector={room}"));
        for step in 1..course(&asking).progress().1 {
            let (task, position) = (course(&asking).step().task, asking.table().game().position());
            for house in House::ALL.into_iter().filter(|_| task != Task::Read) {
                let mut visit = open(&asking.address());
                tap(&mut visit, house.letter());
                let right = task.accepts(rules, &position, house);
                assert_eq!(course(&visit).progress().0, step + usize::from(right));
                assert!(
                    visit.table().refusal().is_some()
                        || course(&visit).slide() != course(&asking).slide()
                );
                if course(&visit).went_wrong() {
                    assert_ne!(visit.table().game().position(), position);
                    visit.apply(TutorialAction::TryAgain);
                    assert_eq!(scene(&visit), scene(&asking));
                }
            }
            asking.keys("pagedown");
        }
    }
}

#[test]
fn a_wrong_answer_is_explained_by_what_happened() {
    for (place, letter, reason) in [
        ("sowing&step=3", 'b', "You chose their {b}, but the last seed fell in their {c}."),
        (
            "capture&step=3",
            'A',
            "From your {A}, the last seed fell in your {B}. Nothing lay opposite",
        ),
        (
            "capture&step=3",
            'F',
            "From your {F}, the last seed fell in their {a}. That is not your row",
        ),
        ("tactics&step=3", 'A', "After your {A}, their {a} captures 5."),
        (
            "capture&step=3&course=oware",
            'A',
            "From your {A}, the last seed fell in your {C}. That is your own row",
        ),
        ("capture&step=3&course=oware", 'F', "From your {F}, the last seed made 4 in their {a}."),
        (
            "skipping&course=oware",
            'C',
            "You chose your {C}, but the last seed fell in your {D}. As you count, pass over",
        ),
        ("tactics&step=3&course=oware", 'E', "After your {E}, their {f} captures 3."),
    ] {
        let mut visit = open(&format!("lesson={place}&speed=instant"));
        tap(&mut visit, letter);
        assert!(text(&visit).starts_with(reason), "{}", text(&visit));
    }
}

#[test]
fn a_failed_guard_is_punished_whether_it_is_watched_or_skipped() {
    let mut watched = open("lesson=tactics&step=3");
    tap(&mut watched, 'A');
    let mut skipped = open("lesson=tactics&step=3");
    tap(&mut skipped, 'A');
    skipped.keys("pagedown");
    watched.wait();
    assert_eq!(watched.table().game().notation().to_string(), "Aa");
    assert_eq!(scene(&skipped), scene(&watched));
}

#[test]
fn a_called_letter_is_read_in_the_answers_row() {
    let mut visit = open("lesson=sowing&step=3&speed=instant");
    visit.apply(TableAction::Key(1));
    assert!(course(&visit).went_wrong());
    visit.apply(TableAction::Key(2));
    assert_eq!(with_houses(&course(&visit).slide().heading), "Yes! It falls in their {c}");
}

#[test]
fn the_first_games_tips_name_a_playable_house_and_its_capture() {
    Rules::ALL.into_iter().for_each(follow_the_tips);
}

fn follow_the_tips(rules: Rules) {
    let mut visit = open(&format!("course={rules}&lesson=game&speed=instant"));
    assert_eq!(visit.table().game().rules(), rules);
    while visit.table().game().finish().is_none() {
        let (game, house, tip) = (visit.table().game(), scene(&visit).lit[0], text(&visit));
        let captured = game.try_move(house).unwrap().captured;
        assert!(
            captured == 0
                || game.playable().len() == 1
                || tip.contains(&format!("it captures {captured}"))
        );
        visit.tap(house.letter());
    }
    assert_eq!(visit.table().game().status(), "south");
    let finished = visit.moves();
    visit.apply(TutorialAction::Open(Lesson::Game));
    assert_eq!((visit.moves(), visit.device.games()), (String::new(), vec![finished]));
}

#[test]
fn links_name_lessons_forgivingly_and_refuse_the_rest_by_name() {
    for query in
        ["lesson=relay", "MODE=Tutorial&Lesson=+RELAY+", "lesson=5", "mode=tutorial&step=10"]
    {
        let visit = open(query);
        assert_eq!(visit.address(), "mode=tutorial&lesson=relay", "{query}");
    }
    for (query, cause) in [
        ("lesson=relais", "use welcome, board"),
        ("lesson=feeding", "nothing, end"),
        ("course=oware&lesson=relay", "sowing, capture"),
        ("course=chess", "not a choice for course"),
        ("lesson=0", "not a choice for lesson"),
        ("lesson=others&step=2", "from 1 to 1"),
        ("mode=tutorial&step=0", "not a choice for step"),
        ("mode=tutorial&step=99999999999999999999", "not a choice for step"),
    ] {
        let visit = open(query);
        assert!(matches!(&visit.notices()[..], [notice] if notice.contains(cause)), "{query}");
        assert!(matches!(visit.route(), Route::Tutorial(_)));
    }
    assert_eq!(open("step=2").route(), Route::Home);
}

#[test]
fn progress_opens_where_it_was_saved_and_a_talk_at_its_beginning() {
    let device = Device::holding(&[("ayo.tutorial", TUTORIAL_V1)]);
    let learner = device.open("mode=tutorial");
    assert_eq!(
        (course(&learner).lesson(), course(&learner).step().task),
        (Lesson::Relay, Task::Landing('E'))
    );
    assert_eq!(course(&learner).finished, [Lesson::Welcome, Lesson::Sowing].into());
    assert_eq!(device.open("lesson=game").moves(), "Cc");
    assert_eq!(course(&device.open("mode=tutorial&projector=1")).progress().0, 1);
    for (good, bad) in [("relay", "x"), (":3", ":0"), (":3", ":99"), ("Cc", "CC"), ("sowing", "x")]
    {
        assert!(decode::<LessonProgress>(&TUTORIAL_V1.replace(good, bad)).is_none(), "{bad}");
    }
}

#[test]
fn rules_choose_the_course_unless_the_link_names_one_of_ayos_places() {
    for (query, rules, place) in [
        ("mode=tutorial&rules=oware", Rules::Oware, (Lesson::Welcome, 1)),
        ("course=ayoayo", Rules::Ayoayo, (Lesson::Welcome, 1)),
        ("course=oware&lesson=5&step=2", Rules::Oware, (Lesson::Capture, 2)),
        ("rules=oware&lesson=relay", Rules::Ayo, (Lesson::Relay, 1)),
        ("mode=tutorial&rules=ayoayo&lesson=8", Rules::Ayo, (Lesson::End, 1)),
        ("mode=tutorial&rules=oware&step=10", Rules::Ayo, (Lesson::Relay, 1)),
    ] {
        let visit = open(query);
        for visit in [open(&visit.address()), visit] {
            assert_eq!((course(&visit).rules(), course(&visit).place()), (rules, place), "{query}");
            assert!(visit.notices().is_empty());
        }
    }
}

#[test]
fn each_course_keeps_its_own_progress_and_learn_opens_the_latest() {
    let device = Device::holding(&[("ayo.tutorial", TUTORIAL_V1)]);
    let mut visit = device.open("mode=tutorial");
    let before = course(&visit).clone();
    visit.act(TutorialAction::SetRules(Rules::Oware));
    assert!(course(&device.open("mode=tutorial")).finished.is_empty());
    visit.act(TutorialAction::Open(Lesson::Feeding));
    let later = device.open("mode=tutorial");
    assert_eq!((course(&later).rules(), course(&later).lesson()), (Rules::Oware, Lesson::Feeding));
    assert_eq!(course(&device.open("mode=tutorial&rules=ayo")), &before);
    assert_eq!(
        encode(&decode::<LessonProgress>(TUTORIAL_V1).unwrap()),
        r#"{"version":2,"courses":[{"rules":"ayo","lesson":"relay","step":3,"finished":"welcome sowing","game":"Cc","visited":0,"moved":0}]}"#
    );
}

#[test]
fn the_talk_teaches_the_nights_rules_and_its_last_next_starts_the_night() {
    let mut visit = open("mode=night&projector=1");
    visit.act(NightAction::SetRules(Rules::Oware));
    visit.act(NightAction::TypeNames("Ada, Bola".into()));
    visit.act(NightAction::AddNames);
    assert_eq!(course(&visit.device.open("mode=tutorial&projector=1")).rules(), Rules::Oware);
    visit.press("Learn");
    assert_eq!(course(&visit).rules(), Rules::Oware);
    visit.act(TutorialAction::Open(Lesson::Others));
    visit.keys("pagedown");
    assert_eq!(visit.route(), Route::Night(NightScreen::Boards));
    assert!(visit.page::<NightPage>().night.state.has_started());
    assert_eq!(visit.app.bookmark().pages.len(), 1);
}

#[test]
fn with_too_few_names_the_talk_leads_to_the_box_for_them() {
    let mut visit = open("lesson=others&projector=1");
    visit.keys("pagedown");
    assert_eq!(visit.page::<NightPage>().dialog(), Some(NightDialog::Names));
    visit.act(NightAction::TypeNames("Ada, Bola".into()));
    visit.act(NightAction::AddNames);
    assert!(!visit.page::<NightPage>().night.state.has_started());
    visit.keys("pagedown");
    assert!(visit.page::<NightPage>().night.state.has_started());
    for query in ["lesson=others", "lesson=others&projector=1&embed=1"] {
        let mut visit = open(query);
        visit.keys("arrowright");
        assert_eq!(course(&visit).lesson(), Lesson::Others);
    }
}

#[test]
fn a_second_tab_wipes_out_neither_finished_lessons_nor_the_first_game() {
    let device = Device::default();
    let [mut first, mut second] =
        ["mode=tutorial", "lesson=greeting&step=2"].map(|it| device.open(it));
    first.act(TutorialAction::Next);
    first.act(TutorialAction::Open(Lesson::Game));
    first.tap('C');
    second.act(TutorialAction::Next);
    let later = device.open("lesson=game");
    assert_eq!(later.moves(), first.moves());
    assert_eq!(course(&later).finished, [Lesson::Welcome, Lesson::Greeting].into());
}

#[test]
fn sowing_pauses_and_steps_both_ways_by_seed_and_by_lap() {
    let mut visit = open("moves=&projector=1");
    tap(&mut visit, 'C');
    visit.keys("p");
    visit.now = Duration::from_millis(60_000);
    visit.apply(TableAction::Tick(visit.table().due().unwrap()));
    assert_eq!(count(&visit), "Lap 1: 4 in hand");
    let scooped = visit.table().scene();
    for (keys, shown) in [
        ("s s", "Lap 1: 2 in hand"),
        ("S", "Lap 1: 3 in hand"),
        ("l", "Lap 1: the last seed"),
        ("s", "Lap 2: 5 in hand"),
        ("l l l l", "Lap 5: the last seed"),
        ("L", "Lap 4: the last seed"),
    ] {
        visit.keys(keys);
        assert_eq!(count(&visit), shown);
    }
    visit.keys("l l");
    assert!(visit.table().playback().is_none());
    visit.keys("L L L L L L S");
    assert_eq!(visit.table().scene(), scooped);
    visit.keys("p");
    let due = visit.table().due().unwrap();
    visit.now = due;
    visit.apply(TableAction::Tick(due));
    assert_eq!(count(&visit), "Lap 1: 3 in hand");
}

#[test]
fn a_host_can_step_into_a_questions_answer() {
    let mut visit = open("lesson=sowing&step=3&projector=1");
    visit.keys("s s");
    assert_eq!(count(&visit), "Lap 1: 3 in hand");
}

#[test]
fn b_blanks_only_when_no_house_can_be_chosen() {
    for (query, blanks) in
        [("lesson=welcome", true), ("lesson=sowing", false), ("moves=", false), ("", true)]
    {
        let mut visit = open(&format!("projector=1&{query}"));
        assert_eq!(
            matches!(
                visit.app.key_action(&Press::new("b", "KeyB", false)),
                Some(Action::Blank(true))
            ),
            blanks
        );
        visit.keys("b");
        assert_eq!(visit.app.blank, blanks, "{query}");
    }
    let mut visit = open("projector=1&mode=tutorial");
    visit.keys(". pagedown");
    assert_eq!((visit.app.blank, course(&visit).progress().0), (false, 1));
    assert!(!open("moves=").keys("."));
}

#[test]
fn a_clicker_alone_starts_and_plays_a_game() {
    let mut visit = open("projector=1&opponent=friend");
    visit.keys("pageup pagedown pagedown pageup pageup pageup pagedown");
    assert_eq!(visit.table().game().notation().to_string(), "C");
    // The first press ends the sowing and the second only highlights; b and e are empty.
    visit.keys("pagedown pagedown pageup pageup pageup pageup pageup pagedown");
    assert_eq!(visit.table().game().notation().to_string(), "Cc");
}

#[test]
fn an_embed_leaves_the_keys_that_scroll_to_its_host() {
    let mut visit = open("embed=1&mode=tutorial");
    for key in ["pagedown", "pageup", "arrowdown", "arrowup"] {
        assert!(!visit.keys(key), "{key}");
    }
    visit.keys("arrowright");
    assert_eq!(course(&visit).progress().0, 2);
}

#[test]
fn only_the_player_ahead_answers_the_greeting() {
    let answers = |query: &str| {
        let (leader, words) = who_answers(open(query).table());
        (leader, english(&words))
    };
    assert_eq!(
        answers("moves="),
        (None, "The stores are level at 0 each, so nobody answers.".into())
    );
    assert_eq!(answers("moves=c").0, Some(Side::North));
    assert_eq!(answers("moves=C&opponent=beginner").1, "You lead 7 to 0, so only you may answer:");
    let mut sowing = open("moves=");
    tap(&mut sowing, 'C');
    assert_eq!(who_answers(sowing.table()).0, None);
}
