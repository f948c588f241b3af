//! The QR code and the short address that bring a phone into a night.

use yew::prelude::*;

use super::join_code::{QrCode, join_code};
use crate::common::page::{Invitation, Ui};
use crate::common::words::{say, verbatim};
use crate::msg;

/// Without a server, the code opens a game of the guest's own.
pub fn invitation_or_join_code(ui: Ui) -> Html {
    night_invitation(ui).unwrap_or_else(|| join_code(ui))
}

pub fn night_invitation(ui: Ui) -> Option<Html> {
    let Invitation { link, short, obstacle, .. } = ui.cx.audience()?.invitation?;
    // A line may break between these, and nowhere in the code.
    let (site, code) = short.split_at(short.find('?').unwrap_or(short.len()));
    Some(html! {
        <div class={classes!("join-code", "room-invitation", obstacle.is_some().then_some("shut"))} data-invite={link.clone()}>
            <QrCode {link} label={msg!("room-invitation.picture")} />
            <b>{say(&obstacle.unwrap_or(msg!("room-invitation")))}</b>
            <p class="short-address">{verbatim(site)}<span class="whole">{verbatim(code)}</span></p>
        </div>
    })
}
