//! The first page: the board, and the ways in.

use yew::prelude::*;

use super::{HomePage, NextStep, WayIn};
use crate::common::board::Board;
use crate::common::controls::choices::other_way_button;
use crate::common::controls::{Button, heading, menu_button};
use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Command, LiveGames, Ui};
use crate::common::saves::Turn;
use crate::common::words::{say, say_all};
use crate::msg;

pub fn view(page: &HomePage, ui: Ui) -> Html {
    let open = |route: Route| ui.send(Command::Open(route));
    let next = page.next_step(ui.cx);
    let leads = matches!(next.replaces, WayIn::Continue | WayIn::Puzzle);
    let unless_next = |way_in: WayIn, button: Html| match next.replaces == way_in {
        true => next_button(&next, ui),
        false => button,
    };
    let resume = page.unfinished().map(|game| {
        let turn = ui.cx.turn_in(&game).word();
        html! { <button type="button" class="plain" data-turn={turn} onclick={open(game.route())}>{say!("continue")}</button> }
    });
    let play = html! { <Button label={msg!("play")} onclick={ui.send(Command::new_game(None))} /> };
    let learn = html! { <Button label={msg!("learn")} onclick={open(Route::Tutorial(None))} /> };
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
            if !ui.cx.visit.options.projector {
                {other_way_button(ui)}
            }
            <div class="ways-in">
                <div class="actions">
                    {if leads { Some(next_button(&next, ui)) } else { resume }}
                    {unless_next(WayIn::Play, play)}
                    {unless_next(WayIn::Learn, learn)}
                </div>
                <div class="doors">
                    if next.replaces != WayIn::Puzzle {
                        <Button class="entry" icon={Icon::Puzzle} label={msg!("home-puzzle")} onclick={open(Route::Puzzles(None, None))} />
                    }
                    <Button class="entry" icon={Icon::Games} label={msg!("games-title")} onclick={open(Route::Games)} />
                </div>
            </div>
        </main>
    }
}

fn next_button(NextStep { label, detail, command, turn, .. }: &NextStep, ui: Ui) -> Html {
    html! {
        <button type="button" class="primary" data-next="" data-turn={turn.map(Turn::word)} onclick={ui.send(command.clone())}>
            {say(label)}
            if let Some(detail) = detail {
                <small>{say(detail)}</small>
            }
        </button>
    }
}

/// News of the visitor's live games takes its place.
fn tagline(ui: Ui) -> Html {
    let news = ui.cx.live_games().map(LiveGames::news).unwrap_or_default();
    if news.is_empty() {
        html! { <p>{say!("home-tagline")}</p> }
    } else {
        html! { <p role="status">{say_all(&news)}</p> }
    }
}
