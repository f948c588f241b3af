//! The little that Home needs of `learn`'s saves, read without waiting for that download.

use serde::Deserialize;

use crate::common::links::{CourseLink, GameId, Lesson, Route, StrategyLink};
use crate::common::named::Named;
use crate::common::saves::Saves;
use crate::common::{Day, Timestamp};
use crate::rules::Rules;

/// Each save fills the fields that it has. One that cannot be read fills none.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Save {
    courses: Vec<Entry>,
    place: Option<Entry>,
    list: Vec<Entry>,
    searched: Vec<String>,
    daily: Option<Entry>,
}

/// A place in a course, a blunder, or a day's puzzle.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    rules: String,
    lesson: String,
    finished: String,
    is_finished: bool,
    visited: Option<Timestamp>,
    solved: bool,
    day: Day,
}

fn read<T: for<'a> Deserialize<'a>>(saves: &Saves, key: &str) -> Option<T> {
    serde_json::from_str(&saves.text(key)?).ok()
}

/// Of two courses that are under way, the one that was visited last.
pub fn lesson_left(saves: &Saves) -> Option<Route> {
    // Its first version was one course alone.
    let rules_course = read::<Save>(saves, "ayo.tutorial")
        .and_then(|mut save| save.courses.pop().or_else(|| read(saves, "ayo.tutorial")))
        .filter(|course| {
            let is_done = |lesson: &str| course.finished.split(' ').any(|it| it == lesson);
            let is_over = is_done(&course.lesson) && is_done(Lesson::Others.word());
            !course.lesson.is_empty() && !is_over
        });
    let strategy = read::<Save>(saves, "ayo.strategy").and_then(|save| save.place);
    match (rules_course, strategy.filter(|place| !place.is_finished)) {
        (course, Some(place)) if course.as_ref().is_none_or(|it| it.visited < place.visited) => {
            Some(Route::Strategy(StrategyLink {
                rules: Rules::from_word(&place.rules),
                place: None,
            }))
        }
        (course, _) => {
            let rules = Rules::from_word(&course?.rules).unwrap_or_default();
            Some(Route::Tutorial(Some(CourseLink::to(rules))))
        }
    }
}

pub struct Blunders(Save);

impl Blunders {
    pub fn of(saves: &Saves) -> Blunders {
        Blunders(read(saves, "ayo.blunders").unwrap_or_default())
    }

    pub fn any_unsolved(&self) -> bool {
        self.0.list.iter().any(|blunder| !blunder.solved)
    }

    pub fn has_searched(&self, game: GameId) -> bool {
        self.0.searched.contains(&game.to_string())
    }
}

pub fn has_solved_puzzle_of(day: Day, saves: &Saves) -> bool {
    read::<Save>(saves, "ayo.puzzles").and_then(|save| save.daily).is_some_and(|it| it.day == day)
}
