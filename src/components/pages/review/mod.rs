//! A review: the board, the chart, and the coach's verdict on the move that is showing.

mod chart;

use yew::prelude::*;

use crate::components::controls::item_button;
use crate::components::table::{advice_panel, advised_board, study_bar};
use crate::components::ui::Ui;
use crate::msg;
use crate::state::page::{MenuItem, Page};
use crate::state::pages::review::ReviewPage;

pub fn view(page: &ReviewPage, ui: Ui) -> Html {
    let (table, advice) = (page.table(), page.advice(ui.cx));
    let explore = MenuItem::explore(page.so_far(), page.players());
    html! {
        <main class="screen study">
            {study_bar(&msg!("review"), item_button("quiet", explore, ui), ui)}
            {table.map(|table| advised_board(table, Some(&advice), ui))}
            {chart::chart(page, ui)}
            {advice_panel(advice, table, ui)}
        </main>
    }
}
