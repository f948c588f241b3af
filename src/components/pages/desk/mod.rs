//! The night, run from the host's phone.

mod dialogs;

use ayo_live::night::{HostOrder, RoomScene};
use yew::prelude::*;

use crate::components::controls::{Button, Field, titled_bar};
use crate::components::room::{door_choices, reports, seat_on_phones, trouble, waiting_names};
use crate::components::ui::{Screen, Ui};
use crate::components::words::{say, say_all, verbatim};
use crate::msg;
use crate::state::night::{NightState, NightEvent, board_title, folded};
use crate::state::pages::desk::{DeskAction, DeskDialog, DeskPage};
use crate::state::room::MAX_HOST_CODE;

pub fn view(page: &DeskPage, ui: Ui) -> Screen {
    let open = ui.cx.room.view().filter(|_| DeskPage::is_unlocked(ui.cx));
    let main = html! {
        <main class="screen guest-page">
            {titled_bar(&msg!("desk-title"), ui)}
            {ui.cx.room.guest().map(|guest| trouble(guest, ui))}
            <div class="guest-body">
                {open.map_or_else(|| lock(page, ui), |(night, scene)| desk(&night.state, scene, ui))}
            </div>
        </main>
    };
    Screen { main, dialog: page.dialog.and_then(|dialog| dialogs::view(dialog, page, ui)) }
}

fn lock(page: &DeskPage, ui: Ui) -> Html {
    html! {
        <section class="guest-card">
            <p>{say!("desk-locked")}</p>
            <div class="field-and-button">
                <Field kind="password" label={msg!("room-host-code")} value={page.typed.clone()} longest={MAX_HOST_CODE} oninput={ui.on(DeskAction::Type)} onenter={ui.send::<()>(DeskAction::Unlock)} />
                <Button class="primary" label={msg!("desk-unlock")} onclick={ui.send(DeskAction::Unlock)} />
            </div>
        </section>
    }
}

fn desk(state: &NightState, scene: &RoomScene, ui: Ui) -> Html {
    let open = |dialog| ui.send::<MouseEvent>(DeskAction::Open(dialog));
    let undo = state.games().last().filter(|_| state.can_undo());
    let boards =
        state.occupied().filter_map(|(board, pair)| Some((board, pair, state.sitting(board)?)));
    let mut people = Vec::from_iter(state.players());
    people.sort_by_cached_key(|(_, person)| folded(&person.name));
    html! {
        <>
            if !ui.cx.room.waiting_names().is_empty() {
                <h2>{say!("room-waiting", names = ui.cx.room.waiting_names().len())}</h2>
                {waiting_names(ui)}
            }
            if state.has_started() {
                <p class="desk-news" role="status">{say_all(&state.news())}</p>
            }
            <ul class="room-list">
                for (board, pair, sitting) in boards {
                    <li key={board}>
                        <button type="button" class="entry" data-board={board.to_string()} onclick={open(DeskDialog::Result(sitting))}>
                            <small>{say(&board_title(board))}</small>
                            <b>{say(&state.pairing(pair))}</b>
                        </button>
                        {reports(board, ui)}
                    </li>
                }
            </ul>
            <div class="actions">
                if !state.has_started() {
                    <Button class="primary" label={msg!("night-start")} enabled={state.attendance() >= 2} onclick={ui.send(DeskAction::record(&NightEvent::Start))} />
                }
                if let Some(game) = undo {
                    <Button label={msg!("night-undo-result")} once=true onclick={ui.send(DeskAction::Order(HostOrder::Undo { sitting: game.sitting }))} />
                }
                if !state.has_ended() {
                    <Button label={msg!("desk-add")} onclick={open(DeskDialog::AddName)} />
                }
                {seat_on_phones(ui)}
                if state.has_started() {
                    <Button label={msg!("desk-ending")} onclick={open(DeskDialog::Ending)} />
                }
            </div>
            {door_choices(scene.door, ui)}
            <h2>{say!("room-claimed", phones = scene.claimed.len(), people = people.len())}</h2>
            <ul class="room-list">
                for (id, person) in people {
                    <li key={id}>
                        <button type="button" class="entry" onclick={open(DeskDialog::Person(id))}>
                            <b>{verbatim(&person.name)}</b>
                            <small>{say!("desk-person", place = state.whereabouts(id), phone = scene.claimed.contains(&id))}</small>
                        </button>
                    </li>
                }
            </ul>
        </>
    }
}
