//! Changing the opponent in mid-game. Nothing changes until the choice is confirmed, as the
//! computer would move at once.

use yew::prelude::*;

use crate::common::choosers::opponent_choice;
use crate::common::controls::Button;
use crate::common::page::{Command, Ui, send};
use crate::common::players::Opponent;
use crate::common::table::Table;
use crate::msg;
use crate::rules::Rules;

pub fn opponent(table: &Table, ui: Ui) -> Html {
    html! { <OpponentForm current={table.players().opponent.level()} rules={table.game().rules()} act={ui.act} /> }
}

#[derive(PartialEq, Properties)]
struct OpponentFormProps {
    current: Opponent,
    rules: Rules,
    act: Callback<Command>,
}

#[component]
fn OpponentForm(OpponentFormProps { current, rules, act }: &OpponentFormProps) -> Html {
    let chosen = use_state(|| *current);
    let choose = chosen.setter();
    html! {
        <div>
            {opponent_choice(*chosen, *rules, Callback::from(move |opponent| choose.set(opponent)))}
            <div class="actions">
                <Button class="primary" label={msg!("opponent-confirm")} onclick={send(act, *chosen)} />
            </div>
        </div>
    }
}
