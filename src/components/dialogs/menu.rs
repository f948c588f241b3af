use yew::prelude::*;

use crate::browser::{download_address, random_fist};
use crate::components::choices::{choices, opponents, switch, themes};
use crate::components::{AppProps, button, send};
use crate::state::app::Action;
use crate::state::coach::CoachAction;
use crate::state::night::View;
use crate::state::settings::Speed;
use crate::state::table::TableAction;
use crate::state::trail::{Dialog, Screen};

/// Whether it is offered here, its label and what it does.
type Item = (bool, &'static str, Action);

#[component]
pub fn Menu(props: &AppProps) -> Html {
    let AppProps { app, act } = props;
    let (screen, projector, playing) = (app.trail.screen(), app.projector(), app.table().is_some());
    let moved = app.table().is_some_and(|table| !table.game().moves().is_empty());
    let (in_night, hosted) = (matches!(screen, Screen::Night(_)), app.embed.is_none());
    let go = |label, to| (screen != to, label, Action::Go(to));
    let visit = |label, to| (screen != to, label, Action::Coach(CoachAction::Visit(to)));
    let play = [
        (true, "How to play", Action::Open(Dialog::HowToPlay)),
        (playing, "Moves", Action::Open(Dialog::Moves)),
        (moved, "Watch the last move again", Action::Table(TableAction::WatchAgain)),
        (app.shown_table().is_some(), "Share", Action::Open(Dialog::Share)),
        (playing, "Greet the players", Action::Open(Dialog::Greeting)),
        (true, "Open a game", Action::Open(Dialog::Paste)),
        (
            app.linked_game.is_some() && screen != Screen::LinkedGame,
            "Back to the opened game",
            Action::Go(Screen::LinkedGame),
        ),
        go("Home", Screen::Home),
    ];
    let learn = [
        (moved, "Review", Action::Coach(CoachAction::Visit(Screen::Review))),
        visit("Explore", Screen::Explore),
        visit("Puzzles", Screen::Puzzles),
        go("Tutorial", Screen::Tutorial),
        (true, "About Ayo", Action::Open(Dialog::About)),
    ];
    let host = [
        (
            true,
            if projector { "Leave projector" } else { "Projector" },
            Action::SetProjector(!projector),
        ),
        (!in_night, "Games night", Action::Go(Screen::Night(View::Boards))),
        (projector, "Keys", Action::Open(Dialog::Keys)),
        (projector, "QR code", Action::Open(Dialog::JoinCode)),
        go("Rules sheet", Screen::RulesSheet),
        go("Embed this game", Screen::Embedding),
    ];
    let new_game = button("primary", "New game", act.reform(|_| Action::NewGame(random_fist())));
    let download = download_address().map(
        |href| html! { <a class="plain" {href} download="ayo.html">{"Download as one file"}</a> },
    );
    html! {
        <div class="menu">
            {section("Play", [new_game, items(&play, act)])}
            {section("Learn", [items(&learn, act), Html::default()])}
            {settings(props)}
            {hosted.then(|| section("Host", [items(&host, act), download.unwrap_or_default()]))}
        </div>
    }
}

fn items(items: &[Item], act: &Callback<Action>) -> Html {
    let offered = items.iter().filter(|item| item.0);
    offered.map(|(_, label, action)| button("plain", *label, send(act, action.clone()))).collect()
}

fn section(title: &'static str, parts: [Html; 2]) -> Html {
    html! { <div class="items"><h3>{title}</h3>{for parts}</div> }
}

fn settings(AppProps { app, act }: &AppProps) -> Html {
    let speed = |speed: Speed| match speed {
        Speed::Slow => ("Slow", ""),
        Speed::Normal => ("Normal", ""),
        Speed::Fast => ("Fast", ""),
        Speed::Instant => ("Instant", ""),
    };
    let game = app.table().filter(|_| app.trail.screen().is_game());
    let choose = act.reform(|opponent| Action::Table(TableAction::SetOpponent(opponent)));
    html! {
        <div class="settings">
            {game.map(|table| opponents(&table.setup(), choose))}
            {choices("Sowing speed", app.speed(), speed, act.reform(Action::SetSpeed))}
            {themes(app.theme(), act.reform(Action::SetTheme))}
            {switch("Coach warns of costly moves", app.coach.elbow.on, act.reform(|on| Action::Coach(CoachAction::SetElbow(on))))}
            {switch("Sound", !app.settings.muted, act.reform(|on: bool| Action::SetMuted(!on)))}
        </div>
    }
}
