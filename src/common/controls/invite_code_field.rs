//! Where a table's code is typed, or its invitation pasted.

use yew::prelude::*;

use super::{Button, Field};
use crate::common::links::{LiveLink, Route, read_pasted};
use crate::common::page::Command;
use crate::common::words::{plain, say};
use crate::msg;
use crate::rules::Rules;

#[derive(PartialEq, Properties)]
pub struct RoomFieldProps {
    pub act: Callback<Command>,
}

#[component]
pub fn InviteCodeField(RoomFieldProps { act }: &RoomFieldProps) -> Html {
    let (typed, is_wrong) = (use_state(String::new), use_state(|| false));
    let join = {
        let (text, refuse, act) = ((*typed).clone(), is_wrong.setter(), act.clone());
        Callback::from(move |()| {
            let code = text.parse().ok().map(|room| Route::Live(LiveLink::Table(room)));
            let link = read_pasted(&text, Rules::default()).ok();
            let table =
                code.or(link.filter(|route| matches!(route, Route::Live(_) | Route::Guest(_))));
            refuse.set(table.is_none());
            table.into_iter().for_each(|route| act.emit(Command::Open(route)));
        })
    };
    let typing = typed.setter();
    html! {
        <div>
            <div class="field-and-button">
                <Field
                    label={msg!("join-table.label")}
                    value={(*typed).clone()}
                    placeholder={plain!("join-table.example")}
                    oninput={move |text| typing.set(text)}
                    onenter={join.clone()}
                />
                <Button label={msg!("join-table.button")} onclick={join.reform(|_| ())} />
            </div>
            if *is_wrong {
                <p class="refusal" role="alert">{say!("refused-bad-code")}</p>
            }
        </div>
    }
}
