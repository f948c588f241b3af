//! The course on how to win: for a lone learner, whose progress is kept, or for a room, which votes.

mod exercise;
mod slide;
#[cfg(feature = "app")]
mod view;

pub use exercise::{Answer, Exercise};

use ayo_live::night::{self, Poll, TalkScene};

use super::lesson::rules_to_learn;
use super::practice_file::PracticeFile;
use super::saves::StrategyProgress;
use crate::common::links::{Route, StrategyLink};
use crate::common::page::{
    Command, Context, Dialog, Event, Input, MenuItem, Needs, OwnAction, Page, TurningKeys,
    VoteAction,
};
use crate::common::players::Seat;
use crate::common::saves::Saved;
use crate::common::table::{Click, Table};
use crate::common::text::titles::level_title;
use crate::engine::Level;
use crate::engine::strategy::{self, EXAMPLES_A_LESSON, Example, Idea};
use crate::msg;
use crate::rules::Rules;

#[cfg(feature = "app")]
use crate::common::page::{Screen, Ui};

/// The level that the course's ideas are measured against.
const NEXT_OPPONENT: Level = Level::Casual;

#[derive(Clone, Debug)]
pub struct StrategyPage {
    pub rules: Rules,
    /// Counts the steps of the whole course, from 0.
    index: usize,
    examples: PracticeFile<Example>,
    /// There once the examples have arrived.
    pub exercise: Option<Exercise>,
    pub progress: Saved<StrategyProgress>,
    /// The step and its answer after the last action. Looking without a change saves nothing.
    settled: (usize, Option<Answer>),
    listing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrategyAction {
    /// Does what [`StrategyPage::way_on`] offers.
    Next,
    Back,
    Skip,
    /// Plays the idea's own house.
    Show,
    /// Plays the house that the room has voted for.
    PlayVote,
    TryAgain,
    FetchAgain,
    Advance,
    OpenList,
    Open(Idea),
    /// Changes to the course for these rules, and leaves the list open.
    SetRules(Rules),
}

impl OwnAction for StrategyAction {}

impl StrategyPage {
    pub fn open(link: StrategyLink, cx: &mut Context) -> StrategyPage {
        let progress = Saved::<StrategyProgress>::open(&mut cx.saves);
        let latest = progress.left_off().map(|(rules, _)| (rules, progress.visited()));
        let rules = link.rules.unwrap_or_else(|| rules_to_learn(latest, cx));
        let place = match link.place {
            Some((idea, step)) => {
                (idea, cx.within("step", step, 1, EXAMPLES_A_LESSON).unwrap_or(1))
            }
            None if cx.visit.options.projector => (Idea::course(rules)[0], 1),
            None => progress.place_in(rules),
        };
        let (index, examples) = (index_of(rules, place), PracticeFile::new("strategy", rules));
        let settled = (index, None);
        StrategyPage { rules, index, examples, exercise: None, progress, settled, listing: false }
    }

    /// The lesson, and the step counted from its first.
    pub fn place(&self) -> (Idea, usize) {
        let lesson = Idea::course(self.rules)[self.index / EXAMPLES_A_LESSON];
        (lesson, self.index % EXAMPLES_A_LESSON + 1)
    }

    /// The step's number, from 1, and how many there are.
    pub fn steps(&self) -> (usize, usize) {
        (self.index + 1, Idea::course(self.rules).len() * EXAMPLES_A_LESSON)
    }

