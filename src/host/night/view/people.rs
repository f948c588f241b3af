//! Choosing among people, and giving someone another name.

use std::collections::BTreeSet;

use ayo_night::{Id, MAX_PEOPLE, NightEvent, NightState};
use yew::prelude::*;

use crate::common::controls::{Button, Field};
use crate::common::night::names_error;
use crate::common::night::view::composed;
use crate::common::page::{Command, Ui, send};
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::host::night::{NightAction, NightDialog, NightPage};
use crate::msg;

fn tick(name: &str, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label><input type="checkbox" {checked} {onchange} /><b>{verbatim(name)}</b></label> }
}

pub fn newcomers(state: &NightState, ui: Ui) -> Html {
    let set = |person, new| ui.send(NightAction::Record(NightEvent::SetNewcomer(person, new)));
    html! {
        <div>
            <p>{say!("newcomers.about")}</p>
            <div class="choices ticks">
                for (id, person) in state.players() {
                    {tick(&person.name, person.newcomer, set(id, !person.newcomer))}
                }
            </div>
            <div class="actions pinned"><Button class="primary" label={msg!("done")} onclick={ui.send(Command::CloseDialog)} /></div>
        </div>
    }
}

/// The way to the people of earlier nights, if there are any left to add.
pub fn offer_earlier(class: &'static str, page: &NightPage, ui: Ui) -> Option<Html> {
    let label = msg!("earlier-players");
    let onclick = ui.send(NightAction::Open(NightDialog::EarlierPlayers));
    (!page.season.absentees(&page.night).is_empty())
        .then(|| html! { <Button {class} {label} {onclick} /> })
}

pub fn earlier(page: &NightPage, ui: Ui) -> Html {
    let (names, room) =
        (page.season.absentees(&page.night), MAX_PEOPLE - page.night.state.people().len());
    html! { <EarlierPlayers {names} {room} add={ui.on(NightAction::AddEarlier)} /> }
}

#[derive(PartialEq, Properties)]
struct EarlierPlayersProps {
    names: Vec<String>,
    /// How many more the night can take.
    room: usize,
    add: Callback<Vec<String>>,
}

#[component]
fn EarlierPlayers(EarlierPlayersProps { names, room, add }: &EarlierPlayersProps) -> Html {
    let ticked = use_state(BTreeSet::<String>::new);
    let chosen: Vec<String> = names.iter().filter(|&name| ticked.contains(name)).cloned().collect();
    let toggle = |name: &String| {
        let (ticked, name) = (ticked.clone(), BTreeSet::from([name.clone()]));
        Callback::from(move |_| ticked.set(&*ticked ^ &name))
    };
    let (label, all) = match chosen.len() < names.len() {
        true => (msg!("earlier-players.all"), BTreeSet::from_iter(names.clone())),
        false => (msg!("earlier-players.none"), BTreeSet::new()),
    };
    let (set, fits) = (ticked.setter(), chosen.len() <= *room);
    html! {
        <div>
            <p>{say!("earlier-players.about")}</p>
            <div class="choices ticks">{for names.iter().map(|name| tick(name, ticked.contains(name), toggle(name)))}</div>
            if !fits {
                <p class="refusal" role="alert">{say!("names-too-many", limit = MAX_PEOPLE)}</p>
            }
            <div class="actions pinned">
                <Button class="primary" label={msg!("names-add", players = chosen.len())} enabled={fits && !chosen.is_empty()} onclick={send(add, chosen.clone())} />
                <Button {label} onclick={move |_| set.set(all.clone())} />
            </div>
        </div>
    }
}

pub fn rename(page: &NightPage, person: Id, ui: Ui) -> Html {
    let (state, act) = (page.night.state.clone(), ui.act.clone());
    let name = state.name(person).to_owned();
    let rename = Callback::from(move |typed: String| {
        state
            .renaming(person, &typed)
            .map(|event| act.emit(NightAction::Confirm(event).into()))
            .err()
            .map(|error| names_error(&error))
    });
    html! { <div><RenameField {name} {rename} /></div> }
}

#[derive(PartialEq, Properties)]
pub struct RenameFieldProps {
    pub name: String,
    /// Takes what was typed, or says why not.
    pub rename: Callback<String, Option<Message>>,
}

#[component]
pub fn RenameField(RenameFieldProps { name, rename }: &RenameFieldProps) -> Html {
    let (typed, refusal) = (use_state(|| name.clone()), use_state(|| None::<Message>));
    let (rename, text, refuse) = (rename.clone(), typed.clone(), refusal.setter());
    let accept = Callback::from(move |()| refuse.set(rename.emit(composed(&text))));
    let (value, oninput) = (typed.to_string(), Callback::from(move |text| typed.set(text)));
    html! {
        <>
            <Field label={msg!("column-name")} {value} {oninput} onenter={accept.clone()} />
            if let Some(refusal) = &*refusal {
                <p class="refusal" role="alert">{say(refusal)}</p>
            }
            <div class="actions"><Button class="primary" label={msg!("rename.save")} onclick={accept.reform(|_| ())} /></div>
        </>
    }
}

/// Asks before something that cannot be undone.
pub fn confirmation(question: Message, label: Message, action: NightAction, ui: Ui) -> Html {
    html! {
        <div>
            <p>{say(&question)}</p>
            <div class="actions">
                <Button class="primary" label={msg!("night-keep")} onclick={ui.send(Command::CloseDialog)} />
                <Button {label} onclick={ui.send(action)} />
            </div>
        </div>
    }
}
