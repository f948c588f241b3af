//! What a guest is shown of the night on any page.

use ayo_live::ConnectionStatus;
use yew::prelude::*;

use super::{Attendance, Situation, guest_refusal};
use crate::common::links::Route;
use crate::common::night::view::night_banner;
use crate::common::page::{Command, Ui};
use crate::common::words::say;
use crate::live::refusals::server_refusal;
use crate::msg;

/// A guest's place or call, on any page but their own.
pub fn banner(guest: &Attendance, page: &Route, act: &Callback<Command>) -> Option<Html> {
    let is_call = match (guest.situation()?, page) {
        (_, Route::Guest(_)) => return None,
        (Situation::Seated { table: own @ Some(_), .. }, Route::Live(link))
            if own == link.code() =>
        {
            return None;
        }
        (situation, _) => matches!(situation, Situation::Seated { .. }),
    };
    let headline = guest.headline().filter(|_| is_call || !matches!(page, Route::Desk(_)))?;
    Some(night_banner(&[headline], is_call, Route::Guest(guest.code()), act))
}

/// Why what a phone shows may be stale, or what the host's page has refused.
pub fn trouble(guest: &Attendance, ui: Ui) -> Html {
    let is_over = guest.night.as_ref().is_some_and(|night| night.wall.has_ended());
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
