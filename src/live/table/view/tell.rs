//! Telling an opponent who is away, by whatever means the two already use.

use yew::prelude::*;

use crate::common::browser::share;
use crate::common::controls::Button;
use crate::common::page::Ui;
use crate::common::words::plain;
use crate::live::table::{LiveAction, LiveDialog, LivePage};
use crate::msg;

/// It opens the share sheet, or else copies the line, or else shows it to be copied by hand.
pub fn tell_button(page: &LivePage, ui: Ui) -> Option<Html> {
    let (words, link) = (plain(&page.news_for_opponent()?), page.invitation(ui.cx));
    let copied = ui
        .on(|worked| if worked { LiveAction::Copied } else { LiveAction::Show(LiveDialog::Tell) });
    let onclick = move |_| {
        let (line, copied) = (format!("{words} {link}"), copied.clone());
        share::share_line(&words, &link, move || {
            share::copy(&line, move |worked| copied.emit(worked))
        });
    };
    Some(html! { <Button label={msg!("live-tell")} {onclick} /> })
}
