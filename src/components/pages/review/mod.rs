//! A review: the board, the chart, and the coach's verdict on the move that is showing.

mod chart;
mod marks;

use yew::prelude::*;

use crate::components::controls::Button;
use crate::components::table::{advice_panel, advised_board, study_bar};
use crate::components::ui::{Screen, Ui};
use crate::msg;
use crate::state::page::Page;
use crate::state::pages::review::{ReviewAction, ReviewPage};

pub fn view(page: &ReviewPage, ui: Ui) -> Screen {
    let (table, advice) = (page.table(), page.advice(ui.cx));
    let list = html! { <Button class="quiet" label={msg!("moves-title")} onclick={ui.send(ReviewAction::OpenList)} /> };
    let main = html! {
        <main class="screen study">
            {study_bar(&msg!("review"), list, ui)}
            {table.map(|table| advised_board(table, Some(&advice), ui))}
            {chart::chart(page, ui)}
            {advice_panel(advice, table, ui)}
        </main>
    };
    Screen {
        main,
        dialog: (page.open_dialogs() > 0).then(|| (msg!("moves-title"), marks::list(page, ui))),
    }
}
