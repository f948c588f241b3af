//! The night, run from the host's phone.

mod dialogs;
mod unsent;

use ayo_live::night::{GuestAsk, HostOrder, MAX_HOST_CODE};
use ayo_night::{NightEvent, folded};
use yew::prelude::*;

use super::{DeskAction, DeskDialog, DeskPage};
use crate::common::controls::{Button, Field, titled_bar};
use crate::common::night::view::{
    door_choices, reports, seat_on_phones, undo_button, waiting_names,
};
use crate::common::night::{ShownNight, WallWords, board_title};
use crate::common::page::{Screen, Ui};
use crate::common::words::{say, say_all, verbatim};
use crate::live::attendance::Attendance;
use crate::live::attendance::view::trouble;
use crate::msg;

pub fn view(page: &DeskPage, ui: Ui) -> Screen {
    let open = Attendance::night(ui.cx).filter(|_| DeskPage::is_unlocked(ui.cx));
    let main = html! {
        <main class="screen guest-page">
            {titled_bar(&msg!("desk-title"), ui)}
            {Attendance::of(ui.cx).map(|guest| trouble(guest, ui))}
            <div class="guest-body">
                {open.map_or_else(|| lock(page, ui), |night| desk(night, ui))}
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

/// The name that was just added may mean one of these people.
fn namesakes(names: &[String], ui: Ui) -> Option<Html> {
    let answer = |class, label, namesake| html! { <Button {class} {label} once=true onclick={ui.send(GuestAsk::Identify { namesake })} /> };
    Some(html! {
        <section class="guest-card" role="alert">
            <h2>{say!("desk-asked", name = names.first()?.clone())}</h2>
            for (place, name) in names.iter().enumerate() {
                {answer("primary", msg!("desk-asked.yes", name = name.clone()), Some(place))}
            }
            {answer("plain", msg!("guest-asked.no"), None)}
        </section>
    })
}

fn desk(night: &ShownNight, ui: Ui) -> Html {
    let (wall, waiting) =
        (&night.wall, Attendance::of(ui.cx).map(Attendance::waiting_names).unwrap_or_default());
    let open = |dialog| ui.send::<MouseEvent>(DeskAction::Open(dialog));
    let (unsent, note) = (DeskPage::unsent(ui.cx), Attendance::of(ui.cx).map(Attendance::note));
    // While orders wait, the laptop's last step is not the host's.
    let undo = note.and_then(|it| it.desk.as_ref()?.undo).filter(|_| unsent.is_empty());
    let step = undo.map_or(0, |it| it.step);
    let boards =
        wall.occupied().filter_map(|(board, pair)| Some((board, pair, wall.sitting(board)?)));
    let mut people = Vec::from_iter(wall.players());
    people.sort_by_cached_key(|(_, person)| folded(&person.name));
    html! {
        <>
            {unsent::view(&unsent, wall)}
            {note.and_then(|it| namesakes(&it.namesakes, ui))}
            if !waiting.is_empty() {
                <h2>{say!("room-waiting", names = waiting.len())}</h2>
                {waiting_names(waiting, night, ui)}
            }
            if wall.has_started() {
                <p class="desk-news" role="status">{say_all(&wall.news())}</p>
            }
            <ul class="room-list">
                for (board, pair, sitting) in boards {
                    <li key={board}>
                        <button type="button" class="entry" data-board={board.to_string()} onclick={open(DeskDialog::Result(sitting))}>
                            <small>{say(&board_title(board))}</small>
                            <b>{say(&wall.pairing(pair))}</b>
                        </button>
                        {reports(night, board)}
                    </li>
                }
            </ul>
            <div class="actions">
                if !wall.has_started() {
                    <Button class="primary" label={msg!("night-start")} enabled={wall.attendance() >= 2} onclick={ui.send(DeskAction::record(&NightEvent::Start, wall))} />
                }
                {undo_button(undo.map(|it| it.deed), wall, ui.send(DeskAction::Order(HostOrder::Undo { step })))}
                if !wall.has_ended() {
                    <Button label={msg!("desk-add")} onclick={open(DeskDialog::AddName)} />
                }
                {seat_on_phones(night, ui)}
                if wall.has_started() {
                    <Button label={msg!("desk-ending")} onclick={open(DeskDialog::Ending)} />
                }
            </div>
            {door_choices(night.door(), ui)}
            <h2>{say!("room-claimed", phones = night.with_phones().count(), people = people.len())}</h2>
            <ul class="room-list">
                for (id, person) in people {
                    <li key={id}>
                        <button type="button" class="entry" onclick={open(DeskDialog::Person(id))}>
                            <b>{verbatim(&person.name)}</b>
                            <small>{say!("desk-person", place = wall.whereabouts(id), phone = night.view.has_phone(id))}</small>
                        </button>
                    </li>
                }
            </ul>
        </>
    }
}
