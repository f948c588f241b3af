//! A step's words, its board or picture, and the way on.

mod pictures;

use yew::prelude::*;

use super::{Course, TutorialAction, TutorialPage};
use crate::common::board::Board;
use crate::common::browser::language::CATALOG;
use crate::common::controls::choices::rule_sets;
use crate::common::controls::{Button, item_button, shop_link};
use crate::common::course::{Exhibit, Task, lesson_title};
use crate::common::links::Lesson;
use crate::common::named::Named;
use crate::common::page::{Ballot, Command, MenuItem, Page, Screen, Ui};
use crate::common::panels::sowing_controls;
use crate::common::table::{Table, TableAction};
use crate::common::words::plain;
use crate::learn::lesson::view::{lesson_bar, lesson_entry, votes, words};
use crate::msg;

pub fn view(page: &TutorialPage, ui: Ui) -> Screen {
    let (course, lesson) = (&page.course, page.course.lesson());
    let ((step, steps), picture) = (course.progress(), pictures::picture(course, ui));
    let class = classes!(
        "screen",
        "lesson",
        picture.is_some().then_some("pictured"),
        (course.step().exhibit == Exhibit::Store).then_some("store-lit"),
    );
    let main = html! {
        <main {class} data-course={course.rules().name()} data-lesson={lesson.word()} data-step={step.to_string()} data-steps={steps.to_string()}>
            {lesson_bar(lesson.number(course.rules()), &lesson_title(course.rules(), lesson), (step, steps), TutorialAction::OpenList.into(), ui)}
            {words(Some(course.table()), course.slide())}
            <Board scene={CATALOG.with_borrow(|catalog| course.scene(catalog))} badges={ui.cx.ballot().map(|it| it.badges()).unwrap_or_default()} act={ui.play} />
            <div class="picture">{picture}</div>
            {way_on(page, ui)}
        </main>
    };
    Screen {
        main,
        dialog: (page.input().dialogs > 0).then(|| (msg!("lessons"), lessons(course, ui))),
    }
}

fn way_on(page: &TutorialPage, ui: Ui) -> Html {
    let (course, leads_to_night) = (&page.course, page.leads_to_night(ui.cx));
    let (table, (step, steps)) = (course.table(), course.progress());
    let asking = course.step().task != Task::Read || course.step().exhibit == Exhibit::Fists;
    let ballot = ui.cx.ballot();
    let next = Command::from(TutorialAction::Next);
    let (class, label, action) = match course.game() {
        _ if table.playback().is_some() => ("plain", msg!("skip"), next),
        _ if course.went_wrong() => ("primary", msg!("try-again"), TutorialAction::TryAgain.into()),
        _ if ballot.as_ref().is_some_and(Ballot::can_close) => {
            ("primary", msg!("vote-close"), next)
        }
        _ if asking => ("plain", msg!("show-me"), next),
        _ if leads_to_night => ("primary", msg!("night-start"), next),
        _ if step == steps => ("primary", msg!("play"), page.game_to_follow(ui.cx)),
        Some(game) if game.verdict().is_none() => ("plain", msg!("lesson-move-on"), next),
        _ => ("primary", msg!("next"), next),
    };
    let quiet = |label, action: TableAction| html! { <Button class="quiet" {label} onclick={ui.send(action)} /> };
    let between = if let Some(playback) = table.playback() {
        Some(sowing_controls(playback, ui))
    } else if let Some(ballot) = &ballot {
        Some(votes(ballot))
    } else if let Some(vote) =
        MenuItem::vote(course.rules(), ui.cx).filter(|_| course.step().exhibit == Exhibit::JoinCode)
    {
        Some(item_button("plain", vote, ui))
    } else if let Some(latest) = table.looks_back_from() {
        Some(quiet(msg!("latest-move"), TableAction::GoTo(latest)))
    } else if table.is_looking_back() {
        Some(quiet(msg!("redo"), TableAction::Redo))
    } else if let Some(game) = course.game().filter(|game| is_over_unwon(game)) {
        let again = MenuItem::new(msg!("play-again"), TutorialAction::Open(Lesson::Game));
        let review = MenuItem::review(game.game(), game.players());
        Some([again, review].map(|item| item_button("plain", item, ui)).into_iter().collect())
    } else if course.game().is_some_and(Table::can_undo) {
        Some(quiet(msg!("undo"), TableAction::Undo))
    } else if !table.game().moves().is_empty() {
        Some(quiet(msg!("lesson-watch-again"), TableAction::WatchAgain))
    } else if step < steps {
        None
    } else if let Some(link) = shop_link("plain", ui) {
        Some(link)
    } else if leads_to_night {
        Some(item_button("plain", MenuItem::new(msg!("play"), page.game_to_follow(ui.cx)), ui))
    } else {
        Some(item_button("plain", MenuItem::how_to_win(Some(course.rules())), ui))
    };
    html! {
        <nav aria-label={plain!("lesson-steps")}>
            <Button class="quiet" label={msg!("back")} enabled={step > 1} once=true onclick={ui.send(TutorialAction::Back)} />
            <div class="actions">{between}</div>
            <Button {class} {label} onclick={ui.send(action)} once=true heir=true />
        </nav>
    }
}

fn is_over_unwon(game: &Table) -> bool {
    game.verdict().is_some_and(|verdict| verdict.winner != Some(game.players().near))
}

fn lessons(course: &Course, ui: Ui) -> Html {
    html! {
        <>
            {rule_sets(course.rules(), ui.on(TutorialAction::SetRules))}
            <ol class="moves lessons">
                for lesson in Lesson::all(course.rules()) {
                    {lesson_entry(&lesson_title(course.rules(), lesson), lesson == course.lesson(), course.finished.contains(&lesson), TutorialAction::Open(lesson).into(), ui)}
                }
            </ol>
            <div class="items after-lessons pinned">
                {item_button("plain", MenuItem::how_to_win(Some(course.rules())), ui)}
                {item_button("plain", MenuItem::drill(Some(course.rules())), ui)}
            </div>
        </>
    }
}
