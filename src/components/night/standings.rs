//! The full standings, and one person's page of them.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::names::composed;
use super::{EveningProps, button_if, group, once, open, tag};
use crate::browser::download;
use crate::components::button;
use crate::state::app::Action;
use crate::state::night::{Evening, Event, Id, NightAction, Panel, Record, Standing, folded};

pub fn download_button(evening: &Rc<Evening>) -> Html {
    let evening = Rc::clone(evening);
    let save = move |_| {
        download::text("ayo-standings.csv", "text/csv;charset=utf-8", &evening.csv());
    };
    button("plain", "Download CSV", Callback::from(save))
}

#[component]
pub fn Standings(EveningProps { evening, act }: &EveningProps) -> Html {
    let sought = use_state(String::new);
    let row = |Standing { rank, person }: Standing| {
        let Record { crowns, wins, games, .. } = evening.people()[person].record;
        let name =
            button("link", evening.name(person).to_owned(), open(act, Panel::Person(person)));
        let left = if evening.people()[person].present {
            Html::default()
        } else {
            tag("span", "aside", "left")
        };
        let figures = [crowns, wins, games].map(|figure| tag("td", "", figure));
        group(
            "tr",
            "",
            [tag("td", "", rank), group("th", "", [name, left])].into_iter().chain(figures),
        )
    };
    let found = |standing: &Standing| folded(evening.name(standing.person)).contains(&*sought);
    let rows = group("tbody", "", evening.standings().into_iter().filter(found).map(row));
    let headings =
        ["Rank", "Name", "Crowns", "Wins", "Games"].map(|heading| tag("th", "", heading));
    let oninput = move |event: InputEvent| {
        sought.set(folded(&composed(
            event.target_unchecked_into::<HtmlInputElement>().value().trim(),
        )));
    };
    html! {
        <div>
            <label class="field">
                {"Find a name"}
                {tag("span", "aside hint", "Choose a name to skip a turn, leave, or correct a result.")}
                <input type="search" autocomplete="off" {oninput} />
            </label>
            {group("table", "standings", [tag("thead", "", group("tr", "", headings)), rows])}
            {tag("div", "actions pinned", download_button(evening))}
        </div>
    }
}

pub fn person(evening: &Evening, person: Id, act: &Callback<Action>) -> Html {
    let Some(details) = evening.people().get(person) else { return Html::default() };
    let confirm = |event: Event| once(act, NightAction::Confirm(vec![event]));
    let moves = match details.present {
        true => vec![
            button_if(
                evening.can_skip(person),
                "plain",
                "Skip a turn",
                confirm(Event::Skip(person)),
            ),
            button("plain", "Leave", confirm(Event::Leave(person))),
        ],
        false => vec![button("plain", "Join the queue again", confirm(Event::Return(person)))],
    };
    let theirs =
        evening.games().iter().enumerate().rev().filter(|(_, game)| game.pair.contains(&person));
    let games = theirs.map(|(number, game)| {
        let summary = tag("span", "", format!("Game {}: {}", number + 1, evening.summary(game)));
        group(
            "li",
            "summary",
            [summary, button("plain", "Correct", open(act, Panel::Correct(number)))],
        )
    });
    group(
        "div",
        "",
        [
            group(
                "div",
                "",
                [tag("h3", "", &details.name), tag("p", "aside", evening.whereabouts(person))],
            ),
            group("div", "items", moves),
            group("ul", "games", games),
        ],
    )
}