    /// The button that leads on, and whether it is the obvious next step.
    pub fn way_on(&self, cx: &Context) -> Option<(MenuItem, bool)> {
        let Some(exercise) = &self.exercise else {
            let again = MenuItem::new(msg!("try-again"), StrategyAction::FetchAgain);
            return self.examples.has_failed.then_some((again, true));
        };
        let ballot = cx.ballot().filter(|_| exercise.awaits_choice());
        let offer = |label, action: StrategyAction| MenuItem::new(label, action);
        Some(match exercise.answer {
            _ if exercise.is_playing_out() => (offer(msg!("skip"), StrategyAction::Skip), false),
            None if exercise.is_demonstration => {
                (offer(msg!("strategy-watch"), StrategyAction::Show), true)
            }
            None if ballot.as_ref().is_some_and(|it| it.can_close()) => {
                (MenuItem::new(msg!("vote-close"), VoteAction::Close), true)
            }
            None if ballot.is_some_and(|it| it.winner().is_some()) => {
                (offer(msg!("strategy-play-vote"), StrategyAction::PlayVote), true)
            }
            None => (offer(msg!("show-me"), StrategyAction::Show), false),
            // A room that has missed twice would otherwise vote for ever.
            Some(Answer::Wrong(_)) if exercise.tries > 0 && cx.visit.options.projector => {
                (offer(msg!("show-me"), StrategyAction::Show), true)
            }
            Some(Answer::Wrong(_)) => (offer(msg!("try-again"), StrategyAction::TryAgain), true),
            Some(_) if !self.is_finished() => (offer(msg!("next"), StrategyAction::Advance), true),
            Some(_) => (self.after_the_course(cx), true),
        })
    }

    pub fn apply(&mut self, action: StrategyAction, cx: &mut Context) {
        let clock = cx.clock();
        match (action, &mut self.exercise) {
            (StrategyAction::Next, _) => {
                self.way_on(cx).into_iter().for_each(|(item, _)| cx.ask(item.command));
            }
            (StrategyAction::Back, _) if cx.ballot().is_some_and(|it| it.is_closed) => {
                cx.ask(VoteAction::Reopen);
            }
            (StrategyAction::Back, Some(exercise)) if exercise.answer.is_some() => {
                exercise.try_again();
            }
            (StrategyAction::Back, _) => self.go_to(self.index.saturating_sub(1)),
            (StrategyAction::Advance, _) => self.go_to((self.index + 1).min(self.steps().1 - 1)),
            (StrategyAction::Open(idea), _) => self.go_to(index_of(self.rules, (idea, 1))),
            (StrategyAction::SetRules(rules), _) => {
                *self = StrategyPage::open(StrategyLink { rules: Some(rules), place: None }, cx);
            }
            (StrategyAction::FetchAgain, _) => self.examples.has_failed = false,
            (StrategyAction::Skip, Some(exercise)) => exercise.skip(),
            (StrategyAction::Show, Some(exercise)) => exercise.show(clock),
            (StrategyAction::TryAgain, Some(exercise)) => exercise.try_again(),
            (StrategyAction::PlayVote, Some(exercise)) => {
                if let Some(house) = cx.ballot().and_then(|it| it.winner()) {
                    exercise.choose(house, clock);
                }
            }
            (StrategyAction::OpenList, _) | (_, None) => {}
        }
        self.listing = matches!(action, StrategyAction::OpenList | StrategyAction::SetRules(_));
    }

    fn is_finished(&self) -> bool {
        let is_answered = |it: &Exercise| it.answer.is_some() && !it.went_wrong();
        self.index + 1 == self.steps().1 && self.exercise.as_ref().is_some_and(is_answered)
    }

    /// A room goes back to its night, and a learner on to a game.
    fn after_the_course(&self, cx: &Context) -> MenuItem {
        if cx.visit.options.projector && !cx.visit.is_embedded() {
            return MenuItem::night();
        }
        let mut setup = cx.visit.usual_setup();
        (setup.rules, setup.players.opponent) = (self.rules, Seat::Computer(NEXT_OPPONENT));
        let label = msg!("ladder-play", level = level_title(NEXT_OPPONENT, self.rules));
        MenuItem::new(label, Command::new_game(Some(setup)))
    }

    fn go_to(&mut self, index: usize) {
        self.index = index;
        let set_out = |it: &Example| Exercise::new(self.rules, it.clone(), self.place().1 == 1);
        self.exercise = self.examples.get(index).map(set_out);
    }

