//! The night, seen from any other page: a guest's place or call, or the wall's news.

use ayo_live::ConnectionStatus;
use yew::prelude::*;

use crate::components::controls::Button;
use crate::components::ui::Ui;
use crate::components::words::{say, say_all};
use crate::msg;
use crate::state::links::{NightScreen, Route};
use crate::state::page::Command;
use crate::state::refusals::server_refusal;
use crate::state::room::{Room, RoomGuest, Situation, guest_refusal};

pub fn room_banner(page: &Route, ui: Ui) -> Option<Html> {
    let table = if let Route::Live(link) = page { link.room() } else { None };
    let (sentences, is_call, back) = match (&ui.cx.room, page) {
        (Room::Guest(_), Route::Guest(_)) => return None,
        (Room::Guest(guest), _) => {
            let is_call = match guest.situation()? {
                Situation::Seated { table: own, .. } if own.is_some() && own == table => {
                    return None;
                }
                situation => matches!(situation, Situation::Seated { .. }),
            };
            let is_needed = is_call || !matches!(page, Route::Desk(_));
            (vec![guest.headline().filter(|_| is_needed)?], is_call, Route::Guest(guest.code()))
        }
        (Room::Host(_), Route::Live(_)) => {
            (ui.cx.room.view()?.0.state.news(), false, Route::Night(NightScreen::Boards))
        }
        _ => return None,
    };
    Some(html! {
        <aside class={classes!("room-banner", is_call.then_some("calling"))}>
            <p role="status">{say_all(&sentences)}</p>
            <Button class={if is_call { "plain" } else { "link" }} label={msg!("room-back")} onclick={ui.send(Command::Open(back))} />
        </aside>
    })
}

/// Why what a phone shows may be stale, or what the host's page has refused.
pub fn trouble(guest: &RoomGuest, ui: Ui) -> Html {
    let is_over = guest.night.as_ref().is_some_and(|night| night.state.has_ended());
    let connection = match guest.status() {
        _ if is_over => None,
        ConnectionStatus::Connected => (!guest.has_host).then(|| msg!("guest-host-away")),
        ConnectionStatus::Reconnecting(None) => Some(msg!("guest-reconnecting")),
        ConnectionStatus::Reconnecting(Some(why)) | ConnectionStatus::Ended(why) => {
            Some(server_refusal(why))
        }
    };
    let refusal = guest.refusal(ui.cx.moment.date).map(guest_refusal);
    html! {
        <div class="room-trouble" role="alert">
            {refusal.or(connection).map(|it| html! { <p class="refusal">{say(&it)}</p> })}
        </div>
    }
}
