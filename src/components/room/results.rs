//! A board's game, as phones report it, play it and watch it.

use ayo_live::night::{HostOrder, ResultReport};
use yew::prelude::*;

use crate::components::controls::{Button, item_button};
use crate::components::ui::Ui;
use crate::components::words::say_all;
use crate::msg;
use crate::state::app::Action;
use crate::state::links::{LiveLink, Route};
use crate::state::night::Sitting;
use crate::state::page::MenuItem;
use crate::state::room::{RoomAction, next_pair_with_phones};

/// What the players at a board have said of their game, until it is agreed.
pub fn reports(board: usize, ui: Ui) -> Option<Html> {
    let said =
        Vec::from_iter(ui.cx.room.reports().into_iter().filter(|it| it.0 == board).map(|it| it.1));
    (!said.is_empty()).then(|| html! { <p class="reported">{say_all(&said)}</p> })
}

/// Either player won, or it was a draw.
pub fn result_buttons<A: Into<Action>>(
    sitting: Sitting,
    action: impl Fn(ResultReport) -> A,
    ui: Ui,
) -> Option<Html> {
    let state = &ui.cx.room.view()?.0.state;
    let board = state.board_of_sitting(sitting)?;
    let button = |winner: Option<usize>| {
        let label = winner.map_or(msg!("result-draw"), |it| {
            msg!("night-won", name = state.name(it).to_owned())
        });
        html! { <Button {label} once=true onclick={ui.send(action(ResultReport { sitting, winner }))} /> }
    };
    let [first, second] = state.pair(board)?;
    Some(html! {
        <div class="room-choices">
            {reports(board, ui)}
            {for [Some(first), Some(second), None].map(button)}
        </div>
    })
}

pub fn watch_button(board: usize, ui: Ui) -> Option<Html> {
    let (night, scene) = ui.cx.room.view()?;
    let &(_, table) = scene.tables.iter().find(|it| Some(it.0) == night.state.sitting(board))?;
    Some(item_button(
        "plain",
        MenuItem::page(msg!("room-watch"), Route::Live(LiveLink::Table(table))),
        ui,
    ))
}

pub fn seat_on_phones(ui: Ui) -> Option<Html> {
    let (night, scene) = ui.cx.room.view()?;
    let pair = next_pair_with_phones(&night.state, scene)?;
    let [one, other] = pair.map(|person| night.state.name(person).to_owned());
    let label = msg!("room-seat-on-phones", one = one, other = other);
    Some(
        html! { <Button {label} once=true onclick={ui.send(RoomAction::Order(HostOrder::SeatOnPhones { pair }))} /> },
    )
}
