use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::components::choices::choices;
use crate::components::{AppProps, button};
use crate::state::app::Action;
use crate::state::link::LinkError;
use crate::state::sharing::read_pasted;
use crate::state::words::rules_title;

#[component]
pub fn PasteGame(AppProps { app, act }: &AppProps) -> Html {
    let field = use_node_ref();
    let rules = use_state(|| app.offered_setup().rules);
    let mistake = use_state(|| None::<LinkError>);
    let open = {
        let (field, rules, mistake, act) = (field.clone(), *rules, mistake.setter(), act.clone());
        Callback::from(move |_| {
            let text =
                field.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default();
            match read_pasted(&text, rules) {
                Ok(_) => act.emit(Action::Paste(text, rules)),
                Err(error) => mistake.set(Some(error)),
            }
        })
    };
    let chosen = rules.setter();
    html! {
        <div>
            <label class="field">
                {"Paste a link, a list of moves or a position"}
                <textarea ref={field} rows="3" autocapitalize="none" spellcheck="false" />
            </label>
            if let Some(mistake) = &*mistake {
                <p class="refusal" role="alert">{format!("That could not be opened: {mistake}.")}</p>
            }
            {choices("Rules, unless it is a link", *rules, |rules| (rules_title(rules), ""), Callback::from(move |choice| chosen.set(choice)))}
            <div class="actions">{button("primary", "Open", open)}</div>
        </div>
    }
}
