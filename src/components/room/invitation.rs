//! The QR code and the short address that bring a phone into the night.

use ayo_live::night::Door;
use yew::prelude::*;

use crate::components::controls::{QrCode, item_button, join_code};
use crate::components::ui::Ui;
use crate::components::words::{say, verbatim};
use crate::msg;
use crate::state::page::MenuItem;

/// Without a server, the code opens a game of the guest's own.
pub fn invitation_or_join_code(ui: Ui) -> Html {
    room_invitation(ui).unwrap_or_else(|| join_code(ui))
}

/// For latecomers, beside the queue.
pub fn phones_corner(ui: Ui) -> Option<Html> {
    let phones = MenuItem::phones(&ui.cx.room)?;
    Some(
        html! { <div class="phones-corner">{room_invitation(ui)}{item_button("plain", phones, ui)}</div> },
    )
}

pub fn room_invitation(ui: Ui) -> Option<Html> {
    let (host, (_, scene)) = (ui.cx.room.host()?, ui.cx.room.view()?);
    let invitation = host.invitation(ui.cx.live_address()?)?;
    let is_shut = !host.is_connected() || scene.door == Door::Closed;
    let words = match scene.door {
        _ if !host.is_connected() => msg!("room-invitation.reconnecting"),
        Door::Closed => msg!("room-invitation.closed"),
        Door::Open | Door::Approval => msg!("room-invitation"),
    };
    Some(html! {
        <div class={classes!("join-code", "room-invitation", is_shut.then_some("shut"))} data-invite={invitation.link.clone()}>
            <QrCode link={invitation.link} label={msg!("room-invitation.picture")} />
            <b>{say(&words)}</b>
            <p class="short-address">{verbatim(invitation.short)}</p>
        </div>
    })
}
