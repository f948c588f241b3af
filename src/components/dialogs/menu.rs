use yew::prelude::*;

use crate::browser::{download_address, random_fist};
use crate::components::choices::{choices, opponents, switch, themes};
use crate::components::{AppProps, button, send};
use crate::state::app::Action;
use crate::state::night::View;
use crate::state::settings::Speed;
use crate::state::table::TableAction;
use crate::state::trail::{Dialog, Screen};

#[component]
pub fn Menu(AppProps { app, act }: &AppProps) -> Html {
    let item = |label: &'static str, action: Action| button("plain", label, send(act, action));
    let speed = |speed: Speed| match speed {
        Speed::Slow => ("Slow", ""),
        Speed::Normal => ("Normal", ""),
        Speed::Fast => ("Fast", ""),
        Speed::Instant => ("Instant", ""),
    };
    let in_night = matches!(app.trail.screen(), Screen::Night(_));
    html! {
        <div class="menu">
            <div class="items">
                {button("plain", "New game", act.reform(|_| Action::NewGame(random_fist())))}
                {item("How to play", Action::Open(Dialog::HowToPlay))}
                if app.table().is_some_and(|table| !table.game().moves().is_empty()) {
                    {item("Watch the last move again", Action::Table(TableAction::WatchAgain))}
                }
                if app.table().is_some() {
                    {item("Moves", Action::Open(Dialog::Moves))}
                    {item("Greet the players", Action::Open(Dialog::Greeting))}
                    {item("Share", Action::Open(Dialog::Share))}
                }
                {item("About Ayo", Action::Open(Dialog::About))}
                if app.projector() {
                    {item("Keys", Action::Open(Dialog::Keys))}
                    {item("QR code", Action::Open(Dialog::JoinCode))}
                }
                {item("Open a game", Action::Open(Dialog::Paste))}
                if !in_night && app.embed.is_none() {
                    {item("Games night", Action::Go(Screen::Night(View::Boards)))}
                }
                if app.trail.screen() != Screen::Home {
                    {item("Home", Action::Go(Screen::Home))}
                }
            </div>
            if let Some(table) = app.table().filter(|_| !in_night) {
                {opponents(&table.setup(), act.reform(|opponent| Action::Table(TableAction::SetOpponent(opponent))))}
            }
            {choices("Sowing speed", app.speed(), speed, act.reform(Action::SetSpeed))}
            {themes(app.theme(), act.reform(Action::SetTheme))}
            {switch("Sound", !app.settings.muted, act.reform(|on: bool| Action::SetMuted(!on)))}
            if app.embed.is_none() {
                <div class="items">
                    {item(if app.projector() { "Leave projector" } else { "Projector" }, Action::SetProjector(!app.projector()))}
                    {item("Rules sheet", Action::Go(Screen::RulesSheet))}
                    {item("Embed this game", Action::Go(Screen::Embedding))}
                    if let Some(href) = download_address() {
                        <a class="plain" {href} download="ayo.html">{"Download as one file"}</a>
                    }
                </div>
            }
        </div>
    }
}
