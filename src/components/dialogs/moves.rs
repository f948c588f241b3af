use yew::prelude::*;

use crate::components::{AppProps, send};
use crate::state::app::Action;
use crate::state::table::{Table, TableAction};

#[component]
pub fn MoveList(AppProps { app, act }: &AppProps) -> Html {
    let entries = app.table().map(Table::move_list).unwrap_or_default();
    if entries.is_empty() {
        return html! { <p>{"No moves have been played yet."}</p> };
    }
    html! {
        <>
            <p class="aside">{"Choose a move to see the board just after it."}</p>
            <ol class="moves">
                for (number, entry) in (1..).zip(entries) {
                    <li class={classes!(entry.undone.then_some("undone"))}>
                        <button type="button" onclick={send(act, Action::Table(TableAction::GoTo(number)))}>
                            <b>{entry.house}</b>
                            <span>{entry.outcome}{if entry.undone { " (undone)" } else { "" }}</span>
                        </button>
                    </li>
                }
            </ol>
        </>
    }
}
