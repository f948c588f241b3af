//! A guest's phone at a games night.

mod door;
mod place;

use yew::prelude::*;

use super::{GuestPage, GuestStage, TalkWords};
use crate::common::board::Board;
use crate::common::controls::menu_button;
use crate::common::page::{Screen, Ui};
use crate::common::words::{prose, say};
use crate::live::attendance::Attendance;
use crate::live::attendance::view::trouble;
use crate::msg;

pub fn view(page: &GuestPage, ui: Ui) -> Screen {
    let (guest, stage) = (Attendance::of(ui.cx), page.stage(ui.cx));
    let title = Attendance::night(ui.cx).map_or(msg!("games-night"), |night| night.heading());
    let is_found = !matches!(stage, GuestStage::Finding | GuestStage::Missing(_));
    let talk = guest.and_then(|guest| talk(page, guest, ui));
    let class = if talk.is_some() { "screen study guest-talk" } else { "screen guest-page" };
    let main = html! {
        <main {class}>
            <header class="bar">
                <h1>{say(&title)}</h1>
                {menu_button(ui)}
            </header>
            {guest.filter(|_| is_found).map(|guest| trouble(guest, ui))}
            {talk.unwrap_or_else(|| match (stage, guest) {
                (GuestStage::Joined(situation), Some(guest)) => place::view(situation, guest, ui).unwrap_or_default(),
                (stage, _) => door::view(stage, page, ui),
            })}
        </main>
    };
    Screen { main, dialog: page.dialog.and_then(|dialog| place::dialog(dialog, ui)) }
}

fn talk(page: &GuestPage, guest: &Attendance, ui: Ui) -> Option<Html> {
    let (scene, badges, TalkWords { was_right, heading, text, status }) = page.talk_view(guest)?;
    let verdict = was_right.map(|right| html! {
        <p class={if right { "guest-verdict right" } else { "guest-verdict" }}>{say!("guest-verdict", right = right)}</p>
    });
    Some(html! {
        <>
            <Board {scene} {badges} act={ui.play} />
            <section class="coach" aria-live="polite">
                {verdict}
                <h2>{prose(&[heading])}</h2>
                <p class="caption">{text.map(|text| prose(&[text]))}</p>
                {status.map(|status| html! { <p class="vote-status">{say(&status)}</p> })}
            </section>
        </>
    })
}
