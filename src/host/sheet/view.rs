//! One page of rules, to print for each table.

use yew::prelude::*;

use super::{SheetAction, SheetPage};
use crate::common::choosers::capture_choice;
use crate::common::controls::Button;
use crate::common::controls::diagram::{section, topic_section};
use crate::common::controls::languages::translation_label;
use crate::common::icon::Icon;
use crate::common::page::{Command, Ui};
use crate::common::text::titles::rules_title;
use crate::common::words::say;
use crate::msg;

pub fn view(page: &SheetPage, ui: Ui) -> Html {
    html! {
        <main class="screen sheet">
            <header class="bar">
                <Button class="primary" icon={Icon::Paper} label={msg!("sheet-print")} onclick={|_| drop(gloo::utils::window().print())} />
                <Button class="quiet" label={msg!("back")} onclick={ui.send(Command::Leave)} />
            </header>
            {capture_choice(page.rules, ui.on(SheetAction::SetRules))}
            <article>
                <header>
                    <h1>{say!("game-name.full")}</h1>
                    <h2>{say!("sheet-title", rules = rules_title(page.rules))}</h2>
                </header>
                {section(&msg!("set-up"), &msg!("sheet-set-up"), None)}
                {for page.topics().map(|topic| topic_section(topic, page.rules))}
                {section(&msg!("topic-end"), &msg!("sheet-no-move"), None)}
                <aside>
                    <h3>{say!("sheet-table-rules")}</h3>
                    for rule in page.table_rules() {
                        <p>{say(&rule)}</p>
                    }
                </aside>
                {section(&msg!("sheet-greeting"), &msg!("sheet-greeting.text"), None)}
                {translation_label(ui.cx)}
            </article>
        </main>
    }
}
