//! The first page: the board, and the ways in.

use yew::prelude::*;

use super::HomePage;
use crate::common::board::Board;
use crate::common::controls::{Button, heading, menu_button};
use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Command, Ui};
use crate::common::words::say;
use crate::msg;

pub fn view(page: &HomePage, ui: Ui) -> Html {
    let open = |route: Route| ui.send(Command::Open(route));
    let unfinished = page.unfinished().is_some();
    html! {
        <main class="screen home">
            <header class="welcome">
                {heading(ui)}
                <p>{say!("home-tagline")}</p>
                if !ui.cx.visit.is_embedded() {
                    <Button class="quiet for-hosts" label={msg!("host-title")} onclick={open(Route::Host)} />
                }
                {menu_button(ui)}
            </header>
            <Board scene={page.scene(ui.cx)} />
            <div class="ways-in">
                <div class="actions">
                    if unfinished {
                        <Button class="primary" label={msg!("continue")} onclick={open(Route::Continue)} />
                    }
                    <Button class={if unfinished { "plain" } else { "primary" }} label={msg!("play")} onclick={ui.send(Command::new_game(None))} />
                    <Button label={msg!("learn")} onclick={open(Route::Tutorial(None))} />
                </div>
                <div class="doors">
                    <Button class="entry" icon={Icon::Puzzle} label={msg!("home-puzzle")} onclick={open(Route::Puzzles(None))} />
                    <Button class="entry" icon={Icon::Games} label={msg!("games-title")} onclick={open(Route::Games)} />
                </div>
            </div>
        </main>
    }
}
