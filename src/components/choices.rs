//! A group of radio buttons.

use yew::prelude::*;

use super::send;
use crate::state::settings::Named;

/// An option's label, and a line that explains it, which may be empty.
pub type Wording = (&'static str, &'static str);

/// Offers every value of `T`.
pub fn choices<T: Named + PartialEq>(
    legend: &'static str,
    current: T,
    wording: impl Fn(T) -> Wording,
    choose: Callback<T>,
) -> Html {
    let option =
        |&value: &T| option(legend, wording(value), value == current, send(&choose, value));
    group(legend, T::CHOICES.iter().map(option).collect())
}

fn group(legend: &'static str, options: Html) -> Html {
    html! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{options}</div>
        </fieldset>
    }
}

fn option(
    name: &'static str,
    (label, line): Wording,
    checked: bool,
    onchange: Callback<Event>,
) -> Html {
    html! {
        <label class={classes!((!line.is_empty()).then_some("explained"))}>
            <input type="radio" {name} {checked} {onchange} />
            <b>{label}</b>
            if !line.is_empty() {
                <span>{line}</span>
            }
        </label>
    }
}
