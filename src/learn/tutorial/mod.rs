//! The lessons: for a lone learner, whose progress is kept, or as a talk to a room, which keeps none.

mod course;
mod poll;
mod progress;
mod slide;
mod tip;
#[cfg(feature = "app")]
mod view;

pub use course::{Course, HIDDEN_SEED};
pub use progress::LessonProgress;

pub use super::lesson::Slide;

use ayo_live::night::TalkScene;

use self::course::first_game_table;
use self::progress::CourseProgress;
use super::lesson::rules_to_learn;
use crate::common::guess::Fist;
use crate::common::links::{CourseLink, Lesson, NightScreen, Route};
use crate::common::page::{
    Command, Context, Dialog, Event, Input, MenuItem, Needs, OwnAction, Page, TurningKeys,
    VoteAction,
};
use crate::common::players::Setup;
use crate::common::saves::{KeptGame, Saved};
use crate::common::table::{Click, Table, TableAction};
use crate::rules::Rules;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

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
    settled: CourseProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TutorialAction {
    Next,
    Back,
    TryAgain,
    Guess(Fist),
    OpenList,
    Open(Lesson),
    /// Changes to the course for these rules, and leaves the list open.
    SetRules(Rules),
}

impl OwnAction for TutorialAction {}

impl TutorialPage {
    pub fn open(link: Option<CourseLink>, cx: &mut Context) -> TutorialPage {
        let saved =
            (!cx.visit.options.projector).then(|| Saved::<LessonProgress>::open(&mut cx.saves));
        let CourseLink { rules, place } = link.unwrap_or_else(|| {
            CourseLink::to(rules_to_learn(saved.as_ref().and_then(|it| it.latest()), cx))
        });
        let mut course = Course::new(rules, cx.visit.options.projector);
        if let Some(progress) = saved.as_ref().map(|saved| saved.under(rules)) {
            course.finished = progress.finished;
            course.first_game = first_game_table(progress.first_game);
            course.go_to(progress.place);
        }
        if let Some((lesson, step)) = place {
            let step = cx.within("step", step, 1, course.syllabus.steps_from(lesson));
            course.go_to((lesson, step.unwrap_or(1)));
        }
        let learner = saved.map(|saved| Learner { saved, settled: CourseProgress::of(&course) });
        TutorialPage { course, learner, listing: false }
    }

    pub fn apply(&mut self, action: TutorialAction, cx: &mut Context) {
        match action {
            TutorialAction::Next if self.leads_to_night(cx) => {
                cx.open(Route::Night(NightScreen::Start))
            }
            TutorialAction::Next if cx.ballot().is_some_and(|it| it.can_close()) => {
                cx.ask(VoteAction::Close)
            }
            TutorialAction::Back if cx.ballot().is_some_and(|it| it.is_closed) => {
                cx.ask(VoteAction::Reopen)
            }
            TutorialAction::Next => self.course.next(cx.clock()),
            TutorialAction::Back => self.course.back(),
            TutorialAction::TryAgain => self.course.stop_showing(),
            TutorialAction::Guess(fist) => self.course.guess(fist, cx.clock()),
            TutorialAction::Open(lesson) => self.course.open(lesson),
            TutorialAction::SetRules(rules) => self.set_rules(rules, cx),
            TutorialAction::OpenList => {}
        }
        self.listing = matches!(action, TutorialAction::OpenList | TutorialAction::SetRules(_));
    }

    /// Whether this is the last step of a talk, where Next starts the night.
    pub fn leads_to_night(&self, cx: &Context) -> bool {
        self.course.is_at_last_step() && cx.visit.options.projector && !cx.visit.is_embedded()
    }

    /// A game under the rules just learnt. After Ayo's course, a link's own `rules` still choose.
    pub fn game_to_follow(&self, cx: &Context) -> Command {
        let setup = Setup { rules: self.course.rules(), ..cx.visit.usual_setup() };
        let is_ayo = setup.rules == Rules::Ayo;
        Command::new_game(Some(if is_ayo { cx.visit.options.wished(setup) } else { setup }))
    }

