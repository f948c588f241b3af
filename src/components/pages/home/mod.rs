//! The first page: the board, and the ways in.

use yew::prelude::*;

use crate::components::board::Board;
use crate::components::controls::{Button, Icon, heading, menu_button};
use crate::components::ui::Ui;
use crate::components::words::say;
use crate::msg;
use crate::state::links::Route;
use crate::state::page::Command;
use crate::state::pages::home::HomePage;

pub fn view(page: &HomePage, ui: Ui) -> Html {
    let open = |route: Route| ui.send(Command::Open(route));
    let unfinished = page.unfinished().is_some();
    html! {
        <main class="screen home">
            <header class="welcome">
                {heading(ui)}
                <p>{say!("home-tagline")}</p>
                if !ui.cx.is_embedded() {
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
                    <Button class={if unfinished { "plain" } else { "primary" }} label={msg!("play")} onclick={ui.send(Command::NewGame(None))} />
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
