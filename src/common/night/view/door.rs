//! Who gets in. The laptop and the host's phone share these.

use ayo_live::night::{Door, GuestId, HostOrder};
use yew::prelude::*;

use crate::common::controls::Button;
use crate::common::controls::choices::choices;
use crate::common::named::Named;
use crate::common::page::Ui;
use crate::common::words::verbatim;
use crate::msg;

pub fn door_choices(door: Door, ui: Ui) -> Html {
    let set = ui.on(|door| HostOrder::SetDoor { door });
    choices(msg!("room-door"), door, |it| msg!("room-door.choice", door = it.word()), set)
}

pub fn waiting_names(names: Vec<(GuestId, String)>, ui: Ui) -> Html {
    let order = |order: HostOrder| ui.send(order);
    html! {
        <ul class="room-list">
            for (guest, name) in names {
                <li key={guest.0.clone()}>
                    <b>{verbatim(name)}</b>
                    <Button label={msg!("room-admit")} once=true onclick={order(HostOrder::Admit { guest: guest.clone() })} />
                    <Button class="quiet" label={msg!("room-turn-away")} once=true onclick={order(HostOrder::TurnAway { guest: guest.clone() })} />
                </li>
            }
        </ul>
    }
}
