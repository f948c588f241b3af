use yew::prelude::*;

use crate::common::icon::Icon;
use crate::common::page::{MenuItem, Ui};
use crate::common::text::Message;
use crate::common::words::say;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// `primary`, `plain`, `quiet`, `entry` or `link`.
    #[prop_or("plain")]
    pub class: &'static str,
    #[prop_or_default]
    pub icon: Option<Icon>,
    pub label: Message,
    pub onclick: Callback<MouseEvent>,
    /// One that is of no use for now keeps the focus, which a `disabled` one would drop.
    #[prop_or(true)]
    pub enabled: bool,
    /// A double tap presses it once.
    #[prop_or_default]
    pub once: bool,
    /// It takes the focus from a control that has gone.
    #[prop_or_default]
    pub heir: bool,
}

#[component]
pub fn Button(
    ButtonProps { class, icon, label, onclick, enabled, once, heir }: &ButtonProps,
) -> Html {
    html! {
        <button
            type="button"
            class={*class}
            aria-disabled={(!enabled).then_some("true")}
            data-once={once.then_some("")}
            data-heir={heir.then_some("")}
            onclick={enabled.then(|| onclick.clone())}
        >
            {icon.map(Icon::view)}
            {say(label)}
        </button>
    }
}

pub fn item_button(class: &'static str, MenuItem { label, command, .. }: MenuItem, ui: Ui) -> Html {
    html! { <Button {class} {label} onclick={ui.send(command)} /> }
}
