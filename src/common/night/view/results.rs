//! A board's game, as phones report it, play it and watch it.

use ayo_live::night::{HostOrder, ResultReport};
use ayo_night::Sitting;
use yew::prelude::*;

use crate::common::controls::{Button, item_button};
use crate::common::links::{LiveLink, Route};
use crate::common::night::ShownNight;
use crate::common::page::{Command, MenuItem, Ui};
use crate::common::words::say_all;
use crate::msg;

/// What the players at a board have said of their game, until it is agreed.
pub fn reports(night: &ShownNight, board: usize) -> Option<Html> {
    let said =
        Vec::from_iter(night.reports().into_iter().filter(|it| it.0 == board).map(|it| it.1));
    (!said.is_empty()).then(|| html! { <p class="reported">{say_all(&said)}</p> })
}

/// Either player won, or it was a draw.
pub fn result_buttons<A: Into<Command>>(
    night: &ShownNight,
    sitting: Sitting,
    action: impl Fn(ResultReport) -> A,
    ui: Ui,
) -> Option<Html> {
    let wall = &night.wall;
    let board = wall.board_of_sitting(sitting)?;
    let button = |winner: Option<usize>| {
        let label = winner
            .map_or(msg!("result-draw"), |it| msg!("night-won", name = wall.name(it).to_owned()));
        html! { <Button {label} once=true onclick={ui.send(action(ResultReport { sitting, winner }))} /> }
    };
    let [first, second] = wall.pair(board)?;
    Some(html! {
        <div class="room-choices">
            {reports(night, board)}
            {for [Some(first), Some(second), None].map(button)}
        </div>
    })
}

pub fn watch_button(night: &ShownNight, board: usize, ui: Ui) -> Option<Html> {
    let table = night.view.table(night.wall.sitting(board)?)?;
    Some(item_button(
        "plain",
        MenuItem::page(msg!("room-watch"), Route::Live(LiveLink::Table(table))),
        ui,
    ))
}

pub fn seat_on_phones(night: &ShownNight, ui: Ui) -> Option<Html> {
    let pair = night.next_pair_with_phones()?;
    let [one, other] = pair.map(|person| night.wall.name(person).to_owned());
    let label = msg!("room-seat-on-phones", one = one, other = other);
    Some(html! { <Button {label} once=true onclick={ui.send(HostOrder::SeatOnPhones { pair })} /> })
}
