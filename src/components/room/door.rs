//! Who gets in. The laptop and the host's phone share these.

use ayo_live::night::{Door, HostOrder};
use yew::prelude::*;

use crate::components::controls::Button;
use crate::components::controls::choices::choices;
use crate::components::ui::Ui;
use crate::components::words::verbatim;
use crate::msg;
use crate::state::named::Named;
use crate::state::room::RoomAction;

pub fn door_choices(door: Door, ui: Ui) -> Html {
    let set = ui.on(|door| RoomAction::Order(HostOrder::SetDoor { door }));
    choices(msg!("room-door"), door, |it| msg!("room-door.choice", door = it.word()), set)
}

pub fn waiting_names(ui: Ui) -> Html {
    let order = |order| ui.send(RoomAction::Order(order));
    html! {
        <ul class="room-list">
            for (guest, name) in ui.cx.room.waiting_names() {
                <li key={guest.0.clone()}>
                    <b>{verbatim(name)}</b>
                    <Button label={msg!("room-admit")} once=true onclick={order(HostOrder::Admit { guest: guest.clone() })} />
                    <Button class="quiet" label={msg!("room-turn-away")} once=true onclick={order(HostOrder::TurnAway { guest: guest.clone() })} />
                </li>
            }
        </ul>
    }
}
