use yew::prelude::*;

use crate::components::controls::Button;
use crate::components::ui::Ui;
use crate::components::words::say;
use crate::msg;
use crate::state::greeting::who_answers;
use crate::state::page::Command;
use crate::state::table::Table;

pub fn greeting(table: &Table, ui: Ui) -> Html {
    let (leader, standing) = who_answers(table);
    html! {
        <div class="greeting">
            <blockquote><p class="saying">{say!("greeting")}</p><p>{say!("greeting.meaning")}</p></blockquote>
            <p class="aside">{say(&standing)}</p>
            if leader.is_some() {
                <blockquote><p class="saying">{say!("greeting-answer")}</p><p>{say!("greeting-answer.meaning")}</p></blockquote>
            }
            <div class="actions"><Button class="primary" label={msg!("play-on")} onclick={ui.send(Command::CloseDialog)} /></div>
        </div>
    }
}
