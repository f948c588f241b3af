use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::controls::choices::choices;
use crate::common::links::{Route, read_pasted};
use crate::common::page::{Command, Notice};
use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::common::words::{say, say_all};
use crate::msg;
use crate::play::extras::ogn;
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
    let mistake = use_state(|| None::<Vec<Message>>);
    let open = {
        let (field, rules, mistake, act) = (field.clone(), *rules, mistake.setter(), act.clone());
        move |_| {
            let text = field.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default();
            match mistake_in(&text, rules) {
                None => act.emit(Command::Paste(text, Some(rules))),
                found => mistake.set(found),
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
            if let Some(mistake) = &*mistake {
                <p class="refusal" role="alert">{say_all(mistake)}</p>
            }
            {choices(msg!("paste-rules"), *rules, rules_title, Callback::from(move |choice| chosen.set(choice)))}
            <div class="actions"><Button class="primary" label={msg!("paste-open")} onclick={open} /></div>
        </div>
    }
}

/// It is said here, where the text can still be mended.
fn mistake_in(text: &str, rules: Rules) -> Option<Vec<Message>> {
    match read_pasted(text, rules) {
        Ok(Route::Record(text)) => ogn::read(&text).err().map(|error| error.sentences()),
        Ok(_) => None,
        Err(error) => Some(Notice::BadPaste(error).sentences().into()),
    }
}
