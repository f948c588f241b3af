//! A puzzle, and the way to the rest.

mod list;

use yew::prelude::*;

use super::{PuzzlesAction, PuzzlesPage};
use crate::common::controls::{Button, overdue};
use crate::common::page::{Page, Screen, Ui};
use crate::common::panels::{advice_panel, advised_board, study_bar};
use crate::common::words::say;
use crate::msg;

pub fn view(page: &PuzzlesPage, ui: Ui) -> Screen {
    let (table, advice) = (page.table(), page.advice(ui.cx));
    let (title, tools) = match &page.attempt {
        Some(attempt) => (
            msg!("puzzle-title", number = attempt.index + 1),
            html! { <Button class="quiet" label={msg!("puzzles-list")} onclick={ui.send(PuzzlesAction::OpenList)} /> },
        ),
        None => (msg!("puzzles"), Html::default()),
    };
    let main = html! {
        <main class="screen study">
            {study_bar(&title, tools, ui)}
            {table.map(|table| advised_board(table, Some(&advice), ui))}
            if page.all.wanted().is_some() {
                <div class="coach awaited-feature">
                    <h2>{say(&advice.headline)}</h2>
                    {overdue()}
                </div>
            } else {
                {advice_panel(advice, table, ui)}
            }
        </main>
    };
    Screen {
        main,
        dialog: (page.input().dialogs > 0).then(|| (msg!("puzzles"), list::list(page, ui))),
    }
}
