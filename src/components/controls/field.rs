use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::words::say;
use crate::state::text::Message;

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: Message,
    pub value: String,
    pub oninput: Callback<String>,
    #[prop_or("text")]
    pub kind: &'static str,
    #[prop_or_default]
    pub placeholder: Option<String>,
    #[prop_or_default]
    pub longest: Option<usize>,
}

#[component]
pub fn Field(
    FieldProps { label, value, oninput, kind, placeholder, longest }: &FieldProps,
) -> Html {
    html! {
        <label class="field">
            {say(label)}
            <input
                type={*kind}
                autocomplete="off"
                placeholder={placeholder.clone()}
                maxlength={longest.map(|longest| longest.to_string())}
                value={value.clone()}
                oninput={oninput.reform(typed)}
            />
        </label>
    }
}

/// What an input or a text area now holds.
pub fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
