use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::common::text::Message;
use crate::common::words::say;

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
    /// Stands in for a form, which a sandboxed frame would refuse to submit.
    #[prop_or_default]
    pub onenter: Option<Callback<()>>,
}

#[component]
pub fn Field(
    FieldProps { label, value, oninput, kind, placeholder, longest, onenter }: &FieldProps,
) -> Html {
    // A busy browser can hear Enter before the last letters are drawn. So it is passed on after
    // the next drawing, by a callback that knows them.
    let (presses, latest) = (use_state(|| 0_u32), onenter.clone());
    use_effect_with(*presses, move |&presses| {
        if let Some(onenter) = latest.filter(|_| presses > 0) {
            onenter.emit(());
        }
    });
    let onkeydown = onenter.is_some().then(|| {
        Callback::from(move |event: KeyboardEvent| {
            if is_enter(&event) {
                // The rest of this press must not go to the button that takes over the focus.
                event.prevent_default();
                presses.set(*presses + 1);
            }
        })
    });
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
                {onkeydown}
            />
        </label>
    }
}

/// What an input or a text area now holds.
pub fn typed(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Not the Enter that ends an IME's word. Safari has finished composing by then, and gives only its code.
pub(super) fn is_enter(event: &KeyboardEvent) -> bool {
    const IME_KEY: u32 = 229;
    event.key() == "Enter" && !event.is_composing() && event.key_code() != IME_KEY
}
