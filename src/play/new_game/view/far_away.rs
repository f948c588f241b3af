//! Playing a friend far away: at a live table, or by link.

use std::num::NonZeroU16;

use yew::prelude::*;

use crate::common::choosers::capture_choice;
use crate::common::controls::choices::choices;
use crate::common::controls::{Button, Field};
use crate::common::page::{Command, Dialog, Ui};
use crate::common::players::{MAX_NAME, Players, Seat, Setup};
use crate::common::words::{plain, say};
use crate::msg;
use crate::play::new_game::{NewGame, NewGameAction};

/// The time for a move in competitions.
const SECONDS: u16 = 30;

pub fn far_away_button(players: &Players, ui: Ui) -> Option<Html> {
    let has_more_to_offer =
        ui.cx.visit.live_address().is_some() || players.opponent != Seat::Elsewhere;
    has_more_to_offer.then(
        || html! { <Button label={msg!("far-away")} onclick={ui.send(NewGameAction::FarAway)} /> },
    )
}

pub fn far_away(NewGame { setup, clock, .. }: &NewGame, ui: Ui) -> Html {
    let unnamed = setup.clone();
    let oninput = ui.on(move |name| {
        let mut setup = unnamed.clone();
        setup.players.names[0] = name;
        NewGameAction::ChangeSetup(setup)
    });
    let players = setup.players.clone();
    let choose_rules =
        ui.on(move |rules| NewGameAction::ChangeSetup(Setup { rules, players: players.clone() }));
    let seconds = |timed: bool| if timed { SECONDS } else { 0 };
    let label = |untimed: bool| msg!("far-away-clock.choice", seconds = seconds(!untimed));
    let choose =
        ui.on(move |untimed: bool| NewGameAction::SetClock(NonZeroU16::new(seconds(!untimed))));
    let open = ui.send(NewGameAction::OpenTable);
    html! {
        <div class="setup far-away">
            <div class="group">
                <p>{say!("far-away.about")}</p>
                <Field label={msg!("setup-your-name")} value={setup.players.names[0].clone()} placeholder={plain!("optional")} longest={MAX_NAME} {oninput} onenter={open.clone()} />
                {choices(msg!("far-away-clock"), clock.is_none(), label, choose)}
                <div class="actions">
                    <Button class="link" label={msg!("join-table")} onclick={ui.send(Command::OpenDialog(Dialog::JoinTable))} />
                    <Button class="link" label={msg!("far-away-by-link")} onclick={ui.send(NewGameAction::ByLink)} />
                </div>
            </div>
            {capture_choice(setup.rules, choose_rules)}
            <div class="actions pinned">
                <Button class="primary" label={msg!("far-away-open")} onclick={open.reform(|_| ())} />
            </div>
        </div>
    }
}
