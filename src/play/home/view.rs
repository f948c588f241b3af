//! The first page: the board, and the ways in.

use yew::prelude::*;

use super::{HomePage, NextStep};
use crate::common::board::Board;
use crate::common::controls::{Button, heading, menu_button};
use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Command, Ui};
use crate::common::saves::Turn;
use crate::common::words::{say, say_all};
use crate::msg;

pub fn view(page: &HomePage, ui: Ui) -> Html {
    let open = |route: Route| ui.send(Command::Open(route));
    let play = Command::new_game(None);
    let next = page.next_step(ui.cx);
    let is_play_next = next.is_none();
    let next = next.unwrap_or_else(|| NextStep {
        label: msg!("play"),
        detail: None,
        command: play.clone(),
        turn: None,
    });
    html! {
        <main class="screen home">
            <header class="welcome">
                {heading(ui)}
                {tagline(ui)}
                if !ui.cx.visit.is_embedded() {
                    <Button class="quiet for-hosts" label={msg!("host-title")} onclick={open(Route::Host)} />
                }
                {menu_button(ui)}
            </header>
            <Board scene={page.scene(ui.cx)} />
            <div class="ways-in">
                <div class="actions">
                    {next_button(next, ui)}
                    if !is_play_next {
                        <Button label={msg!("play")} onclick={ui.send(play)} />
                    }
                    <Button label={msg!("learn")} onclick={open(Route::Tutorial(None))} />
                </div>
                <div class="doors">
                    <Button class="entry" icon={Icon::Puzzle} label={msg!("home-puzzle")} onclick={open(Route::Puzzles(None, None))} />
                    <Button class="entry" icon={Icon::Games} label={msg!("games-title")} onclick={open(Route::Games)} />
                </div>
            </div>
        </main>
    }
}

fn next_button(NextStep { label, detail, command, turn }: NextStep, ui: Ui) -> Html {
    html! {
        <button type="button" class="primary" data-next="" data-turn={turn.map(Turn::word)} onclick={ui.send(command)}>
            {say(&label)}
            if let Some(detail) = detail {
                <small>{say(&detail)}</small>
            }
        </button>
    }
}

/// News of the visitor's live games takes its place.
fn tagline(ui: Ui) -> Html {
    let live = ui.cx.live_games().into_iter().flat_map(|it| [&it.summary, &it.last_checked]);
    let news = Vec::from_iter(live.flatten().cloned());
    if news.is_empty() {
        html! { <p>{say!("home-tagline")}</p> }
    } else {
        html! { <p role="status">{say_all(&news)}</p> }
    }
}
