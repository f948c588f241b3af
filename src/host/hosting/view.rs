//! The laptop's dialog for the phones. It may be on the wall, so nothing private shows unasked.

use ayo_live::night::{HostOrder, MAX_HOST_CODE, SHORTEST_HOST_CODE, is_a_host_code};
use ayo_night::Night;
use yew::prelude::*;

use super::{Hosting, NightFile, NightFileError, PhoneHost, PhonesAction};
use crate::common::controls::{Button, Field, FileButton};
use crate::common::links::{NightScreen, Route};
use crate::common::night::WallWords;
use crate::common::night::view::{door_choices, night_banner, seat_on_phones, waiting_names};
use crate::common::page::{Command, Ui};
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::msg;

/// The wall's news, while the laptop watches a game on phones.
pub fn banner(night: &Night, act: &Callback<Command>) -> Html {
    night_banner(&night.state.news(), false, Route::Night(NightScreen::Boards), act)
}

pub fn trouble(trouble: &Message) -> Html {
    html! { <aside class="room-trouble"><p class="refusal" role="alert">{say(trouble)}</p></aside> }
}

pub fn season_file_button(
    label: Message,
    onread: Callback<Result<String, NightFileError>>,
) -> Html {
    let errors = [NightFileError::TooLarge, NightFileError::Unreadable];
    html! { <FileButton<NightFileError> class="plain" {label} limit={NightFile::MAX_BYTES} {errors} {onread} /> }
}

pub fn phones(ui: Ui) -> Option<Html> {
    let host = Hosting::phones(ui.cx)?;
    let (night, waiting) = (&host.shown, host.guests.waiting_names());
    let code_state = match host.guests.has_host_code() {
        true => msg!("room-host-code.set", phones = host.guests.hosts_phones()),
        false => msg!("room-host-code.about", least = SHORTEST_HOST_CODE),
    };
    Some(html! {
        <div class="room-phones">
            {address(host, ui)}
            {seat_on_phones(night, ui)}
            {door_choices(night.door(), ui)}
            if !waiting.is_empty() {
                <details>
                    <summary>{say!("room-waiting.show", names = waiting.len())}</summary>
                    {waiting_names(waiting, night, ui)}
                </details>
            }
            <div>
                <HostCode set={ui.on(PhonesAction::SetHostCode)} />
                <p class="aside" role="status">{say(&code_state)}</p>
            </div>
            <div>
                <h3>{say!("room-claimed", phones = night.with_phones().count(), people = night.wall.players().count())}</h3>
                <ul class="room-list">
                    for (person, claimer) in night.with_phones() {
                        <li key={person}>
                            <b>{verbatim(&claimer.name)}</b>
                            <Button class="quiet" label={msg!("room-release")} once=true onclick={ui.send(HostOrder::Release { person })} />
                        </li>
                    }
                </ul>
            </div>
        </div>
    })
}

fn address(host: &PhoneHost, ui: Ui) -> Option<Html> {
    let invitation = host.invitation(ui.cx)?;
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
                        <input type="radio" name="address" checked={invitation.link.contains(&format!("//{address}/"))} onchange={ui.send(PhonesAction::ChooseAddress(address.clone()))} />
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
