use yew::prelude::*;

use super::FetchAgain;
use crate::common::controls::{Button, heading, overdue};
use crate::common::page::{Command, Ui};
use crate::common::words::{plain, say};
use crate::msg;

pub fn page(has_failed: bool, ui: Ui) -> Html {
    html! {
        <main class="screen awaited">
            <header class="bar">
                {heading(ui)}
                <Button class="quiet" label={msg!("back")} onclick={ui.send(Command::Leave)} />
            </header>
            {body(has_failed, ui)}
        </main>
    }
}

pub fn body(has_failed: bool, ui: Ui) -> Html {
    html! {
        <div class="awaited-feature">
            if has_failed {
                <p role="alert">{say!("feature-failed")}</p>
                <Button class="primary" label={msg!("try-again")} onclick={ui.send(FetchAgain)} heir=true />
            } else {
                <p>{say!("feature-fetching")}</p>
                <progress aria-label={plain!("feature-fetching")} />
                {overdue()}
            }
        </div>
    }
}
