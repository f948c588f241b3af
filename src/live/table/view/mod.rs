//! A live table: the board, who is there, and what is said and offered.

mod dialogs;
mod lobby;
mod tell;
mod words;

use ayo_live::{Ask, FixedPhrase, OfferKind};
use yew::prelude::*;

use self::tell::tell_button;
use self::words::{buttons, words};
use super::{LiveAction, LiveDialog, LivePage};
use crate::common::board::Board;
use crate::common::controls::{Button, heading, menu_button};
use crate::common::page::{Command, Dialog, Screen, Ui};
use crate::common::table::Scene;
use crate::common::words::say;
use crate::msg;

pub fn view(page: &LivePage, ui: Ui) -> Screen {
    let (card, scene) = (lobby::card(page, ui), page.board.scene());
    let is_begun = card.is_none();
    let scene = if is_begun { scene } else { Scene::still(scene.position, scene.players) };
    let news = page.trouble().or(page.offer().map(|offer| offer.text));
    let news = news.or(page.clock_note(ui.cx)).filter(|_| is_begun);
    let main = html! {
        <main class={classes!("screen", "live", if is_begun { "game" } else { "lobby" })}>
            {bar(page, is_begun, ui)}
            <Board {scene} act={is_begun.then(|| ui.play.clone())} />
            {card.unwrap_or_else(|| words(page, ui))}
            {talk(page, ui)}
            <div class="spoken" role="status">{news.as_ref().map(say)}</div>
        </main>
    };
    let main = html! { <>{claim(page, ui)}{main}</> };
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

/// It has a place of its own above the table, apart from the offers.
fn claim(page: &LivePage, ui: Ui) -> Option<Html> {
    let (text, answers) = page.claim()?;
    Some(html! {
        <aside class="live-banner" aria-labelledby="claim">
            <p id="claim" role="status">{say(&text)}</p>
            {buttons(answers, ui)}
            {page.seat().is_none().then(|| tell_button(page, ui)).flatten()}
        </aside>
    })
}

fn talk(page: &LivePage, ui: Ui) -> Html {
    let first_greeting = page.talk.iter().position(|talk| talk.is_greeting);
    html! {
        <div class="table-talk" role="status" aria-atomic="false">
            for (place, talk) in page.talk.iter().enumerate() {
                <div>
                    <p>
                        <b>{say(&talk.text)}</b>
                        if !talk.is_greeting || first_greeting == Some(place) {
                            <span>{talk.meaning.as_ref().map(say)}</span>
                        }
                    </p>
                    if first_greeting == Some(place) && page.may_answer() {
                        <Button class="primary" label={msg!("live-answer")} once=true onclick={ui.send(LiveAction::Say(FixedPhrase::Answer))} />
                    }
                </div>
            }
        </div>
    }
}
