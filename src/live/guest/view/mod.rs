//! A guest's phone at a games night.

mod door;
mod place;

use yew::prelude::*;

use super::talk::open_poll;
use super::{GuestAction, GuestPage, GuestStage, TalkWords};
use crate::common::board::Board;
use crate::common::controls::{Button, menu_button};
use crate::common::course::answer_label;
use crate::common::page::{Screen, Ui};
use crate::common::words::{prose, say};
use crate::live::attendance::Attendance;
use crate::live::attendance::view::trouble;
use crate::msg;
use ayo_live::night::{GuestAsk, Vote};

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
            {guest.filter(|_| talk.is_some()).and_then(|guest| call(guest, ui))}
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
    let answers = answers(guest, ui);
    let verdict = was_right.map(|right| html! {
        <p class={if right { "guest-verdict right" } else { "guest-verdict" }}>{say!("guest-verdict", right = right)}</p>
    });
    Some(html! {
        <>
            <Board {scene} {badges} act={ui.play} />
            <section class={classes!("coach", answers.is_some().then_some("asking"))} aria-live="polite">
                {verdict}
                <h2>{prose(&[heading])}</h2>
                <p class="caption">{text.map(|text| prose(&[text]))}</p>
                {answers}
                {status.map(|status| html! { <p class="vote-status">{say(&status)}</p> })}
            </section>
        </>
    })
}

/// Where no house answers the question.
fn answers(guest: &Attendance, ui: Ui) -> Option<Html> {
    let poll = open_poll(guest).filter(|poll| poll.houses().is_empty())?;
    let chosen = guest.vote_on(&poll.id).map(|vote| vote.answer);
    Some(html! {
        <div class="guest-answers">
            for &answer in &poll.answers {
                <button type="button" class={if chosen == Some(answer) { "primary" } else { "plain" }} aria-pressed={(chosen == Some(answer)).to_string()} onclick={ui.send(GuestAsk::Vote(Vote { poll: poll.id.clone(), answer }))}>
                    {say(&answer_label(answer))}
                </button>
            }
        </div>
    })
}

fn call(guest: &Attendance, ui: Ui) -> Option<Html> {
    let call = guest.call()?;
    Some(html! {
        <aside class="room-banner calling">
            <p role="status">{say(&call)}</p>
            <Button label={msg!("room-back")} onclick={ui.send(GuestAction::FollowTheRoom(None))} />
        </aside>
    })
}
