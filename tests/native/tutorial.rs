use ayo::rules::{House, Side};
use ayo::state::app::{Action, App, Arrival, Notice};
use ayo::state::clicker::{self, Press};
use ayo::state::greeting::who_answers;
use ayo::state::guess::Fist;
use ayo::state::saves::{decode, encode};
use ayo::state::settings::{Speed, Theme};
use ayo::state::table::{Table, TableAction};
use ayo::state::trail::Screen;
use ayo::state::tutorial::{LESSONS, SavedProgress, Task, TutorialAction};

use crate::app::open;

const TUTORIAL_V1: &str = include_str!("../fixtures/tutorial-v1.json");

/// Presses keys, with Shift for a capital. Returns whether the last was used.
fn press(app: &mut App, keys: &str) -> bool {
    keys.split(' ').fold(false, |_, key| {
        let lower = key.to_lowercase();
        let press = Press { key: &lower, shift: lower != key, chance: Fist::Right };
        clicker::action(app, press).map(|action| app.apply(action, 0.0)).is_some()
    })
}

fn tap(app: &mut App, letter: char) {
    app.apply(Action::Table(TableAction::Tap(House::from_letter(letter).unwrap())), 0.0);
}

fn table(app: &App) -> &Table {
    app.table().unwrap_or(app.tutorial.table())
}

fn count(app: &App) -> String {
    table(app).playback().unwrap().count()
}

#[test]
fn next_gives_the_talk_and_back_restores_each_step_exactly() {
    let mut app = open("mode=tutorial&projector=1");
    assert_eq!((app.speed(), app.theme()), (Speed::Slow, Theme::Day));
    let steps = app.tutorial.progress().1;
    assert!(steps <= 40);
    let mut seen = Vec::new();
    for step in 1..=steps {
        if table(&app).playback().is_some() {
            press(&mut app, "pagedown");
        }
        assert_eq!((app.tutorial.progress().0, table(&app).playback()), (step, None));
        assert_eq!(open(&app.address().unwrap()).tutorial.scene(), app.tutorial.scene());
        seen.push((app.tutorial.words(), app.tutorial.scene()));
        press(&mut app, "pagedown");
    }
    while let Some(shown) = seen.pop() {
        assert_eq!((app.tutorial.words(), app.tutorial.scene()), shown);
        press(&mut app, "pageup");
    }
    assert_eq!(app.tutorial.progress().0, 1);
}

