//! The laptop's dialog for the phones. It may be on the wall, so nothing private shows unasked.

use ayo_live::night::HostOrder;
use yew::prelude::*;

use super::door::{door_choices, waiting_names};
use super::results::seat_on_phones;
use crate::components::controls::{Button, Field};
use crate::components::ui::Ui;
use crate::components::words::{say, verbatim};
use crate::msg;
use crate::state::room::{MAX_HOST_CODE, RoomAction, RoomHost, SHORTEST_HOST_CODE, is_a_host_code};

pub fn phones(ui: Ui) -> Option<Html> {
    let (host, (night, scene)) = (ui.cx.room.host()?, ui.cx.room.view()?);
    let waiting = ui.cx.room.waiting_names().len();
    let claimed = night.state.players().filter(|(person, _)| scene.claimed.contains(person));
    let code_state = match host.register.has_host_code() {
        true => msg!("room-host-code.set", phones = host.register.hosts_phones()),
        false => msg!("room-host-code.about", least = SHORTEST_HOST_CODE),
    };
    Some(html! {
        <div class="room-phones">
            {address(host, ui)}
            {seat_on_phones(ui)}
            {door_choices(scene.door, ui)}
            if waiting > 0 {
                <details>
                    <summary>{say!("room-waiting.show", names = waiting)}</summary>
                    {waiting_names(ui)}
                </details>
            }
            <div>
                <HostCode set={ui.on(RoomAction::SetHostCode)} />
                <p class="aside" role="status">{say(&code_state)}</p>
            </div>
            <div>
                <h3>{say!("room-claimed", phones = scene.claimed.len(), people = night.state.players().count())}</h3>
                <ul class="room-list">
                    for (person, claimer) in claimed {
                        <li key={person}>
                            <b>{verbatim(&claimer.name)}</b>
                            <Button class="quiet" label={msg!("room-release")} once=true onclick={ui.send(RoomAction::Order(HostOrder::Release { person }))} />
                        </li>
                    }
                </ul>
            </div>
        </div>
    })
}

fn address(host: &RoomHost, ui: Ui) -> Option<Html> {
    let invitation = host.invitation(ui.cx.live_address()?)?;
    if invitation.is_unreachable {
        return Some(html! { <p class="refusal">{say!("room-unreachable")}</p> });
    }
    let addresses = host.addresses.as_ref().filter(|addresses| addresses.len() > 1)?;
    Some(html! {
        <fieldset class="choices">
            <legend>{say!("room-address")}</legend>
            <div>
                for address in addresses {
                    <label>
                        <input type="radio" name="address" checked={invitation.link.contains(&format!("//{address}/"))} onchange={ui.send(RoomAction::ChooseAddress(address.clone()))} />
                        <b>{verbatim(address)}</b>
                    </label>
                }
            </div>
        </fieldset>
    })
}

#[derive(PartialEq, Properties)]
struct HostCodeProps {
    set: Callback<String>,
}

/// The host makes the code up and types it unseen, so it is never drawn.
#[component]
fn HostCode(HostCodeProps { set }: &HostCodeProps) -> Html {
    let (typed, is_short) = (use_state(String::new), use_state(|| false));
    let keep = {
        let (typed, refuse, set) = (typed.clone(), is_short.setter(), set.clone());
        Callback::from(move |()| {
            refuse.set(!is_a_host_code(&typed));
            if is_a_host_code(&typed) {
                set.emit((*typed).clone());
                typed.set(String::new());
            }
        })
    };
    let typing = typed.setter();
    html! {
        <>
            <div class="field-and-button">
                <Field kind="password" label={msg!("room-host-code")} value={(*typed).clone()} longest={MAX_HOST_CODE} oninput={move |text| typing.set(text)} onenter={keep.clone()} />
                <Button label={msg!("room-host-code.keep")} onclick={keep.reform(|_| ())} />
            </div>
            if *is_short {
                <p class="refusal" role="alert">{say!("room-host-code.short", least = SHORTEST_HOST_CODE)}</p>
            }
        </>
    }
}
