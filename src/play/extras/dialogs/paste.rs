use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::controls::choices::choices;
use crate::common::links::{LinkError, read_pasted};
use crate::common::page::{Command, Notice};
use crate::common::text::titles::rules_title;
use crate::common::words::{say, say_all};
use crate::msg;
use crate::rules::Rules;

#[derive(PartialEq, Properties)]
pub struct PasteGameProps {
    pub rules: Rules,
    pub act: Callback<Command>,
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
                Ok(_) => act.emit(Command::Paste(text, Some(rules))),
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
