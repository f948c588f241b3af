//! Before a guest is in: finding the night, and giving a name or picking their own.

use ayo_live::night::{GuestAsk, GuestRefusal};
use ayo_live::{MAX_NAME, SeatName};
use yew::prelude::*;

use crate::common::controls::{Button, Field, InviteCodeField, item_button};
use crate::common::links::Route;
use crate::common::night::view::{composed, searchable};
use crate::common::page::{MenuItem, Ui};
use crate::common::words::{plain, say, verbatim};
use crate::live::attendance::Attendance;
use crate::live::guest::{GuestAction, GuestPage, GuestStage};
use crate::msg;

pub fn view(stage: GuestStage, page: &GuestPage, ui: Ui) -> Html {
    let waiting = html! { <progress aria-labelledby="guest-title" /> };
    let ask = |class, label, ask| html! { <Button {class} {label} once=true onclick={ui.send(GuestAction::Ask(ask))} /> };
    let (title, body) = match stage {
        GuestStage::Finding => (
            msg!("guest-finding"),
            html! { <>{waiting}<p class="overdue">{say!("guest-finding.overdue")}</p></> },
        ),
        GuestStage::Missing(why) => (
            msg!("guest-missing"),
            html! { <><p role="alert">{say(&why)}</p>{ui.cx.visit.live_address().map(|_| html! { <InviteCodeField act={ui.act} /> })}</> },
        ),
        GuestStage::Shut => (
            msg!("guest-shut"),
            html! { <><p>{say!("guest-shut.advice")}</p>{returning(page, ui)}</> },
        ),
        GuestStage::Joining(name) => (msg!("guest-joining", name = name), waiting),
        GuestStage::AwaitingApproval(name) => (
            msg!("guest-joining", name = name),
            html! { <><p>{say!("guest-joining.approval")}</p>{ask("link", msg!("guest-not-me"), GuestAsk::Disown)}</> },
        ),
        GuestStage::Returning(name, id) => {
            let join = ask(
                "primary",
                msg!("guest-join"),
                GuestAsk::Rejoin { name: SeatName::new(&name), id },
            );
            let other = html! { <Button class="link" label={msg!("guest-not-me")} onclick={ui.send(GuestAction::BeSomeoneElse)} /> };
            (msg!("guest-welcome-back", name = name), html! { <>{join}{other}</> })
        }
        GuestStage::Asked(names) => {
            let yes = |(place, name): (usize, &String)| {
                ask(
                    "primary",
                    msg!("guest-asked.yes", name = name.clone()),
                    GuestAsk::Identify { namesake: Some(place) },
                )
            };
            let no = ask("plain", msg!("guest-asked.no"), GuestAsk::Identify { namesake: None });
            (
                msg!("guest-asked", name = names[0].clone()),
                html! { <>{for names.iter().enumerate().map(yes)}{no}</> },
            )
        }
        GuestStage::Naming | GuestStage::Joined(_) => (msg!("guest-welcome"), naming(page, ui)),
    };
    html! {
        <div class="guest-body">
            <div class="banner" />
            <section class="guest-card">
                <h2 id="guest-title" tabindex="-1" data-heir="">{say(&title)}</h2>
                <><key={plain(&title)}>{body}</></>
            </section>
            if Attendance::night(ui.cx).is_some() {
                {item_button("link", MenuItem::page(msg!("guest-i-am-the-host"), Route::Desk(page.code)), ui)}
            }
        </div>
    }
}

fn naming(page: &GuestPage, ui: Ui) -> Html {
    let typed = searchable(page.name.trim());
    let mut free = Attendance::of(ui.cx).map(Attendance::free_names).unwrap_or_default();
    free.retain(|(_, name)| searchable(name).contains(&typed));
    free.sort_by_cached_key(|(_, name)| searchable(name));
    let join = GuestAction::Ask(GuestAsk::Join { name: SeatName::new(&composed(&page.name)) });
    html! {
        <>
            <div class="field-and-button">
                <Field label={msg!("setup-your-name")} value={page.name.clone()} longest={MAX_NAME} oninput={ui.on(GuestAction::Type)} onenter={ui.send::<()>(join.clone())} />
                <Button class="primary" label={msg!("guest-join")} onclick={ui.send(join)} />
            </div>
            if Attendance::of(ui.cx).is_some_and(|it| it.note().refusal == Some(GuestRefusal::NameTaken)) {
                <Button label={msg!("guest-reclaim")} onclick={ui.send(reclaim(page))} />
            }
            if !free.is_empty() {
                <h3>{say!("guest-pick")}</h3>
                <ul class="guest-names">
                    for (person, name) in free {
                        <li key={person}>
                            <button type="button" class="plain" onclick={ui.send(GuestAction::Ask(GuestAsk::Claim { person }))}>{verbatim(name)}</button>
                        </li>
                    }
                </ul>
            }
        </>
    }
}

fn reclaim(page: &GuestPage) -> GuestAction {
    GuestAction::Ask(GuestAsk::Reclaim { name: SeatName::new(&composed(&page.name)) })
}

/// A closed door still opens for someone whose phone has forgotten them, if the host agrees.
fn returning(page: &GuestPage, ui: Ui) -> Html {
    html! {
        <details>
            <summary>{say!("guest-returning")}</summary>
            <div class="field-and-button">
                <Field label={msg!("setup-your-name")} value={page.name.clone()} longest={MAX_NAME} oninput={ui.on(GuestAction::Type)} onenter={ui.send::<()>(reclaim(page))} />
                <Button class="primary" label={msg!("guest-returning.ask")} onclick={ui.send(reclaim(page))} />
            </div>
        </details>
    }
}
