//! What stands under the board: whose turn it is, the clock, offers, and what to do next.

use ayo_live::OfferKind;
use yew::prelude::*;

use super::tell::tell_button;
use crate::common::controls::{Button, item_button, shop_link};
use crate::common::links::Route;
use crate::common::page::{MenuItem, Ui};
use crate::common::panels::{Commentary, outcome};
use crate::common::table::{Caption, TableAction};
use crate::common::words::{plain, say, verbatim};
use crate::live::attendance::{Attendance, Situation};
use crate::live::table::{LiveAction, LiveDialog, LivePage, OpenOffer};
use crate::msg;

/// From here down, the clock warns.
const FEW_SECONDS: u16 = 10;
/// Each has a place of its own on the screen, so that neither comes under a finger meant for the other.
const OFFERS_IN_PLAY: [OfferKind; 2] = [OfferKind::Draw, OfferKind::TakeBack];

pub fn words(page: &LivePage, ui: Ui) -> Html {
    let (table, offer, mut steps) = (&page.board, page.offer(), page.next_steps());
    if let Some(mut verdict) = table.verdict() {
        let night = night_to_rejoin(page, ui).filter(|_| offer.is_none());
        let onward = night.is_none().then(|| onward(page, "plain", ui));
        if let Some(night) = night {
            steps.insert(0, night);
            steps.truncate(2);
        }
        verdict.reasons.extend(page.trouble().or(offer.map(|offer| offer.text)));
        return outcome(
            &verdict,
            html! { <>{buttons(steps, ui)}{onward}{shop_link("plain", ui)}</> },
        );
    }
    let offers =
        Vec::from_iter(page.offers().into_iter().filter(|it| OFFERS_IN_PLAY.contains(&it.kind)));
    if offers.len() > 1 || offers.iter().any(|offer| !offer.answers.is_empty()) {
        return offers_in_their_places(page, &offers, ui);
    }
    let is_sowing = table.playback().is_some();
    let note = page.trouble().or(offer.map(|offer| offer.text));
    let note =
        note.or(page.clock_note(ui.cx).filter(|_| !is_sowing)).map(|it| Caption::new(it, &[]));
    html! {
        <Commentary headline={table.headline()} caption={table.refusal().or(note).or(table.caption())}>
            {clock(page, ui)}
            if is_sowing {
                <Button label={msg!("skip")} onclick={ui.send(TableAction::Skip)} />
            } else {
                {buttons(steps, ui)}
                {onward(page, "primary", ui)}
                {my_game_button(page, ui)}
            }
        </Commentary>
    }
}

pub fn my_game_button(page: &LivePage, ui: Ui) -> Option<Html> {
    page.may_be_own_game().then(|| html! {
        <Button class="link" label={msg!("live-my-game")} onclick={ui.send(LiveAction::Show(LiveDialog::MyGame))} />
    })
}

pub fn buttons(items: Vec<MenuItem>, ui: Ui) -> Html {
    let class = |index| if index == 0 { "primary" } else { "plain" };
    items.into_iter().enumerate().map(|(index, item)| item_button(class(index), item, ui)).collect()
}

/// For a player who has done their part.
fn onward(page: &LivePage, class: &'static str, ui: Ui) -> Html {
    html! {
        <>
            {page.seat().and_then(|_| tell_button(page, ui))}
            if let Some((open, turn)) = page.next_game(ui.cx) {
                <button type="button" {class} data-turn={turn.word()} onclick={ui.send(open)}>{say!("live-next-game")}</button>
            }
        </>
    }
}

fn clock(page: &LivePage, ui: Ui) -> Html {
    let grace = page.grace_left(ui.cx);
    let is_short = |seconds| seconds <= FEW_SECONDS && grace.is_none();
    html! {
        <>
            if let Some(seconds) = page.seconds_left(ui.cx) {
                <p class={classes!("move-clock", is_short(seconds).then_some("short"), grace.map(|_| "held"))} role="timer" aria-label={plain!("live-clock", seconds = seconds)}>
                    {verbatim(seconds)}
                </p>
            }
            if let Some(seconds) = grace {
                <p class="grace" role="timer">{say!("live-grace", seconds = seconds)}</p>
            }
        </>
    }
}

/// The commentary's line goes in a place that is free.
fn offers_in_their_places(page: &LivePage, offers: &[OpenOffer], ui: Ui) -> Html {
    let table = &page.board;
    let mut line = table.refusal().map(|it| it.text).or(page.trouble()).or(page.clock_note(ui.cx));
    let places = OFFERS_IN_PLAY.map(|kind| {
        match offers.iter().filter(|it| it.kind == kind).max_by_key(|it| it.answers.len()) {
            Some(OpenOffer { text, answers, .. }) => html! {
                <div class="offer" role="group" aria-label={plain(text)}>
                    <p>{say(text)}</p>
                    {buttons(answers.clone(), ui)}
                </div>
            },
            None => html! { <div class="offer"><p class="caption">{line.take().as_ref().map(say)}</p></div> },
        }
    });
    html! {
        <div class="commentary offers">
            <div class="turn"><h2>{say(&table.headline())}</h2>{clock(page, ui)}</div>
            {for places}
        </div>
    }
}

/// A rematch counts for nothing at a games night, so its players are led back first.
fn night_to_rejoin(page: &LivePage, ui: Ui) -> Option<MenuItem> {
    let guest = Attendance::of(ui.cx).filter(|_| page.seat().is_some())?;
    let is_there = guest.situation()? != Situation::Over;
    is_there.then(|| MenuItem::page(msg!("room-back"), Route::Guest(guest.code())))
}
