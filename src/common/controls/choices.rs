//! Groups of radio buttons, and switches.

use yew::prelude::*;

use super::Button;
use crate::common::named::Named;
use crate::common::page::{Command, Dialog, Ui, send};
use crate::common::settings::Theme;
use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::common::words::{plain, say};
use crate::msg;
use crate::rules::Rules;

/// Offers every value of `T`.
pub fn choices<T: Named + PartialEq>(
    legend: Message,
    current: T,
    label: impl Fn(T) -> Message,
    choose: Callback<T>,
) -> Html {
    explained(legend, current, |value| (label(value), None), choose)
}

/// As [`choices`], with a line beneath each label.
pub fn explained<T: Named + PartialEq>(
    legend: Message,
    current: T,
    words: impl Fn(T) -> (Message, Option<Message>),
    choose: Callback<T>,
) -> Html {
    let options = T::CHOICES.iter().map(|&value| {
        let (label, line) = words(value);
        option(plain(&legend), say(&label), line, value == current, send(&choose, value))
    });
    group(&legend, options.collect())
}

pub(super) fn group(legend: &Message, options: Html) -> Html {
    html! {
        <fieldset class="choices">
            <legend>{say(legend)}</legend>
            <div>{options}</div>
        </fieldset>
    }
}

pub(super) fn option(
    name: String,
    label: Html,
    line: Option<Message>,
    checked: bool,
    onchange: Callback<Event>,
) -> Html {
    html! {
        <label class={classes!(line.is_some().then_some("explained"))}>
            <input type="radio" {name} {checked} {onchange} />
            <b>{label}</b>
            if let Some(line) = line {
                <span>{say(&line)}</span>
            }
        </label>
    }
}

/// By name alone, for a form that is about something else.
pub fn rule_sets(current: Rules, choose: Callback<Rules>) -> Html {
    choices(msg!("rules"), current, rules_title, choose)
}

pub fn themes(current: Theme, choose: Callback<Theme>) -> Html {
    choices(msg!("theme"), current, |theme| msg!("theme.choice", theme = theme.word()), choose)
}

/// An on-off switch, which reports the state that it is asked to take.
pub fn switch(label: Message, on: bool, set: Callback<bool>) -> Html {
    html! {
        <label class="switch">
            {say(&label)}
            <input type="checkbox" role="switch" checked={on} onchange={send(&set, !on)} />
        </label>
    }
}

/// "Not how you play?"
pub fn other_way_button(ui: Ui) -> Html {
    let onclick = ui.send(Command::OpenDialog(Dialog::Capture));
    html! { <Button class="link other-way" label={msg!("capture-other-way")} {onclick} /> }
}
