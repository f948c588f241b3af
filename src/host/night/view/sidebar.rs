//! Who is next, and either the top of the standings or a reminder of the rules.

use std::rc::Rc;

use ayo_night::{NightState, Ranking};
use yew::prelude::*;

use crate::common::night::reminder;
use crate::common::words::{say, verbatim};
use crate::rules::Rules;

/// Of these, the style sheet hides any that there is no room for.
const NEXT_SHOWN: usize = 36;
const LEADERS_SHOWN: usize = 16;

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub state: Rc<NightState>,
}

#[component]
pub fn NextUp(PanelProps { state }: &PanelProps) -> Html {
    let queue = state.queue();
    html! {
        <section class="next">
            {panel_title(say!("queue"), say!("queue.waiting", people = queue.len()))}
            <ol>
                for &person in queue.iter().take(NEXT_SHOWN) {
                    <li><span class="name">{verbatim(state.name(person))}</span></li>
                }
            </ol>
        </section>
    }
}

pub fn rules_reminder(rules: Rules) -> Html {
    html! {
        <section class="reminder">
            <h2>{say!("reminder")}</h2>
            <ul>
                for (rule, text) in reminder(rules) {
                    <li><b>{say(&rule)}</b>{verbatim(" ")}{say(&text)}</li>
                }
            </ul>
        </section>
    }
}

#[component]
pub fn Leaders(PanelProps { state }: &PanelProps) -> Html {
    let record = |ranking: &Ranking| state.people()[ranking.person].record;
    let mut winners = state.standings();
    // Those who are yet to play are not listed, so a rank below theirs would look like a mistake.
    let ranks_shown = winners.iter().take_while(|ranking| record(ranking).games > 0).count();
    winners.retain(|ranking| record(ranking).games > 0);
    html! {
        <section class="leaders">
            {panel_title(say!("standings"), say!("standings.leaders", any = winners.iter().any(|it| record(it).wins > 0)))}
            <ol>
                for (place, ranking) in winners.iter().take(LEADERS_SHOWN).enumerate() {
                    <li>
                        <span class="rank">{(place < ranks_shown).then(|| verbatim(ranking.rank))}</span>
                        <span class="name">{verbatim(state.name(ranking.person))}</span>
                        if let crowns @ 1.. = record(ranking).crowns {
                            <span class="crowns" aria-hidden="true">{(crowns > 1).then(|| verbatim(crowns))}</span>
                            <span class="spoken">{say!("standings.crowns", crowns = crowns)}</span>
                        }
                        <b>{verbatim(record(ranking).wins)}</b>
                    </li>
                }
            </ol>
        </section>
    }
}

pub fn panel_title(name: Html, note: Html) -> Html {
    html! { <h2>{name}{verbatim(" ")}<span class="aside">{note}</span></h2> }
}
