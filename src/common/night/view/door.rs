//! Who gets in. The laptop and the host's phone share these.

use ayo_live::night::{Door, GuestId, HostOrder};
use yew::prelude::*;

use super::spelling::searchable;
use crate::common::controls::Button;
use crate::common::controls::choices::choices;
use crate::common::named::Named;
use crate::common::night::ShownNight;
use crate::common::page::Ui;
use crate::common::words::{say, verbatim};
use crate::msg;

pub fn door_choices(door: Door, ui: Ui) -> Html {
    let set = ui.on(|door| HostOrder::SetDoor { door });
    choices(msg!("room-door"), door, |it| msg!("room-door.choice", door = it.word()), set)
}

pub fn waiting_names(names: Vec<(GuestId, String)>, night: &ShownNight, ui: Ui) -> Html {
    let is_on_the_list =
        |name: &str| night.wall.players().any(|(_, it)| searchable(&it.name) == searchable(name));
    let order = |order: HostOrder| ui.send(order);
    html! {
        <ul class="room-list">
            for (guest, name) in names {
                <li key={guest.0.clone()}>
                    <p>
                        <b>{verbatim(&name)}</b>
                        if is_on_the_list(&name) {
                            <small>{say!("room-returning")}</small>
                        }
                    </p>
                    <Button label={msg!("room-admit")} once=true onclick={order(HostOrder::Admit { guest: guest.clone() })} />
                    <Button class="quiet" label={msg!("room-turn-away")} once=true onclick={order(HostOrder::TurnAway { guest: guest.clone() })} />
                </li>
            }
        </ul>
    }
}
