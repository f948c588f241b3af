//! A result, a person and the night's ending, on the host's phone.

use ayo_live::MAX_NAME;
use ayo_live::night::HostOrder;
use ayo_night::{KNOCKOUT_SIZES, NamesError, NightEvent, NightPhase, Wall};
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
            let join = wall.joining(&composed(&page.typed));
            (msg!("desk-add"), name_field(msg!("desk-add.button"), join, page, ui))
        }
        DeskDialog::Remove(person) => {
            let question = msg!("person-remove.text", name = wall.name(person).to_owned());
            let remove = (msg!("person-remove"), DeskAction::record(&NightEvent::Remove(person)));
            (
                msg!("person-remove.title"),
                html! { <><p>{say(&question)}</p>{buttons([remove].into_iter(), ui)}</> },
            )
        }
        DeskDialog::Person(person) => {
            let is_here = wall.people().get(person)?.present;
            let record = |label, event| (label, DeskAction::record(&event));
            let choices = [
                (wall.can_skip(person), record(msg!("desk-skip"), NightEvent::Skip(person))),
                (is_here, record(msg!("desk-leave"), NightEvent::Leave(person))),
                (!is_here, record(msg!("desk-return"), NightEvent::Return(person))),
                (
                    night.view.has_phone(person),
                    (msg!("desk-release"), DeskAction::Order(HostOrder::Release { person })),
                ),
                (true, (msg!("person-remove"), DeskAction::Open(DeskDialog::Remove(person)))),
            ];
            let choices = choices.into_iter().filter_map(|(fits, choice)| fits.then_some(choice));
            let rename = wall.renaming(person, &composed(&page.typed));
            (
                msg!("person"),
                html! { <>{name_field(msg!("rename"), rename, page, ui)}{buttons(choices, ui)}</> },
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
    all.filter(|(fits, ..)| *fits).map(|(_, label, event)| (label, DeskAction::record(&event)))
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
    event: Result<NightEvent, NamesError>,
    page: &DeskPage,
    ui: Ui,
) -> Html {
    let action = event.as_ref().ok().map(DeskAction::record);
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
