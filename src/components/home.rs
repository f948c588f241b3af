//! The first screen: the board, with Play, Learn and Continue.

use yew::prelude::*;

use super::board::Board;
use super::guest::heading;
use super::{AppProps, button, send};
use crate::browser::random_fist;
use crate::rules::Position;
use crate::state::app::Action;
use crate::state::table::Scene;
use crate::state::trail::{Dialog, Screen};

#[component]
pub fn Home(AppProps { app, act }: &AppProps) -> Html {
    let games = [(&app.own_game, Screen::Game), (&app.linked_game, Screen::LinkedGame)];
    let saved = games.into_iter().find_map(|(table, screen)| {
        Some((table.as_ref().filter(|table| table.game().finish().is_none())?, screen))
    });
    let scene = match saved {
        Some((table, _)) => Scene {
            playable: Vec::new(),
            lit: Vec::new(),
            turn: None,
            last_move: None,
            ..table.scene()
        },
        None => Scene::still(Position::default(), app.setup.players.clone()),
    };
    let play = act.reform(|_| Action::NewGame(random_fist()));
    html! {
        <main class="screen home">
            <header class="welcome">
                {heading(app)}
                <p>{"The Yoruba game of 48 seeds and twelve houses"}</p>
                {button("quiet", "Menu", send(act, Action::Open(Dialog::Menu)))}
            </header>
            <Board {scene} />
            <div class="actions">
                if let Some((_, screen)) = saved {
                    {button("primary", "Continue", send(act, Action::Go(screen)))}
                }
                {button(if saved.is_some() { "plain" } else { "primary" }, "Play", play)}
                {button("plain", "Learn", send(act, Action::Go(Screen::Tutorial)))}
            </div>
        </main>
    }
}
