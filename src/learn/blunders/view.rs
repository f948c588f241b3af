//! One of the visitor's blunders, to be played better.

use yew::prelude::*;

use super::BlundersPage;
use crate::common::page::{Page, Ui};
use crate::common::panels::{advice_panel, advised_board, study_bar};
use crate::msg;

pub fn view(page: &BlundersPage, ui: Ui) -> Html {
    let (table, advice) = (page.table(), page.advice(ui.cx));
    html! {
        <main class="screen study">
            {study_bar(&msg!("blunders-title"), Html::default(), ui)}
            {table.map(|table| advised_board(table, Some(&advice), ui))}
            {advice_panel(advice, table, ui)}
        </main>
    }
}
