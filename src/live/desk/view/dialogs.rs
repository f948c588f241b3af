//! A result, a person and the night's ending, on the host's phone.

use ayo_live::night::HostOrder;
use ayo_live::{MAX_NAME, SeatName};
use ayo_night::{KNOCKOUT_SIZES, NamesError, NightEvent, NightPhase, Wall, folded};
use yew::prelude::*;

use crate::common::controls::{Button, Field};
use crate::common::night::names_error;
use crate::common::night::view::{composed, result_buttons};
use crate::common::page::Ui;
use crate::common::text::Message;
use crate::common::words::say;
use crate::live::attendance::Attendance;
use crate::live::desk::{DeskAction, DeskDialog, DeskPage};
use crate::msg;

pub fn view(dialog: DeskDialog, page: &DeskPage, ui: Ui) -> Option<(Message, Html)> {
    let night = Attendance::night(ui.cx)?;
    let wall = &night.wall;
    Some(match dialog {
        DeskDialog::Result(sitting) => {
            let order = |report| DeskAction::Order(HostOrder::Result(report));
            (msg!("night-who-won"), result_buttons(night, sitting, order, ui)?)
        }
        DeskDialog::AddName => {
            let is_unsent = |typed: &str| {
                DeskPage::unsent(ui.cx).iter().any(|it| matches!(it, HostOrder::Add { name } if folded(name.as_str()) == folded(typed)))
            };
            let join =
                wall.free_name(&composed(&page.typed), None).and_then(|name| {
                    match is_unsent(&name) {
                        true => Err(NamesError::Taken(name)),
                        false => Ok(HostOrder::Add { name: SeatName::new(&name) }),
                    }
                });
            (msg!("desk-add"), name_field(msg!("desk-add.button"), join, page, ui))
        }
        DeskDialog::Remove(person) => {
            let question = msg!("person-remove.text", name = wall.name(person).to_owned());
            let remove =
                (msg!("person-remove"), DeskAction::record(&NightEvent::Remove(person), wall));
            (
                msg!("person-remove.title"),
                html! { <><p>{say(&question)}</p>{buttons([remove].into_iter(), ui)}</> },
            )
        }
        DeskDialog::Person(person) => {
            let is_here = wall.people().get(person)?.present;
            let record = |label, event| (label, DeskAction::record(&event, wall));
            let choices = [
                (wall.can_skip(person), record(msg!("desk-skip"), NightEvent::Skip(person))),
                (is_here, record(msg!("desk-leave"), NightEvent::Leave(person))),
                (!is_here, record(msg!("desk-return"), NightEvent::Return(person))),
                (
                    night.view.has_phone(person),
                    (msg!("desk-release"), DeskAction::Order(HostOrder::Release { person })),
                ),
                (true, (msg!("person-unite"), DeskAction::Open(DeskDialog::Unite(person)))),
                (true, (msg!("person-remove"), DeskAction::Open(DeskDialog::Remove(person)))),
            ];
            let choices = choices.into_iter().filter_map(|(fits, choice)| fits.then_some(choice));
            let rename = wall.free_name(&composed(&page.typed), Some(person));
            let rename =
                rename.map(|name| HostOrder::Rename { person, name: SeatName::new(&name) });
            (
                msg!("person"),
                html! { <>{name_field(msg!("rename"), rename, page, ui)}{buttons(choices, ui)}</> },
            )
        }
        DeskDialog::Unite(person) => {
            let choice = |(other, it): (usize, &ayo_night::Person)| {
                (
                    msg!("as-typed", text = it.name.clone()),
                    DeskAction::record(&NightEvent::Unite(person, other), wall),
                )
            };
            let others = wall.players().filter(|it| it.0 != person).map(choice);
            let question = msg!("person-unite.text", name = wall.name(person).to_owned());
            (
                msg!("person-unite.title"),
                html! { <><p>{say(&question)}</p>{buttons(others, ui)}</> },
            )
        }
        DeskDialog::Drop(size) => {
            let (title, label, event) = match size {
                Some(size) => (
                    msg!("knockout"),
                    msg!("desk-knockout", size = size),
                    NightEvent::Knockout(size),
                ),
                None => (msg!("night-end.title"), msg!("night-end.now"), NightEvent::End),
            };
            let choices = [
                (msg!("night-end.wait"), DeskAction::Open(DeskDialog::Ending)),
                (label, DeskAction::record(&event, wall)),
            ];
            let warning = msg!("night-games-dropped", games = wall.occupied().count());
            (
                title,
                html! { <><p class="refusal">{say(&warning)}</p>{buttons(choices.into_iter(), ui)}</> },
            )
        }
        DeskDialog::Ending => (msg!("desk-ending"), buttons(endings(wall), ui)),
    })
}

fn endings(wall: &Wall) -> impl Iterator<Item = (Message, DeskAction)> {
    let knockouts = KNOCKOUT_SIZES.map(|size| {
        (
            wall.qualifiers(size).is_some(),
            msg!("desk-knockout", size = size),
            NightEvent::Knockout(size),
        )
    });
    let last_games =
        (wall.phase() == NightPhase::WinnerStaysOn, msg!("last-games"), NightEvent::LastGames);
    let end = (!wall.has_ended(), msg!("night-end"), NightEvent::End);
    let resume = (wall.can_resume(), msg!("desk-resume"), NightEvent::Resume);
    let all = [last_games].into_iter().chain(knockouts).chain([end, resume]);
    let is_playing = wall.occupied().next().is_some();
    let action = move |event| match event {
        NightEvent::Knockout(size) if is_playing => DeskAction::Open(DeskDialog::Drop(Some(size))),
        NightEvent::End if is_playing => DeskAction::Open(DeskDialog::Drop(None)),
        event => DeskAction::record(&event, wall),
    };
    all.filter(|(fits, ..)| *fits).map(move |(_, label, event)| (label, action(event)))
}

fn buttons(choices: impl Iterator<Item = (Message, DeskAction)>, ui: Ui) -> Html {
    html! {
        <div class="room-choices">
            for (label, action) in choices {
                <Button {label} once=true onclick={ui.send(action)} />
            }
        </div>
    }
}

fn name_field(
    label: Message,
    event: Result<HostOrder, NamesError>,
    page: &DeskPage,
    ui: Ui,
) -> Html {
    let action = event.clone().ok().map(DeskAction::Order);
    let send = action.map(|action| ui.send::<()>(action));
    html! {
        <div>
            <div class="field-and-button">
                <Field label={msg!("desk-name")} value={page.typed.clone()} longest={MAX_NAME} oninput={ui.on(DeskAction::Type)} onenter={send.clone()} />
                <Button class="primary" {label} enabled={send.is_some()} onclick={send.unwrap_or_default().reform(|_| ())} />
            </div>
            <p class="refusal" role="alert">{event.err().filter(|_| !page.typed.is_empty()).map(|error| say(&names_error(&error)))}</p>
        </div>
    }
}
