//! The lessons, and the ways to practise and to study a game.

pub mod assessment;
mod blunder_search;
pub mod blunders;
#[cfg(feature = "app")]
mod daily_result;
pub mod drill;
pub mod explore;
mod lesson;
mod practice_file;
pub mod progress;
pub mod puzzles;
pub mod review;
pub mod saves;
pub mod strategy;
mod titles;
pub mod tutorial;

use crate::common::links::Route;
use crate::common::page::{Context, FeatureTable, Opened};
use crate::common::saves::Kind;

pub fn entry() -> FeatureTable {
    FeatureTable {
        start,
        prepare: |_, _| {},
        open,
        #[cfg(feature = "app")]
        dialog: |_, _, ui| daily_result::daily_result(ui),
    }
}

fn start(cx: &mut Context) {
    cx.saves.add_kinds(&[
        Kind::of::<tutorial::LessonProgress>(),
        Kind::of::<saves::StrategyProgress>(),
        Kind::of::<saves::PuzzleProgress>(),
        Kind::of::<saves::Blunders>(),
        Kind::of::<saves::DrillProgress>(),
        Kind::of::<explore::SideLines>(),
    ]);
}

fn open(route: Route, cx: &mut Context) -> Opened {
    Ok(match route {
        Route::Review { game, players, at } => {
            Box::new(review::ReviewPage::open(game, players, at, cx))
        }
        Route::Explore { game, players } => Box::new(explore::ExplorePage::open(game, players, cx)),
        Route::Puzzles(..) | Route::NextPuzzle(_) => {
            Box::new(puzzles::PuzzlesPage::open(route, cx))
        }
        Route::Blunders => Box::new(blunders::BlundersPage::open(cx)),
        Route::Drill(rules) => Box::new(drill::DrillPage::open(rules, cx)),
        Route::Strategy(link) => Box::new(strategy::StrategyPage::open(link, cx)),
        Route::Progress => Box::new(progress::ProgressPage::open(cx)),
        Route::Tutorial(link) => Box::new(tutorial::TutorialPage::open(link, cx)),
        _ => return Err(Route::Home.into()),
    })
}
