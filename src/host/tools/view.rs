//! The door for hosts.

use yew::prelude::*;

use crate::common::browser::page::download_address;
use crate::common::controls::choices::switch;
use crate::common::controls::{Button, titled_bar};
use crate::common::icon::Icon;
use crate::common::links::Route;
use crate::common::page::{Command, MenuItem, Ui};
use crate::common::words::say;
use crate::msg;
use crate::rules::Rules;

pub fn view(rules: Rules, ui: Ui) -> Html {
    let card = |icon: Icon, MenuItem { label, command, .. }: MenuItem, about: Html| {
        html! { <li><Button class="entry" {icon} {label} onclick={ui.send(command)} /><p>{about}</p></li> }
    };
    let talk = {
        let act = ui.act.clone();
        let commands = [Command::SetProjector(true), Command::Open(Route::Tutorial(None))];
        move |_| commands.iter().for_each(|command| act.emit(command.clone()))
    };
    html! {
        <main class="screen hosting">
            {titled_bar(&msg!("host-title"), ui)}
            <div class="banner" />
            <ul class="tools-for-hosts">
                {card(Icon::People, MenuItem::night(), say!("games-night.about"))}
                <li><Button class="entry" icon={Icon::Projector} label={msg!("host-talk")} onclick={talk} /><p>{say!("host-talk.about")}</p></li>
                {card(Icon::Paper, MenuItem::sheet(rules), say!("rules-sheet.about"))}
                {card(Icon::Code, MenuItem::page(msg!("embed-title"), Route::Embedding(None)), say!("embed-title.about"))}
                if let Some(href) = download_address() {
                    <li><a class="entry" {href} download="ayo.html">{Icon::Download.view()}{say!("host-download")}</a><p>{say!("host-download.about")}</p></li>
                }
                <li>{switch(msg!("settings-projector"), ui.cx.visit.options.projector, ui.on(Command::SetProjector))}<p>{say!("settings-projector.about")}</p></li>
            </ul>
        </main>
    }
}
