//! A step's words, its board or picture, and the way on.

mod pictures;

use crate::common::panels::for_this_screen;
use yew::prelude::*;

use super::{Course, Slide, TutorialAction, TutorialPage};
use crate::common::board::Board;
use crate::common::browser::language::CATALOG;
use crate::common::controls::choices::rule_sets;
use crate::common::controls::{Button, item_button, menu_button, shop_link};
use crate::common::course::{Exhibit, Task, answer_label, lesson_title};
use crate::common::links::Lesson;
use crate::common::named::Named;
use crate::common::page::{Ballot, Command, Dialog, MenuItem, Page, Screen, Ui};
use crate::common::panels::{refusal, sowing_controls};
use crate::common::players::Setup;
use crate::common::table::{Table, TableAction};
use crate::common::words::{plain, prose, say, verbatim};
use crate::msg;
use crate::rules::Rules;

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
            <header class="bar">
                <h1><span>{verbatim(lesson.number(course.rules()))}</span>{verbatim(" ")}{say(&lesson_title(course.rules(), lesson))}</h1>
                if ui.cx.visit.options.projector {
                    {item_button("quiet", MenuItem::dialog(Dialog::Keys), ui)}
                } else if !ui.cx.visit.is_embedded() {
                    <Button class="quiet roomy" label={msg!("projector")} onclick={ui.send(Command::SetProjector(true))} />
                }
                <Button class="quiet" label={msg!("lessons")} onclick={ui.send(TutorialAction::OpenList)} />
                {menu_button(ui)}
            </header>
            <progress aria-label={plain!("lesson-progress")} value={step.to_string()} max={steps.to_string()} />
            {words(course)}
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

/// While seeds move, the count and the table's caption stand in for the step's words.
fn words(course: &Course) -> Html {
    let (table, Slide { heading, text }) = (course.table(), course.slide());
    let text = Vec::from_iter(text.iter().map(for_this_screen));
    let refused = table.refusal();
    html! {
        <div class="words">
            <div aria-live="polite">
                if table.playback().is_none() {
                    <h2>{prose(&heading)}</h2>
                    if refused.is_none() {
                        <p>{prose(&text)}</p>
                    }
                }
            </div>
            if let Some(playback) = table.playback() {
                <h2 class="count">{say(&playback.count())}</h2>
                <p class="caption">{table.caption().map(|caption| say(caption.at_length()))}</p>
            } else if let Some(caption) = &refused {
                {refusal(caption)}
            }
        </div>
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
        _ if step == steps => ("primary", msg!("play"), play(course, ui)),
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
        Some(item_button("plain", MenuItem::new(msg!("play"), play(course, ui)), ui))
    } else {
        course.rules().relays().then(|| item_button("plain", MenuItem::drill(), ui))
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

/// Votes for houses are shown on the bowls, and any others here.
fn votes(ballot: &Ballot) -> Html {
    let tally = ballot.tally();
    html! {
        <p class="vote-count" role="status">
            if tally.is_empty() {
                {say(&ballot.progress())}
            }
            for (answer, votes) in tally {
                <span class="vote-tally"><b>{say(&answer_label(answer))}</b>{say!("vote-badge", votes = votes)}</span>
            }
        </p>
    }
}

/// A game under the rules just learnt. After Ayo's course, a link's own `rules` still choose.
fn play(course: &Course, ui: Ui) -> Command {
    let rules = Some(course.rules()).filter(|&rules| rules != Rules::default());
    Command::new_game(rules.map(|rules| Setup { rules, ..ui.cx.visit.usual_setup() }))
}

fn lessons(course: &Course, ui: Ui) -> Html {
    html! {
        <>
            {rule_sets(course.rules(), ui.on(TutorialAction::SetRules))}
            <ol class="moves lessons">
                for lesson in Lesson::all(course.rules()) {
                    <li>
                        <button type="button" aria-current={(lesson == course.lesson()).then_some("step")} onclick={ui.send(TutorialAction::Open(lesson))}>
                            <b>{say(&lesson_title(course.rules(), lesson))}</b>
                            <span>{course.finished.contains(&lesson).then(|| say!("lesson-done"))}</span>
                        </button>
                    </li>
                }
            </ol>
            <div class="items after-lessons">{item_button("plain", MenuItem::drill(), ui)}</div>
        </>
    }
}