#[test]
fn no_wrong_answer_moves_on_and_each_gets_a_reason() {
    for layout in ["", "&projector=1"] {
        let mut asking = open(&format!("mode=tutorial&speed=instant{layout}"));
        for step in 1..asking.tutorial.progress().1 {
            let (task, position) = (asking.tutorial.step().task, table(&asking).game().position());
            for house in House::ALL.into_iter().filter(|_| task != Task::Read) {
                let mut app = asking.clone();
                tap(&mut app, house.letter());
                let right = task.accepts(&position, house);
                assert_eq!(app.tutorial.progress().0, step + usize::from(right));
                assert!(
                    table(&app).caption().refusal
                        || app.tutorial.words() != asking.tutorial.words()
                );
                if app.tutorial.went_wrong() {
                    assert_ne!(table(&app).game().position(), position);
                    app.apply(Action::Tutorial(TutorialAction::TryAgain), 0.0);
                    assert_eq!(app.tutorial.scene(), asking.tutorial.scene());
                }
            }
            press(&mut asking, "pagedown");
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
    ] {
        let mut app = open(&format!("lesson={place}&speed=instant"));
        tap(&mut app, letter);
        assert!(app.tutorial.words().text.starts_with(reason), "{}", app.tutorial.words().text);
    }
}

#[test]
fn a_failed_guard_is_punished_whether_it_is_watched_or_skipped() {
    let mut watched = open("lesson=tactics&step=3");
    tap(&mut watched, 'A');
    let mut skipped = watched.clone();
    press(&mut skipped, "pagedown");
    while let Some(due) = table(&watched).due() {
        watched.apply(Action::Table(TableAction::Tick(due)), due);
    }
    assert_eq!(table(&watched).game().notation().to_string(), "Aa");
    assert_eq!(skipped.tutorial.scene(), watched.tutorial.scene());
}

#[test]
fn a_called_letter_is_read_in_the_answers_row() {
    let mut app = open("lesson=sowing&step=3&speed=instant");
    app.apply(Action::Table(TableAction::Key(1)), 0.0);
    assert!(app.tutorial.went_wrong());
    app.apply(Action::Table(TableAction::Key(2)), 0.0);
    assert_eq!(app.tutorial.words().heading, "Yes! It falls in their {c}");
}

#[test]
fn the_first_games_tips_name_a_playable_house_and_its_capture() {
    let mut app = open("lesson=game&speed=instant");
    app.apply(Action::Table(TableAction::SetOpponent(None)), 0.0);
    while table(&app).game().finish().is_none() {
        let game = table(&app).game().clone();
        let mut house = game.playable()[0];
        if game.position().to_move() == Side::South {
            house = app.tutorial.scene().lit[0];
            let (captured, tip) =
                (game.try_move(house).unwrap().captured, app.tutorial.words().text);
            assert!(
                captured == 0
                    || game.playable().len() == 1
                    || tip.contains(&format!("it captures {captured}"))
            );
        }
        app.apply(Action::Table(TableAction::Key(house.column())), 0.0);
    }
    assert_eq!(table(&app).game().status(), "south");
    app.apply(Action::Tutorial(TutorialAction::Open(app.tutorial.lesson())), 0.0);
    assert!(table(&app).game().moves().is_empty());
}

#[test]
fn links_name_lessons_forgivingly_and_refuse_the_rest_by_name() {
    for query in
        ["lesson=relay", "MODE=Tutorial&Lesson=+RELAY+", "lesson=5", "mode=tutorial&step=10"]
    {
        let app = open(query);
        assert_eq!(app.address().unwrap(), "mode=tutorial&lesson=relay", "{query}");
    }
    for (query, cause) in [
        ("lesson=relais", "use welcome, board"),
        ("lesson=0", "not a choice for lesson"),
        ("lesson=others&step=2", "use 1 to 1"),
        ("mode=tutorial&step=0", "not a choice for step"),
        ("mode=tutorial&step=99999999999999999999", "not a choice for step"),
    ] {
        let app = open(query);
        assert!(
            matches!(&app.notices[..], [Notice::BadLink(error)] if error.to_string().contains(cause)),
            "{query}"
        );
        assert_eq!(app.trail.screen(), Screen::Tutorial);
    }
    assert_eq!(open("step=2").trail.screen(), Screen::Home);
}

#[test]
fn progress_is_saved_and_a_talk_leaves_it_alone() {
    let tutorial = decode::<SavedProgress>(TUTORIAL_V1).unwrap();
    assert_eq!(encode(&SavedProgress::of(&tutorial).unwrap()), TUTORIAL_V1.trim());
    assert_eq!(
        (LESSONS[tutorial.lesson()].name, tutorial.step().task),
        ("relay", Task::Landing('E'))
    );
    assert_eq!([0, 1, 3].map(|lesson| tutorial.has_finished(lesson)), [true, false, true]);
    for (good, bad) in [("relay", "x"), (":3", ":0"), (":3", ":99"), ("Cc", "CC"), ("sowing", "x")]
    {
        assert!(decode::<SavedProgress>(&TUTORIAL_V1.replace(good, bad)).is_none(), "{bad}");
    }
    let query = "mode=tutorial&projector=1".into();
    let talk = App::new(Arrival { query, tutorial: Some(tutorial), ..Arrival::default() }).tutorial;
    assert_eq!((talk.progress().0, SavedProgress::of(&talk)), (1, None));
}

#[test]
fn sowing_pauses_and_steps_both_ways_by_seed_and_by_lap() {
    let mut app = open("moves=&projector=1");
    tap(&mut app, 'C');
    press(&mut app, "p");
    app.apply(Action::Table(TableAction::Tick(table(&app).due().unwrap())), 60_000.0);
    assert_eq!(count(&app), "Lap 1: 4 in hand");
    let scooped = table(&app).scene();
    for (keys, shown) in [
        ("s s", "Lap 1: 2 in hand"),
        ("S", "Lap 1: 3 in hand"),
        ("l", "Lap 1: the last seed"),
        ("s", "Lap 2: 5 in hand"),
        ("l l l l", "Lap 5: the last seed"),
        ("L", "Lap 4: the last seed"),
    ] {
        press(&mut app, keys);
        assert_eq!(count(&app), shown);
    }
    press(&mut app, "l l");
    assert!(table(&app).playback().is_none());
    press(&mut app, "L L L L L L S");
    assert_eq!(table(&app).scene(), scooped);
    press(&mut app, "p");
    let due = table(&app).due().unwrap();
    app.apply(Action::Table(TableAction::Tick(due)), due);
    assert_eq!(count(&app), "Lap 1: 3 in hand");
}

#[test]
fn a_host_can_step_into_a_questions_answer() {
    let mut app = open("lesson=sowing&step=3&projector=1");
    press(&mut app, "s s");
    assert_eq!(count(&app), "Lap 1: 3 in hand");
}

#[test]
fn b_blanks_only_when_no_house_can_be_chosen() {
    for (query, blanks) in
        [("lesson=welcome", true), ("lesson=sowing", false), ("moves=", false), ("", true)]
    {
        let mut app = open(&format!("projector=1&{query}"));
        assert_eq!((press(&mut app, "b"), app.blank), (blanks, blanks), "{query}");
    }
    let mut app = open("projector=1&mode=tutorial");
    press(&mut app, ". pagedown");
    assert_eq!((app.blank, app.tutorial.progress().0), (false, 1));
    assert!(!press(&mut open("moves="), "."));
}

#[test]
fn a_clicker_alone_starts_and_plays_a_game() {
    let mut app = open("projector=1&opponent=friend");
    press(&mut app, "pageup pagedown pagedown pageup pageup pageup pagedown");
    assert_eq!(table(&app).game().notation().to_string(), "C");
    // The first press ends the sowing and the second only highlights; b and e are empty.
    press(&mut app, "pagedown pagedown pageup pageup pageup pageup pageup pagedown");
    assert_eq!(table(&app).game().notation().to_string(), "Cc");
}

#[test]
fn an_embed_leaves_the_keys_that_scroll_to_its_host() {
    let mut app = open("embed=1&mode=tutorial");
    for key in ["pagedown", "pageup", "arrowdown", "arrowup"] {
        assert!(!press(&mut app, key), "{key}");
    }
    press(&mut app, "arrowright");
    assert_eq!(app.tutorial.progress().0, 2);
}

#[test]
fn only_the_player_ahead_answers_the_greeting() {
    let answers = |query: &str| who_answers(open(query).table().unwrap());
    assert_eq!(
        answers("moves="),
        (None, "The stores are level at 0 each, so nobody answers.".into())
    );
    assert_eq!(answers("moves=c").0, Some(Side::North));
    assert_eq!(answers("moves=C&opponent=beginner").1, "You lead 7 to 0, so only you may answer:");
    let mut sowing = open("moves=");
    tap(&mut sowing, 'C');
    assert_eq!(who_answers(table(&sowing)).0, None);
}
