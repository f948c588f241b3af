//! A group of radio buttons.

use yew::prelude::*;

use super::send;
use crate::state::settings::{Named, Opponent, Setup, Theme};
use crate::state::words::{level_title, opponent_summary};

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

/// A friend and the five levels, with a line about the one that is chosen.
pub fn opponents(setup: &Setup, choose: Callback<Opponent>) -> Html {
    let Setup { rules, players } = setup;
    let title =
        |opponent: Opponent| (opponent.map_or("A friend", |level| level_title(level, *rules)), "");
    html! {
        <div class="opponents">
            {choices("Opponent", players.computer, title, choose)}
            <p class="aside">{opponent_summary(players.computer, *rules)}</p>
        </div>
    }
}

pub fn themes(current: Theme, choose: Callback<Theme>) -> Html {
    let wording = |theme: Theme| match theme {
        Theme::System => ("Automatic", ""),
        Theme::Day => ("Day", ""),
        Theme::Night => ("Night", ""),
    };
    choices("Theme", current, wording, choose)
}

/// An on-off switch, which reports the state that it is asked to take.
pub fn switch(label: &'static str, on: bool, set: Callback<bool>) -> Html {
    html! {
        <label class="switch">
            {label}
            <input type="checkbox" role="switch" checked={on} onchange={send(&set, !on)} />
        </label>
    }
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
