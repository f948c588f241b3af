//! A live table: the board, who is there, and what is said and offered.

mod dialogs;
mod lobby;

use ayo_live::{Ask, FixedPhrase, OfferKind};
use yew::prelude::*;

use super::{LiveAction, LiveDialog, LivePage};
use crate::common::board::Board;
use crate::common::controls::{Button, heading, item_button, menu_button, shop_link};
use crate::common::links::Route;
use crate::common::page::{Command, Dialog, MenuItem, Screen, Ui};
use crate::common::panels::{Commentary, outcome};
use crate::common::table::{Caption, Scene, TableAction};
use crate::common::words::{plain, say, verbatim};
use crate::live::attendance::{Attendance, Situation};
use crate::msg;

/// From here down, the clock warns.
const FEW_SECONDS: u16 = 10;

pub fn view(page: &LivePage, ui: Ui) -> Screen {
    let (card, scene) = (lobby::card(page, ui), page.board.scene());
    let is_begun = card.is_none();
    let scene = if is_begun { scene } else { Scene::still(scene.position, scene.players) };
    let news = page.trouble().or(page.offer().map(|offer| offer.text)).filter(|_| is_begun);
    let main = html! {
        <main class={classes!("screen", "live", if is_begun { "game" } else { "lobby" })}>
            {bar(page, is_begun, ui)}
            <Board {scene} act={is_begun.then(|| ui.play.clone())} />
            {card.unwrap_or_else(|| words(page, ui))}
            {talk(page, ui)}
            <div class="spoken" role="status">{news.as_ref().map(say)}</div>
        </main>
    };
    Screen { main, dialog: page.dialog.map(|dialog| dialogs::view(dialog, page, ui)) }
}

fn bar(page: &LivePage, is_begun: bool, ui: Ui) -> Html {
    let take_back = Ask::Offer { offer: OfferKind::TakeBack };
    let (is_well, presence) = page.presence().unzip();
    let company = [page.watchers(), page.score()].into_iter().flatten();
    html! {
        <header class="bar">
            {heading(ui)}
            <div class={classes!("company", (is_well == Some(true)).then_some("present"))}>
                <p role="status">{presence.as_ref().map(say)}</p>
                <p>{for company.map(|it| html! { <span>{say(&it)}</span> })}</p>
            </div>
            if is_begun && page.is_player_in_play() {
                <Button class="quiet" label={msg!("live-take-back")} enabled={page.may_ask(&take_back)} onclick={ui.send(LiveAction::Ask(take_back))} />
            }
            if page.board.verdict().is_some() {
                <Button class="quiet" label={msg!("picture")} onclick={ui.send(Command::OpenDialog(Dialog::Picture))} />
            }
            if is_begun && !page.phrases().is_empty() {
                if page.seat().is_some() {
                    <Button class="quiet" label={msg!("live-say")} onclick={ui.send(LiveAction::Show(LiveDialog::Phrases))} />
                } else {
                    <Button class="quiet" label={msg!("live-greet")} once=true onclick={ui.send(LiveAction::Say(FixedPhrase::Greeting))} />
                }
            }
            {menu_button(ui)}
        </header>
    }
}

/// What stands under the board.
fn words(page: &LivePage, ui: Ui) -> Html {
    let (table, offer, mut steps) = (&page.board, page.offer(), page.next_steps());
    if let Some(mut verdict) = table.verdict() {
        if let Some(night) = night_to_rejoin(page, ui).filter(|_| offer.is_none()) {
            steps.insert(0, night);
            steps.truncate(2);
        }
        verdict.reasons.extend(page.trouble().or(offer.map(|offer| offer.text)));
        return outcome(&verdict, html! { <>{buttons(steps, ui)}{shop_link("plain", ui)}</> });
    }
    let clock = page.seconds_left(ui.cx).map(|seconds| html! {
        <p class={classes!("move-clock", (seconds <= FEW_SECONDS).then_some("short"))} role="timer" aria-label={plain!("live-clock", seconds = seconds)}>
            {verbatim(seconds)}
        </p>
    });
    let (offered, answers) = offer.map(|offer| (offer.text, offer.answers)).unzip();
    let steps = answers.unwrap_or(if table.is_over() { Vec::new() } else { steps });
    let note = page.trouble().or(offered).map(|note| Caption::new(note, &[]));
    html! {
        <Commentary headline={table.headline()} caption={table.refusal().or(note).or(table.caption())}>
            {clock}
            if table.playback().is_some() && steps.is_empty() {
                <Button label={msg!("skip")} onclick={ui.send(TableAction::Skip)} />
            }
            {buttons(steps, ui)}
        </Commentary>
    }
}

/// A rematch counts for nothing at a games night, so its players are led back first.
fn night_to_rejoin(page: &LivePage, ui: Ui) -> Option<MenuItem> {
    let guest = Attendance::of(ui.cx).filter(|_| page.seat().is_some())?;
    let is_there = guest.situation()? != Situation::Over;
    is_there.then(|| MenuItem::page(msg!("room-back"), Route::Guest(guest.code())))
}

fn buttons(items: Vec<MenuItem>, ui: Ui) -> Html {
    let class = |index| if index == 0 { "primary" } else { "plain" };
    items.into_iter().enumerate().map(|(index, item)| item_button(class(index), item, ui)).collect()
}

fn talk(page: &LivePage, ui: Ui) -> Html {
    html! {
        <div class="table-talk" role="status">
            if let Some(talk) = &page.talk {
                <div>
                    <p><b>{say(&talk.text)}</b><span>{talk.meaning.as_ref().map(say)}</span></p>
                    if page.may_answer() {
                        <Button class="primary" label={msg!("live-answer")} once=true onclick={ui.send(LiveAction::Say(FixedPhrase::Answer))} />
                    }
                </div>
            }
        </div>
    }
}
