//! The lessons: for a lone learner, whose progress is kept, or as a talk to a room, which keeps none.

mod course;
mod feedback;
mod lessons;
mod progress;
mod slide;
mod step;

pub use course::{Course, HIDDEN_SEED};
pub use lessons::{OTHER_RULES, lesson_steps, lesson_title};
pub use progress::LessonProgress;
pub use slide::Slide;
pub use step::{Exhibit, LessonStep, Task};

use self::course::first_game_table;
use crate::rules::Rules;
use crate::state::guess::Fist;
use crate::state::links::{Lesson, Route};
use crate::state::page::{Context, Dialog, MenuItem, Page, TurningKeys};
use crate::state::saves::{KeptGame, Saved};
use crate::state::table::{Click, Table, TableAction};

#[derive(Clone, Debug)]
pub struct TutorialPage {
    pub course: Course,
    /// A talk has none.
    learner: Option<Learner>,
    listing: bool,
}

#[derive(Clone, Debug)]
struct Learner {
    saved: Saved<LessonProgress>,
    /// The course as it was after the last action. Looking at it without a change saves nothing.
    settled: LessonProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TutorialAction {
    Next,
    Back,
    TryAgain,
    Guess(Fist),
    OpenList,
    Open(Lesson),
}

impl TutorialPage {
    pub fn open(place: Option<(Lesson, usize)>, cx: &mut Context) -> TutorialPage {
        let mut course = Course::new(cx.options.projector);
        let saved = (!cx.options.projector).then(|| Saved::<LessonProgress>::open(&mut cx.saves));
        if let Some(saved) = &saved {
            course.finished.clone_from(&saved.finished);
            course.first_game = first_game_table(saved.first_game.clone());
            course.go_to(saved.place);
        }
        if let Some((lesson, step)) = place {
            let step = cx.within("step", step, 1, course.steps_from(lesson));
            course.go_to((lesson, step.unwrap_or(1)));
        }
        let learner = saved.map(|saved| Learner { saved, settled: LessonProgress::of(&course) });
        TutorialPage { course, learner, listing: false }
    }

    pub fn apply(&mut self, action: TutorialAction, cx: &mut Context) {
        self.listing = action == TutorialAction::OpenList;
        match action {
            TutorialAction::Next => self.course.next(cx.clock()),
            TutorialAction::Back => self.course.back(),
            TutorialAction::TryAgain => self.course.rest(),
            TutorialAction::Guess(fist) => self.course.guess(fist, cx.clock()),
            TutorialAction::Open(lesson) => self.course.open(lesson),
            TutorialAction::OpenList => {}
        }
    }

    /// A talk begins where the learner is, and the learner comes back to where they left off.
    fn follow_projector(&mut self, cx: &mut Context) {
        if cx.options.projector == self.learner.is_some() {
            let before = std::mem::replace(self, TutorialPage::open(None, cx));
            if cx.options.projector {
                self.course.go_near(&before.course);
            }
        }
    }
}

impl Page for TutorialPage {
    fn route(&self) -> Route {
        Route::Tutorial(Some(self.course.place()))
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let mut items = vec![MenuItem::dialog(Dialog::HowToPlay(Rules::Ayo))];
        if let Some(table) = self.game() {
            items.extend([Dialog::Moves, Dialog::Greeting].map(MenuItem::dialog));
            items.push(MenuItem::share(table.game(), table.players()));
        }
        items.push(MenuItem::dialog(Dialog::About));
        if cx.options.projector && !cx.is_embedded() {
            items.extend([MenuItem::dialog(Dialog::JoinCode), MenuItem::night()]);
        }
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        Some(self.course.table())
    }

    fn game(&self) -> Option<&Table> {
        self.course.game()
    }

    fn studies(&self) -> Vec<MenuItem> {
        let played = self.game().filter(|table| !table.game().moves().is_empty());
        Vec::from_iter(played.map(|table| MenuItem::review(table.game(), table.players())))
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_projector(cx);
        let Some(Learner { saved, settled }) = &mut self.learner else { return };
        if saved.catch_up(&mut cx.saves) {
            self.course.finished.extend(&saved.finished);
            if saved.first_game != settled.first_game {
                let record = first_game_table(saved.first_game.clone()).record();
                self.course.first_game.follow(record, cx.clock());
            }
            *settled = LessonProgress::of(&self.course);
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.follow_projector(cx);
        let Some(Learner { saved, settled }) = &mut self.learner else { return };
        let mut progress = LessonProgress::of(&self.course);
        if progress == *settled {
            return;
        }
        // A result that is undone and played for again is still one game's.
        let counted = &mut progress.counted;
        *counted = saved.counted && !self.course.first_game.record().line().is_empty();
        // The lesson can be played again, so a finished first game is kept among the rest.
        if progress.first_game.finish().is_some() && settled.first_game.finish().is_none() {
            let record = self.course.first_game.record();
            if !std::mem::replace(counted, true) {
                cx.saves.count_on_ladder(&record);
            }
            cx.saves.keep_game(&KeptGame::copy_of(record, cx.moment.date));
        }
        *settled = LessonProgress::of(&self.course);
        saved.change(&mut cx.saves, |saved| *saved = progress);
    }

    fn rest(&mut self) {
        self.course.rest();
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        self.course.play(action, cx.clock());
    }

    fn turning_keys(&self) -> TurningKeys {
        TurningKeys::Everywhere
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        match click {
            Click::Next => self.course.next(cx.clock()),
            Click::Back => self.course.back(),
        }
    }

    fn awaits_choice(&self) -> bool {
        self.course.awaits_choice()
    }

    fn open_dialogs(&self) -> usize {
        self.listing.into()
    }

    fn close_dialog(&mut self) {
        self.listing = false;
    }
}
