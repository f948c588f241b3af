//! Before a guest is in: finding the night, and giving a name or picking their own.

use ayo_live::night::GuestAsk;
use ayo_live::{MAX_NAME, SeatName};
use yew::prelude::*;

use crate::components::controls::{Button, Field, InviteCodeField, item_button};
use crate::components::night::{composed, searchable};
use crate::components::ui::Ui;
use crate::components::words::{plain, say, verbatim};
use crate::msg;
use crate::state::links::Route;
use crate::state::page::MenuItem;
use crate::state::pages::guest::{GuestAction, GuestPage, GuestStage};
use crate::state::room::RoomGuest;

pub fn view(stage: GuestStage, page: &GuestPage, ui: Ui) -> Html {
    let waiting = html! { <progress aria-labelledby="guest-title" /> };
    let (title, body) = match stage {
        GuestStage::Finding => (
            msg!("guest-finding"),
            html! { <>{waiting}<p class="overdue">{say!("guest-finding.overdue")}</p></> },
        ),
        GuestStage::Missing(why) => (
            msg!("guest-missing"),
            html! { <><p role="alert">{say(&why)}</p>{ui.cx.live_address().map(|_| html! { <InviteCodeField act={ui.act} /> })}</> },
        ),
        GuestStage::Shut => (msg!("guest-shut"), html! { <p>{say!("guest-shut.advice")}</p> }),
        GuestStage::Joining(name) => (msg!("guest-joining", name = name), waiting),
        GuestStage::AwaitingApproval(name) => {
            (msg!("guest-joining", name = name), html! { <p>{say!("guest-joining.approval")}</p> })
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
            if ui.cx.room.view().is_some() {
                {item_button("link", MenuItem::page(msg!("guest-i-am-the-host"), Route::Desk(page.code)), ui)}
            }
        </div>
    }
}

fn naming(page: &GuestPage, ui: Ui) -> Html {
    let typed = searchable(page.name.trim());
    let mut free = ui.cx.room.guest().map(RoomGuest::free_names).unwrap_or_default();
    free.retain(|(_, name)| searchable(name).contains(&typed));
    free.sort_by_cached_key(|(_, name)| searchable(name));
    // Few phones can type a tone mark, so "Ade" means the Adé on the list, if there is just one.
    let join = GuestAction::Ask(match free[..] {
        [(person, name)] if searchable(name) == typed => GuestAsk::Claim { person },
        _ => GuestAsk::Join { name: SeatName::new(&composed(&page.name)) },
    });
    html! {
        <>
            <div class="field-and-button">
                <Field label={msg!("setup-your-name")} value={page.name.clone()} longest={MAX_NAME} oninput={ui.on(GuestAction::Type)} onenter={ui.send::<()>(join.clone())} />
                <Button class="primary" label={msg!("guest-join")} onclick={ui.send(join)} />
            </div>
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
