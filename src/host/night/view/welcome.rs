//! Before things start: the event's title, the QR code, and the computer playing itself.

use std::cell::RefCell;

use ayo_night::NightEvent;
use yew::prelude::*;

use super::{people, season, setup};
use crate::common::board::Board;
use crate::common::browser;
use crate::common::controls::{
    Button, item_button, known_join_code, menu_button, night_invitation,
};
use crate::common::hooks::use_alarm;
use crate::common::links::{NightScreen, Route};
use crate::common::night::night_heading;
use crate::common::page::{Command, MenuItem, Ui};
use crate::common::table::Scene;
use crate::common::words::say;
use crate::host::night::{Exhibition, NightAction, NightDialog, NightPage};
use crate::msg;
use crate::rules::Rules;

pub fn welcome(page: &NightPage, ui: Ui) -> Html {
    let (night, state) = (&page.night, &page.night.state);
    let has_no_season = page.season.before(night).next().is_none() && night.is_empty();
    let players = state.attendance();
    let (started, ready) = (state.has_started(), players >= 2);
    let open = |dialog: NightDialog| ui.send(NightAction::Open(dialog));
    html! {
        <main class="screen night-welcome">
            <header>
                {super::shop::logo(&page.season.shop)}
                <h1>{say(&night_heading(&night.title))}</h1>
                <p class="aside">{say!("night-summary", players = players, boards = state.boards().total())}</p>
                if !started && !state.has_chosen_boards() {
                    {setup::suggestion(state, ui)}
                }
                if has_no_season && !started {
                    <p class="aside no-season">{say!("season-missing")}{season::open_file(msg!("night-open-file"), ui)}</p>
                }
            </header>
            {night_invitation(ui).or_else(|| known_join_code(ui))}
            <SelfPlay rules={night.rules} />
            <div class="actions">
                if started {
                    <Button class="primary" label={msg!("night-back")} onclick={ui.send(Command::Open(Route::Night(NightScreen::Boards)))} />
                } else if ready {
                    <Button class="primary" label={msg!("night-start")} onclick={ui.send(NightAction::Record(NightEvent::Start))} />
                }
                if !state.has_ended() {
                    <Button class={if started || ready { "plain" } else { "primary" }} label={msg!("night-add")} onclick={open(NightDialog::Names)} />
                }
                if players == 0 {
                    {people::offer_earlier("plain", page, ui)}
                }
                if players > 0 {
                    <Button label={msg!("night-players")} onclick={open(NightDialog::Standings)} />
                }
                <Button label={msg!("set-up")} onclick={open(NightDialog::Setup)} />
                {MenuItem::phones(ui.cx).map(|item| item_button("plain", item, ui))}
                if !has_no_season || !night.is_empty() {
                    <Button label={msg!("season")} onclick={open(NightDialog::Season)} />
                }
                {item_button("plain", MenuItem::learn(night.rules).presented(), ui)}
                if !ui.cx.visit.options.projector {
                    <Button class="quiet" label={msg!("projector")} onclick={ui.send(Command::SetProjector(true))} />
                }
                {super::undo_if_any(state, ui)}
                {menu_button(ui)}
            </div>
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct SelfPlayProps {
    rules: Rules,
}

/// Keeps its game to itself, so that nothing else is drawn again as it sows.
#[component]
fn SelfPlay(&SelfPlayProps { rules }: &SelfPlayProps) -> Html {
    let exhibition = use_memo(rules, |&rules| RefCell::new(Exhibition::new(rules, browser::now())));
    let (paused, redraw) = (use_state(|| false), use_force_update());
    let stepping = exhibition.clone();
    let exhibition = exhibition.borrow();
    use_alarm(
        (!*paused).then(|| exhibition.due()),
        Callback::from(move |_| {
            stepping.borrow_mut().step(browser::now(), browser::chance() as u32);
            redraw.force_update();
        }),
    );
    let scene = Scene { playable: Vec::new(), ..exhibition.table().scene() };
    let label = if *paused { msg!("play-on") } else { msg!("pause") };
    html! {
        <div class="self-play">
            <Board {scene} />
            <p class="aside">{say!("night-self-play")}<Button class="link" {label} onclick={move |_| paused.set(!*paused)} /></p>
        </div>
    }
}
