//! One page of rules, to print for each table.

use yew::prelude::*;

use super::prose::{paragraph, prose, section};
use super::{AppProps, button, diagram, send};
use crate::state::app::Action;
use crate::state::rules_sheet::{GREETING, NO_MOVE, SET_UP, play, table_rules};
use crate::state::trail::Screen;
use crate::state::words::rules_title;

#[component]
pub fn RulesSheet(AppProps { app, act }: &AppProps) -> Html {
    let rules = app.sheet_rules;
    let print = Callback::from(|_| drop(gloo::utils::window().print()));
    html! {
        <main class="screen sheet">
            <div class="actions">
                {button("primary", "Print", print)}
                {button("plain", "Home", send(act, Action::Go(Screen::Home)))}
            </div>
            <article>
                <header>
                    <h1>{prose("{full name}")}</h1>
                    <h2>{format!("How to play {}", rules_title(rules))}</h2>
                </header>
                {section("Set up", SET_UP, None)}
                for topic in play(rules) {
                    {section(topic.title, topic.text, topic.example(rules).as_ref().map(diagram::example))}
                }
                {section("The end", NO_MOVE, None)}
                <aside>
                    <h3>{"Table rules: ours, not tradition’s"}</h3>
                    {for table_rules(rules).iter().map(|rule| paragraph("", rule))}
                </aside>
                {section("Passing by? Greet the players", GREETING, None)}
            </article>
        </main>
    }
}
