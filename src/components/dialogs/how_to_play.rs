use yew::prelude::*;

use crate::components::{AppProps, button, diagram, send};
use crate::state::app::Action;
use crate::state::how_to_play::topics;
use crate::state::words::rules_title;

#[component]
pub fn HowToPlay(AppProps { app, act }: &AppProps) -> Html {
    let rules = app.offered_setup().rules;
    html! {
        <div class="how-to-play">
            <p class="aside">{format!("The rules of {}", rules_title(rules))}</p>
            for topic in topics(rules) {
                <section>
                    <h3>{topic.title}</h3>
                    <p>{topic.text}</p>
                    {topic.example(rules).as_ref().map(diagram::example)}
                </section>
            }
            <p class="aside">{"With a keyboard, A to F play a house, and R reads the board to a screen reader."}</p>
            <div class="actions">{button("primary", "Got it", send(act, Action::Close))}</div>
        </div>
    }
}
