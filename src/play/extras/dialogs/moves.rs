use yew::prelude::*;

use crate::common::controls::{Button, item_button};
use crate::common::page::{MenuItem, Ui};
use crate::common::table::{MoveEntry, Table, TableAction};
use crate::common::words::{say, say_all};
use crate::msg;

pub fn moves(table: &Table, with_studies: bool, ui: Ui) -> Html {
    let studies = if with_studies { MenuItem::studies(table) } else { Vec::new() };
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
