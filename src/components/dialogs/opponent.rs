//! Changing the opponent in mid-game. Nothing changes until the choice is confirmed, as the
//! computer would move at once.

use yew::prelude::*;

use crate::components::controls::Button;
use crate::components::controls::choices::opponents;
use crate::components::ui::{Ui, send};
use crate::msg;
use crate::rules::Rules;
use crate::state::app::Action;
use crate::state::page::Command;
use crate::state::players::Opponent;
use crate::state::table::Table;

pub fn opponent(table: &Table, ui: Ui) -> Html {
    html! { <OpponentForm current={table.players().opponent.level()} rules={table.game().rules()} act={ui.act} /> }
}

#[derive(PartialEq, Properties)]
struct OpponentFormProps {
    current: Opponent,
    rules: Rules,
    act: Callback<Action>,
}

#[component]
fn OpponentForm(OpponentFormProps { current, rules, act }: &OpponentFormProps) -> Html {
    let chosen = use_state(|| *current);
    let choose = chosen.setter();
    html! {
        <div>
            {opponents(*chosen, *rules, Callback::from(move |opponent| choose.set(opponent)))}
            <div class="actions">
                <Button class="primary" label={msg!("opponent-confirm")} onclick={send(act, Command::SeatOpponent(*chosen))} />
            </div>
        </div>
    }
}
