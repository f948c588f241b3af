//! The door for hosts.

use yew::prelude::*;

use crate::browser::page::download_address;
use crate::components::controls::choices::switch;
use crate::components::controls::{Button, Icon, titled_bar};
use crate::components::ui::Ui;
use crate::components::words::say;
use crate::msg;
use crate::rules::Rules;
use crate::state::links::Route;
use crate::state::page::{Command, MenuItem};

pub fn view(ui: Ui) -> Html {
    let card = |icon: Icon, MenuItem { label, command }: MenuItem, about: Html| {
        html! { <li><Button class="entry" {icon} {label} onclick={ui.send(command)} /><p>{about}</p></li> }
    };
    let talk = {
        let act = ui.act.clone();
        let commands = [Command::SetProjector(true), Command::Open(Route::Tutorial(None))];
        move |_| commands.iter().for_each(|command| act.emit(command.clone().into()))
    };
    html! {
        <main class="screen hosting">
            {titled_bar(&msg!("host-title"), ui)}
            <div class="banner" />
            <ul class="tools-for-hosts">
                {card(Icon::People, MenuItem::night(), say!("games-night.about"))}
                <li><Button class="entry" icon={Icon::Projector} label={msg!("host-talk")} onclick={talk} /><p>{say!("host-talk.about")}</p></li>
                {card(Icon::Paper, MenuItem::sheet(Rules::default()), say!("rules-sheet.about"))}
                {card(Icon::Code, MenuItem::page(msg!("embed-title"), Route::Embedding(None)), say!("embed-title.about"))}
                if let Some(href) = download_address() {
                    <li><a class="entry" {href} download="ayo.html">{Icon::Download.view()}{say!("host-download")}</a><p>{say!("host-download.about")}</p></li>
                }
                <li>{switch(msg!("settings-projector"), ui.cx.options.projector, ui.on(Command::SetProjector))}<p>{say!("settings-projector.about")}</p></li>
            </ul>
        </main>
    }
}
