//! The door for hosts.

use yew::prelude::*;

use super::{HostPage, OpenSeason};
use crate::common::browser::page::moved_from;
use crate::common::controls::choices::switch;
use crate::common::controls::{Button, titled_bar};
use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Command, MenuItem, Ui};
use crate::common::words::say;
use crate::host::hosting::view::season_file_button;
use crate::host::own_copy::{CopyKind, OwnCopy};
use crate::msg;

pub fn view(page: &HostPage, ui: Ui) -> Html {
    let card = |icon: Icon, MenuItem { label, command, .. }: MenuItem, about: Html| {
        html! { <li><Button class="entry" {icon} {label} onclick={ui.send(command)} /><p>{about}</p></li> }
    };
    let talk = ui.send(Command::Present(Route::Tutorial(None)));
    html! {
        <main class="screen hosting">
            {titled_bar(&msg!("host-title"), ui)}
            <div class="banner" />
            {moved(page, ui)}
            <ul class="tools-for-hosts">
                {card(Icon::People, MenuItem::night(), say!("games-night.about"))}
                <li><Button class="entry" icon={Icon::Projector} label={msg!("host-talk")} onclick={talk} /><p>{say!("host-talk.about")}</p></li>
                {card(Icon::Paper, MenuItem::sheet(page.rules), say!("rules-sheet.about"))}
                {card(Icon::Code, MenuItem::page(msg!("embed-title"), Route::Embedding(None)), say!("embed-title.about"))}
                <li><OwnCopy class="entry" kind={CopyKind::OneFile} label={msg!("host-download")} /><p>{say!("host-download.about")}</p></li>
                <li><OwnCopy class="entry" kind={CopyKind::Site} label={msg!("host-zip")} /><p>{say!("host-zip.about")}</p></li>
                <li class="wide">{switch(msg!("settings-projector"), ui.cx.visit.options.projector, ui.on(Command::SetProjector))}<p>{say!("settings-projector.about")}</p></li>
            </ul>
        </main>
    }
}

/// Nights are kept under their address, so at a new one they have to be brought in.
fn moved(page: &HostPage, ui: Ui) -> Option<Html> {
    let port = moved_from()?;
    Some(html! {
        <section class="moved-address">
            <div role="status">
                if let Some(Ok(report)) = &page.opened_file {
                    <p>{say(&report.message())}</p>
                } else {
                    <p><b>{say!("host-moved")}</b></p>
                    <p>{say!("host-moved.why", port = port, here = page.has_nights)}</p>
                }
            </div>
            if let Some(Err(error)) = page.opened_file {
                <p class="refusal" role="alert">{say(&error.message())}</p>
            }
            {season_file_button(msg!("host-moved.open"), ui.on(OpenSeason))}
        </section>
    })
}
