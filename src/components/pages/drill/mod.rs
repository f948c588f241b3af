//! The counting drill's board and its question.

use yew::prelude::*;

use crate::components::board::Board;
use crate::components::table::{advice_panel, study_bar};
use crate::components::ui::Ui;
use crate::msg;
use crate::state::page::Page;
use crate::state::pages::drill::DrillPage;

pub fn view(page: &DrillPage, ui: Ui) -> Html {
    html! {
        <main class="screen study drill" data-sow={page.question.house.to_string()}>
            {study_bar(&msg!("drill-title"), Html::default(), ui)}
            <Board scene={page.scene()} act={ui.play} />
            {advice_panel(page.advice(), page.table(), ui)}
        </main>
    }
}
