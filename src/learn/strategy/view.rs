//! A lesson on how to win, laid out as the first course's are.

use yew::prelude::*;

use super::{StrategyAction, StrategyPage};
use crate::common::board::Board;
use crate::common::browser::language::CATALOG;
use crate::common::controls::choices::rule_sets;
use crate::common::controls::overdue;
use crate::common::controls::{Button, item_button};
use crate::common::course::idea_title;
use crate::common::page::{MenuItem, Page, Screen, Ui};
use crate::common::panels::sowing_controls;
use crate::common::table::TableAction;
use crate::common::words::plain;
use crate::engine::strategy::Idea;
use crate::learn::lesson::Slide;
use crate::learn::lesson::view::{lesson_bar, lesson_entry, votes, words};
use crate::learn::titles::with_rules;
use crate::msg;

pub fn view(page: &StrategyPage, ui: Ui) -> Screen {
    let ((idea, _), (step, steps)) = (page.place(), page.steps());
    let number = Idea::course(page.rules).iter().filter(|&&it| it <= idea).count();
    let title = with_rules(idea_title(idea), page.rules);
    let main = html! {
        <main class="screen lesson strategy" data-course={page.rules.name()} data-lesson={idea.name()} data-step={step.to_string()} data-steps={steps.to_string()}>
            {lesson_bar(number, &title, (step, steps), StrategyAction::OpenList.into(), ui)}
            {words(page.table(), slide(page))}
            if let Some(exercise) = &page.exercise {
                <Board scene={CATALOG.with_borrow(|catalog| exercise.scene(catalog))} badges={ui.cx.ballot().map(|it| it.badges()).unwrap_or_default()} act={ui.play} />
            } else {
                <div class="awaited-feature">{page.examples.wanted().map(|_| overdue())}</div>
            }
            {way_on(page, ui)}
        </main>
    };
    let dialog = (page.input().dialogs > 0).then(|| (msg!("strategy-title"), lessons(page, ui)));
    Screen { main, dialog }
}

fn slide(page: &StrategyPage) -> Slide {
    let (heading, text) = match &page.exercise {
        // Between two moves of a line, the last one's caption stays.
        Some(exercise) if exercise.is_playing_out() => {
            let caption = exercise.table.caption().map(|it| it.at_length().clone());
            (msg!("strategy-goes-on"), caption)
        }
        Some(exercise) => return exercise.slide(),
        None if page.examples.has_failed => {
            (msg!("practice-unfetched"), Some(msg!("practice-unfetched.text")))
        }
        None => (msg!("strategy-title"), None),
    };
    Slide { heading: vec![heading], text: Vec::from_iter(text) }
}

fn way_on(page: &StrategyPage, ui: Ui) -> Html {
    let is_answered = page.exercise.as_ref().is_some_and(|it| it.answer.is_some());
    let between = match (page.table().and_then(|table| table.playback()), ui.cx.ballot()) {
        (Some(playback), _) => Some(sowing_controls(playback, ui)),
        (None, Some(ballot)) => Some(votes(&ballot)),
        (None, None) => {
            page.exercise.as_ref().filter(|it| is_answered && !it.is_playing_out()).map(|_| {
                item_button(
                    "quiet",
                    MenuItem::new(msg!("lesson-watch-again"), TableAction::WatchAgain),
                    ui,
                )
            })
        }
    };
    html! {
        <nav aria-label={plain!("lesson-steps")}>
            <Button class="quiet" label={msg!("back")} enabled={page.steps().0 > 1 || is_answered} onclick={ui.send(StrategyAction::Back)} once=true />
            <div class="actions">{between}</div>
            if let Some((item, is_obvious)) = page.way_on(ui.cx) {
                <Button class={if is_obvious { "primary" } else { "plain" }} label={item.label} onclick={ui.send(item.command)} heir=true once=true />
            }
        </nav>
    }
}

fn lessons(page: &StrategyPage, ui: Ui) -> Html {
    let entry = |&idea: &Idea| {
        let (is_current, is_done) =
            (idea == page.place().0, page.progress.is_done(page.rules, idea));
        lesson_entry(&idea_title(idea), is_current, is_done, StrategyAction::Open(idea).into(), ui)
    };
    let rules = MenuItem { label: msg!("strategy-first-course"), ..MenuItem::learn(page.rules) };
    html! {
        <>
            {rule_sets(page.rules, ui.on(StrategyAction::SetRules))}
            <ol class="moves lessons">{for Idea::course(page.rules).iter().map(entry)}</ol>
            <div class="items after-lessons">
                {item_button("plain", rules, ui)}
                {item_button("plain", MenuItem::drill(Some(page.rules)), ui)}
            </div>
        </>
    }
}
