//! The box for names, and the list that it is read as.

use js_sys::JsString;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{EveningProps, button_if, group, once, tag};
use crate::state::night::{NameList, NightAction};
use crate::state::words::count;

/// Gives an accented letter one spelling, whichever keyboard or file it came from.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

#[component]
pub fn NamesForm(EveningProps { evening, act }: &EveningProps) -> Html {
    let text = use_state(String::new);
    let (list, remarks) = match NameList::read(&text, evening.people()) {
        Ok(list) => {
            let remarks = list.remarks();
            (list, remarks)
        }
        Err(error) => (NameList::default(), vec![error.to_string()]),
    };
    let oninput = move |event: InputEvent| {
        text.set(composed(&event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    };
    let label = match list.names.len() {
        0 => "Add to the queue".to_owned(),
        number => format!("Add {}", count(number as u32, "player")),
    };
    let add = button_if(
        !list.names.is_empty(),
        "primary",
        label,
        once(act, NightAction::Confirm(list.arrivals)),
    );
    html! {
        <div>
            <label class="field">
                {"Names"}
                {tag("span", "aside hint", "One a line, or one line with commas, or a spreadsheet column.")}
                <textarea rows="5" spellcheck="false" autocapitalize="words" {oninput} />
            </label>
            if !remarks.is_empty() {
                <div class="refusal" role="alert">{for remarks.into_iter().map(|remark| tag("p", "", remark))}</div>
            }
            {group("ol", "name-list", list.names.into_iter().map(|name| tag("li", "", name)))}
            {tag("div", "actions pinned", add)}
        </div>
    }
}
