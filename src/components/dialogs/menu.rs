use yew::prelude::*;

use crate::browser::random_fist;
use crate::components::choices::{choices, opponents};
use crate::components::{AppProps, button, send};
use crate::state::app::Action;
use crate::state::settings::{Speed, Theme};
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
    let theme = |theme: Theme| match theme {
        Theme::System => ("Automatic", ""),
        Theme::Day => ("Day", ""),
        Theme::Night => ("Night", ""),
    };
    let muted = app.settings.muted;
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
                }
                if app.trail.screen() != Screen::Home {
                    {item("Home", Action::Go(Screen::Home))}
                }
            </div>
            if let Some(table) = app.table() {
                {opponents(&table.setup(), act.reform(|opponent| Action::Table(TableAction::SetOpponent(opponent))))}
            }
            {choices("Sowing speed", app.speed(), speed, act.reform(Action::SetSpeed))}
            {choices("Theme", app.theme(), theme, act.reform(Action::SetTheme))}
            <label class="switch">
                {"Sound"}
                <input type="checkbox" role="switch" checked={!muted} onchange={send(act, Action::SetMuted(!muted))} />
            </label>
        </div>
    }
}
