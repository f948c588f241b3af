use yew::prelude::*;

use crate::components::controls::{Button, item_button};
use crate::components::ui::Ui;
use crate::components::words::{say, say_all};
use crate::msg;
use crate::state::page::MenuItem;
use crate::state::table::{MoveEntry, Table, TableAction};

pub fn moves(table: &Table, studies: Vec<MenuItem>, ui: Ui) -> Html {
    let entries = table.move_list();
    let entry = |(number, MoveEntry { house, outcome, undone }): (usize, MoveEntry)| {
        let outcome =
            Vec::from_iter([outcome].into_iter().chain(undone.then_some(msg!("move-undone"))));
        html! {
            <li class={classes!(undone.then_some("undone"))}>
                <button type="button" onclick={ui.send(TableAction::GoTo(number))}>
                    <b>{say(&house)}</b>
                    <span>{say_all(&outcome)}</span>
                </button>
            </li>
        }
    };
    html! {
        <>
            <div class="items">
                {for studies.into_iter().map(|item| item_button("plain", item, ui))}
                if !table.game().moves().is_empty() {
                    <Button label={msg!("moves-watch-again")} onclick={ui.send(TableAction::WatchAgain)} />
                }
            </div>
            if entries.is_empty() {
                <p>{say!("moves-none")}</p>
            } else {
                <p class="aside">{say!("moves-help")}</p>
                <ol class="moves">{for (1..).zip(entries).map(entry)}</ol>
            }
        </>
    }
}
