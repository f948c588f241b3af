//! The top of a page, and what an embed's host adds to it.

use yew::prelude::*;

use super::button::{Button, item_button};
use crate::common::page::{Command, Dialog, MenuItem, Ui};
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::msg;

/// The host's title, or the game's name.
pub fn heading(ui: Ui) -> Html {
    match ui.cx.visit.options.branding.as_ref().and_then(|branding| branding.title.as_ref()) {
        Some(title) => html! { <h1 class="host-title">{verbatim(title)}</h1> },
        None => html! { <h1>{say!("game-name")}</h1> },
    }
}

/// The bar of a page that is visited and then left.
pub fn titled_bar(title: &Message, ui: Ui) -> Html {
    html! {
        <header class="bar">
            <h1>{say(title)}</h1>
            <Button class="quiet" label={msg!("back")} onclick={ui.send(Command::Leave)} />
        </header>
    }
}

pub fn menu_button(ui: Ui) -> Html {
    item_button("quiet", MenuItem::dialog(Dialog::Menu), ui)
}

pub fn shop_link(class: &'static str, ui: Ui) -> Option<Html> {
    let link = ui.cx.visit.options.branding.as_ref()?.link.as_ref()?;
    Some(html! {
        <a class={classes!("host-link", class)} href={link.address.clone()} target="_blank" rel="noopener">
            <b>{link.text.as_ref().map_or_else(|| say!("host-link"), verbatim)}</b>
            <small>{verbatim(format!(" {}", link.host))}</small>
        </a>
    })
}