    /// The right answers are given away only once one of them is on the board.
    fn talk(&self) -> Option<TalkScene> {
        let (exercise, (idea, step)) = (self.exercise.as_ref()?, self.place());
        let id = format!("{} {} {step} try {}", self.rules, idea.name(), exercise.tries);
        let is_given = !exercise.is_demonstration && exercise.answer.is_some();
        let game = exercise.table.game();
        Some(TalkScene {
            lesson: Some((idea.name().into(), step)),
            poll: exercise.awaits_choice().then(|| Poll::of_houses(id.clone(), game.playable())),
            answer: (is_given && !exercise.went_wrong())
                .then(|| Poll::of_houses(id, exercise.example.winners())),
            mistake: (exercise.answered_house().map(night::Answer::House))
                .filter(|_| exercise.went_wrong() && !exercise.is_playing_out()),
            ..TalkScene::of(game)
        })
    }
}

fn index_of(rules: Rules, (idea, step): (Idea, usize)) -> usize {
    let lesson = Idea::course(rules).iter().position(|&it| it == idea).unwrap_or(0);
    lesson * EXAMPLES_A_LESSON + step - 1
}

impl Page for StrategyPage {
    fn route(&self) -> Route {
        Route::Strategy(StrategyLink { rules: Some(self.rules), place: Some(self.place()) })
    }

    fn menu(&self, cx: &Context) -> Vec<MenuItem> {
        let mut items = vec![MenuItem::dialog(Dialog::HowToPlay(self.rules))];
        if cx.visit.options.projector && !cx.visit.is_embedded() {
            items.extend([MenuItem::dialog(Dialog::JoinCode), MenuItem::night()]);
            items.extend(MenuItem::phones(cx));
        } else {
            items.push(MenuItem::progress());
        }
        MenuItem::ending(items)
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.exercise.as_ref()?.table)
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.exercise.is_none() {
            self.go_to(self.index);
        }
        let now = (self.index, self.exercise.as_ref().and_then(|it| it.answer));
        if std::mem::replace(&mut self.settled, now) == now || cx.visit.options.projector {
            return;
        }
        let (rules, place, is_finished) = (self.rules, self.place(), self.is_finished());
        self.progress.change(&mut cx.saves, |progress| {
            if let (_, Some(Answer::Right(_))) = now {
                progress.note_solution(rules, place);
            }
            progress.note_place(rules, place, is_finished, cx.moment.date);
        });
    }

    fn needs(&self, cx: &Context) -> Needs {
        let talk = cx.visit.options.projector.then(|| self.talk()).flatten();
        Needs { talk, file: self.examples.wanted(), ..Needs::of(self.table()) }
    }

    fn input(&self) -> Input {
        let takes_a_letter =
            |it: &Exercise| !it.is_playing_out() && (it.answer.is_none() || it.went_wrong());
        Input {
            dialogs: self.listing.into(),
            turning_keys: TurningKeys::Everywhere,
            awaits_choice: self.exercise.as_ref().is_some_and(takes_a_letter),
            ..Input::of(self.table())
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Own(own) => {
                own.with(|action| self.apply(action, cx));
                own.with(|file| self.examples.receive(file, |it| strategy::read(self.rules, it)));
            }
            Event::CatchUp => _ = self.progress.catch_up(&mut cx.saves),
            Event::Covered => self.exercise.iter_mut().for_each(Exercise::skip),
            Event::Table(action) => {
                if let Some(exercise) = &mut self.exercise {
                    exercise.play(action, cx.clock());
                }
            }
            Event::Click(Click::Next) => self.apply(StrategyAction::Next, cx),
            Event::Click(Click::Back) => self.apply(StrategyAction::Back, cx),
            Event::CloseDialog => self.listing = false,
            _ => {}
        }
    }

    #[cfg(feature = "app")]
    fn view(&self, ui: Ui) -> Screen {
        view::view(self, ui)
    }
}
