use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::greeting::who_answers;
use crate::common::page::{Command, Ui};
use crate::common::table::Table;
use crate::common::words::say;
use crate::msg;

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
