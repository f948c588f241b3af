//! Plain markup. Each `html!` adds its own code to the download, and these share theirs.

use yew::prelude::*;

/// A listener that sends one action, whatever the event.
pub fn send<A: Clone + 'static, E: 'static>(act: &Callback<A>, action: A) -> Callback<E> {
    act.reform(move |_| action.clone())
}

/// A text button.
pub fn button(
    class: &'static str,
    label: impl Into<AttrValue>,
    onclick: Callback<MouseEvent>,
) -> Html {
    button_if(true, class, label, onclick)
}

/// A button that is not always of use.
pub fn button_if(
    enabled: bool,
    class: &'static str,
    label: impl Into<AttrValue>,
    onclick: Callback<MouseEvent>,
) -> Html {
    fn build(
        on: bool,
        class: &'static str,
        label: AttrValue,
        onclick: Callback<MouseEvent>,
    ) -> Html {
        html! { <button type="button" {class} disabled={!on} {onclick}>{label}</button> }
    }
    build(enabled, class, label.into(), onclick)
}

/// One element with one class round some content.
pub fn tag(name: &'static str, class: &'static str, content: impl Into<Html>) -> Html {
    fn build(name: &'static str, class: &'static str, content: Html) -> Html {
        html! { <@{name} class={classes!(class)}>{content}</@> }
    }
    build(name, class, content.into())
}

/// As [`tag`], round several parts.
pub fn group(
    name: &'static str,
    class: &'static str,
    parts: impl IntoIterator<Item = Html>,
) -> Html {
    tag(name, class, parts.into_iter().collect::<Html>())
}
