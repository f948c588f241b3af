use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::components::controls::Button;
use crate::components::controls::choices::choices;
use crate::components::words::{say, say_all};
use crate::msg;
use crate::rules::Rules;
use crate::state::app::Action;
use crate::state::links::{LinkError, read_pasted};
use crate::state::page::Notice;
use crate::state::text::titles::rules_title;

#[derive(PartialEq, Properties)]
pub struct PasteGameProps {
    pub rules: Rules,
    pub act: Callback<Action>,
}

#[component]
pub fn PasteGame(PasteGameProps { rules, act }: &PasteGameProps) -> Html {
    let field = use_node_ref();
    let rules = use_state(|| *rules);
    let mistake = use_state(|| None::<LinkError>);
    let open = {
        let (field, rules, mistake, act) = (field.clone(), *rules, mistake.setter(), act.clone());
        move |_| {
            let text = field.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default();
            match read_pasted(&text, rules) {
                Ok(_) => act.emit(Action::Paste(text, Some(rules))),
                Err(error) => mistake.set(Some(error)),
            }
        }
    };
    let chosen = rules.setter();
    html! {
        <div>
            <label class="field">
                {say!("paste-label")}
                <textarea ref={field} rows="3" autocapitalize="none" spellcheck="false" />
            </label>
            if let Some(mistake) = (*mistake).clone() {
                <p class="refusal" role="alert">{say_all(&Notice::BadPaste(mistake).sentences())}</p>
            }
            {choices(msg!("paste-rules"), *rules, rules_title, Callback::from(move |choice| chosen.set(choice)))}
            <div class="actions"><Button class="primary" label={msg!("paste-open")} onclick={open} /></div>
        </div>
    }
}
