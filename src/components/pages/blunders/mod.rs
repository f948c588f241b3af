//! One of the visitor's blunders, to be played better.

use yew::prelude::*;

use crate::components::table::{advice_panel, advised_board, study_bar};
use crate::components::ui::Ui;
use crate::msg;
use crate::state::page::Page;
use crate::state::pages::blunders::BlundersPage;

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
