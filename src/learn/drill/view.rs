//! The counting drill's board and its question.

use yew::prelude::*;

use super::DrillPage;
use crate::common::board::Board;
use crate::common::page::{Page, Ui};
use crate::common::panels::{advice_panel, study_bar};
use crate::learn::titles::with_rules;
use crate::msg;

pub fn view(page: &DrillPage, ui: Ui) -> Html {
    html! {
        <main class="screen study drill" data-sow={page.question.house.to_string()}>
            {study_bar(&with_rules(msg!("drill-title"), page.question.rules), Html::default(), ui)}
            <Board scene={page.scene()} act={ui.play} />
            {advice_panel(page.advice(), page.table(), ui)}
        </main>
    }
}
