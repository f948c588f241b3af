//! The ladder, and a card for each way to practise.

use yew::prelude::*;

use super::ProgressPage;
use crate::common::controls::{Button, item_button, titled_bar};
use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Dialog, MenuItem, Ui};
use crate::common::saves::LevelRecord;
use crate::common::text::Message;
use crate::common::text::titles::{grade_title, level_title};
use crate::common::words::{say, say_all};
use crate::engine::Level;
use crate::engine::puzzles::Grade;
use crate::learn::saves::DrillStanding;
use crate::msg;

pub fn view(page: &ProgressPage, ui: Ui) -> Html {
    html! {
        <main class="screen progress">
            {titled_bar(&msg!("progress-title"), ui)}
            <div class="progress-parts">
                {ladder(page, ui)}
                <ul class="practice">
                    {daily(page, ui)}
                    {puzzles(page, ui)}
                    {blunders(page, ui)}
                    {drill(page, ui)}
                </ul>
            </div>
        </main>
    }
}

fn ladder(page: &ProgressPage, ui: Ui) -> Html {
    let (rules, next) = (ui.cx.visit.usual_setup().rules, page.ladder.next());
    let rung = |level: Level| {
        let LevelRecord { won, drawn, lost } = page.ladder.against(level);
        let played = won > 0 || drawn > 0 || lost > 0;
        let record = msg!("ladder-record", won = won, drawn = drawn, lost = lost);
        html! {
            <li class={classes!((won > 0).then_some("beaten"))} data-level={level.name()} aria-current={(next == Some(level)).then_some("step")}>
                <b>{say(&level_title(level, rules))}</b>
                <span>{played.then(|| say(&record))}</span>
            </li>
        }
    };
    let level = next.unwrap_or(Level::Perfect);
    let label = msg!("ladder-play", level = level_title(level, rules));
    html! {
        <section class="ladder">
            <h2>{if next.is_some() { say!("ladder-title") } else { say!("ladder-climbed") }}</h2>
            <ol>{for Level::ALL.map(rung)}</ol>
            <Button class="primary" {label} onclick={ui.send(ProgressPage::challenge(level, ui.cx))} />
        </section>
    }
}

fn daily(page: &ProgressPage, ui: Ui) -> Html {
    let today = ui.cx.moment.today;
    let (result, streak) = (page.puzzles.result_on(today), page.puzzles.streak(today));
    let state = if result.is_some() { msg!("daily-solved") } else { msg!("daily-waiting") };
    let streak = (streak > 0).then(|| msg!("daily-streak", days = streak));
    let share = result.map(|_| item_button("link", MenuItem::dialog(Dialog::DailyResult), ui));
    let item = MenuItem::page(msg!("home-puzzle"), Route::Puzzles(None, None));
    card(Icon::Puzzle, item, &Vec::from_iter([state].into_iter().chain(streak)), share, ui)
}

fn puzzles(page: &ProgressPage, ui: Ui) -> Html {
    let (grade, grades) = (page.puzzles.grade(ui.cx.visit.usual_setup().rules), Grade::ALL.len());
    let number = grade as usize + 1;
    let about =
        msg!("progress-grade", number = number, grades = grades, grade = grade_title(grade));
    let item = MenuItem::page(msg!("puzzle-next"), Route::NextPuzzle(None));
    card(Icon::Onward, item, &[about], Some(meter(number, grades)), ui)
}

fn blunders(page: &ProgressPage, ui: Ui) -> Html {
    let about = match page.blunders.unsolved().count() {
        0 if page.searching().is_some() => msg!("blunders-searching"),
        left => msg!("blunders-left", left = left),
    };
    card(Icon::Explore, MenuItem::page(msg!("blunders-title"), Route::Blunders), &[about], None, ui)
}

fn drill(page: &ProgressPage, ui: Ui) -> Html {
    let rules = ui.cx.visit.usual_setup().rules;
    let standing = page.drill.under(rules);
    let filled = meter(standing.length.into(), DrillStanding::LONGEST.into());
    card(Icon::Seeds, MenuItem::drill(None), &[standing.summary(rules)], Some(filled), ui)
}

fn card(icon: Icon, item: MenuItem, about: &[Message], beside: Option<Html>, ui: Ui) -> Html {
    html! {
        <li>
            <Button class="entry" {icon} label={item.label} onclick={ui.send(item.command)} />
            <p>{say_all(about)}</p>
            {beside}
        </li>
    }
}

/// A row of bowls with seeds in some. The words beside it say the same.
fn meter(filled: usize, all: usize) -> Html {
    html! {
        <div class="meter" aria-hidden="true">
            for bowl in 0..all {
                <i class={classes!((bowl < filled).then_some("filled"))} />
            }
        </div>
    }
}
