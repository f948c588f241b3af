//! A review: the board, the chart, and the coach's verdict on the move that is showing.

mod chart;
mod marks;

use yew::prelude::*;

use super::{ReviewAction, ReviewPage};
use crate::common::controls::Button;
use crate::common::page::{Page, Screen, Ui};
use crate::common::panels::{advice_panel, advised_board, study_bar};
use crate::msg;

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
        dialog: (page.input().dialogs > 0).then(|| (msg!("moves-title"), marks::list(page, ui))),
    }
}
