//! Who is next, and either the top of the standings or a reminder of the rules.

use std::rc::Rc;

use yew::prelude::*;

use super::{group, tag};
use crate::rules::Rules;
use crate::state::night::{Evening, Standing, reminder};

const NEXT_SHOWN: usize = 4;

/// The style sheet hides those that there is no room for.
const LEADERS_SHOWN: usize = 12;

#[derive(PartialEq, Properties)]
pub struct SidebarProps {
    pub evening: Rc<Evening>,
    pub reminder: Option<Rules>,
}

#[component]
pub fn Sidebar(SidebarProps { evening, reminder: rules }: &SidebarProps) -> Html {
    let queue = evening.queue();
    let waiting = match queue.len() {
        0 => "nobody waiting".to_owned(),
        length => format!("{length} waiting"),
    };
    let names = queue.iter().take(NEXT_SHOWN).map(|&person| tag("li", "", evening.name(person)));
    let next = section("next", "Next", waiting, group("ol", "", names));
    let rest = match *rules {
        Some(rules) => {
            let line = |&(verb, rest): &(&str, &str)| {
                group("li", "", [tag("b", "", verb), " ".into(), rest.into()])
            };
            section(
                "reminder",
                "The rules",
                String::new(),
                group("ul", "", reminder(rules).iter().map(line)),
            )
        }
        None => leaders(evening),
    };
    group("div", "sidebar", [next, rest])
}

fn leaders(evening: &Evening) -> Html {
    let record = |standing: &Standing| evening.people()[standing.person].record;
    let standings = evening.standings();
    let winners =
        standings.iter().take(LEADERS_SHOWN).take_while(|&standing| record(standing).wins > 0);
    let rows: Vec<Html> = winners
        .map(|standing| {
            let crowns = record(standing).crowns;
            let crowns = match crowns {
                0 => Html::default(),
                _ => group("span", "crowns", [crowns.into(), tag("span", "spoken", " crowned, ")]),
            };
            group(
                "li",
                "",
                [
                    tag("span", "rank", standing.rank),
                    tag("span", "name", evening.name(standing.person)),
                    crowns,
                    tag("b", "", record(standing).wins),
                ],
            )
        })
        .collect();
    let note = if rows.is_empty() { "no wins yet" } else { "wins" };
    section("leaders", "Standings", note.into(), group("ol", "", rows))
}

fn section(class: &'static str, title: &'static str, note: String, body: Html) -> Html {
    group(
        "section",
        class,
        [group("h2", "", [title.into(), " ".into(), tag("span", "aside", note)]), body],
    )
}