    fn set_rules(&mut self, rules: Rules, cx: &mut Context) {
        *self = TutorialPage::open(Some(CourseLink::to(rules)), cx);
        if let Some(Learner { saved, .. }) = &mut self.learner {
            saved.change(&mut cx.saves, |saved| saved.set(saved.under(rules), cx.moment.date));
        }
    }

    /// A talk begins where the learner is, and the learner comes back to where they left off.
    fn follow_projector(&mut self, cx: &mut Context) {
        if cx.visit.options.projector == self.learner.is_some() {
            let link = CourseLink::to(self.course.rules());
            let before = std::mem::replace(self, TutorialPage::open(Some(link), cx));
            if cx.visit.options.projector {
                self.course.go_near(&before.course);
            }
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_projector(cx);
        let Some(Learner { saved, settled }) = &mut self.learner else { return };
        if saved.catch_up(&mut cx.saves) {
            let saved = saved.under(self.course.rules());
            self.course.finished.extend(&saved.finished);
            if saved.first_game != settled.first_game {
                let record = first_game_table(saved.first_game).record();
                self.course.first_game.follow(record, cx.clock());
            }
            *settled = CourseProgress::of(&self.course);
        }
    }

    fn play(&mut self, action: TableAction, cx: &mut Context) {
        self.course.play(action, cx.clock());
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        match click {
            Click::Next => self.apply(TutorialAction::Next, cx),
            Click::Back => self.apply(TutorialAction::Back, cx),
        }
    }

    fn talk(&self) -> Option<TalkScene> {
        self.learner.is_none().then(|| self.course.talk())
    }
}

impl Page for TutorialPage {
    fn route(&self) -> Route {
        Route::Tutorial(Some(CourseLink {
            rules: self.course.rules(),
            place: Some(self.course.place()),
        }))
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let mut items = vec![MenuItem::dialog(Dialog::HowToPlay(self.course.rules()))];
        if let Some(table) = self.game() {
            items.extend(
                [Dialog::Moves { with_studies: true }, Dialog::Greeting].map(MenuItem::dialog),
            );
            items.push(MenuItem::share(table.game(), table.players()));
        }
        items.push(MenuItem::dialog(Dialog::About));
        if cx.visit.options.projector && !cx.visit.is_embedded() {
            items.extend([MenuItem::dialog(Dialog::JoinCode), MenuItem::night()]);
            items.extend(MenuItem::phones(cx));
            items.extend(MenuItem::vote(self.course.rules(), cx));
        }
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        Some(self.course.table())
    }

    fn game(&self) -> Option<&Table> {
        self.course.game()
    }

    fn settle(&mut self, cx: &mut Context) {
        self.follow_projector(cx);
        let Some(Learner { saved, settled }) = &mut self.learner else { return };
        let mut progress = CourseProgress::of(&self.course);
        if progress == *settled {
            return;
        }
        // A result that is undone and played for again is still one game's.
        let counted = &mut progress.counted;
        *counted = saved.under(self.course.rules()).counted
            && !self.course.first_game.record().line().is_empty();
        // The lesson can be played again, so a finished first game is kept among the rest.
        if progress.first_game.finish().is_some() && settled.first_game.finish().is_none() {
            let kept = KeptGame::copy_of(self.course.first_game.record(), cx.moment.date);
            if !std::mem::replace(counted, true) {
                cx.saves.count_on_ladder(&kept);
            }
            cx.saves.keep_game(None, kept);
        }
        *settled = CourseProgress::of(&self.course);
        saved.change(&mut cx.saves, |saved| saved.set(progress, cx.moment.date));
    }

    fn needs(&self, _: &Context) -> Needs {
        Needs { talk: self.talk(), ..Needs::of(self.table()) }
    }

    fn input(&self) -> Input {
        Input {
            dialogs: self.listing.into(),
            turning_keys: TurningKeys::Everywhere,
            awaits_choice: self.course.awaits_choice(),
            ..Input::of(self.table())
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => own.with(|action| self.apply(action, cx)),
            Event::CatchUp => self.catch_up(cx),
            Event::Covered => self.course.stop_showing(),
            Event::Table(action) => self.play(action, cx),
            Event::Click(click) => self.click(click, cx),
            Event::CloseDialog => self.listing = false,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
