//! Choosing among people, and giving someone another name.

use std::collections::BTreeSet;

use ayo_night::{Arrival, Id, KnownPerson, MAX_PEOPLE, NightEvent, NightState, PersonId};
use yew::prelude::*;

use crate::common::controls::{Button, Field};
use crate::common::night::names_error;
use crate::common::night::view::composed;
use crate::common::page::{Command, Ui, send};
use crate::common::text::Message;
use crate::common::words::{say, verbatim};
use crate::host::hosting::NightChange;
use crate::host::night::{NightAction, NightDialog, NightPage, SeasonAction};
use crate::msg;

pub fn tick(name: &str, checked: bool, onchange: Callback<Event>) -> Html {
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
    names: Vec<KnownPerson>,
    /// How many more the night can take.
    room: usize,
    add: Callback<Vec<Arrival>>,
}

#[component]
fn EarlierPlayers(EarlierPlayersProps { names, room, add }: &EarlierPlayersProps) -> Html {
    let ticked = use_state(BTreeSet::<PersonId>::new);
    let chosen = Vec::from_iter(
        names.iter().filter(|it| ticked.contains(&it.id)).cloned().map(Arrival::from),
    );
    let toggle = |id: PersonId| {
        let (ticked, one) = (ticked.clone(), BTreeSet::from([id]));
        Callback::from(move |_| ticked.set(&*ticked ^ &one))
    };
    let (label, all) = match chosen.len() < names.len() {
        true => (msg!("earlier-players.all"), BTreeSet::from_iter(names.iter().map(|it| it.id))),
        false => (msg!("earlier-players.none"), BTreeSet::new()),
    };
    let (set, fits) = (ticked.setter(), chosen.len() <= *room);
    html! {
        <div>
            <p>{say!("earlier-players.about")}</p>
            <div class="choices ticks">{for names.iter().map(|it| tick(&it.name, ticked.contains(&it.id), toggle(it.id)))}</div>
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
    let done = move |typed| NightAction::Confirm(NightEvent::Rename(person, typed));
    let field = page
        .night
        .person_id(person)
        .map(|id| rename_field(page, id, page.night.state.name(person), done, ui));
    html! { <div>{field}</div> }
}

pub fn rename_field(
    page: &NightPage,
    id: PersonId,
    name: &str,
    done: impl Fn(String) -> NightAction + 'static,
    ui: Ui,
) -> Html {
    let (season, night, act) = (page.season.clone(), page.night.clone(), ui.act.clone());
    let rename = Callback::from(move |typed: String| {
        let renamed = season.renaming(id, &typed, &night).map(|_| act.emit(done(typed).into()));
        renamed.err().map(|error| names_error(&error))
    });
    html! { <RenameField name={name.to_owned()} {rename} /> }
}

/// Two who have played each other are not offered.
pub fn unite(page: &NightPage, id: PersonId, ui: Ui) -> Html {
    let (people, own) = (page.season.people(&page.night), page.night.member(id));
    let name = people.iter().find(|it| it.id == id).map(|it| it.name.clone()).unwrap_or_default();
    let may_be = |it: &KnownPerson| {
        it.id != id
            && own.zip(it.tonight).is_none_or(|(from, into)| page.night.state.can_unite(from, into))
    };
    let choice = |it: KnownPerson| {
        (it.name, NightAction::Season(SeasonAction::Edit(NightChange::Unite(id, it.id))))
    };
    choose_person(
        msg!("person-unite.text", name = name),
        people.into_iter().filter(may_be).map(choice),
        ui,
    )
}

pub fn move_game(state: &NightState, game: usize, from: Id, ui: Ui) -> Html {
    let others = state.players().filter(|&(to, _)| state.can_move(game, from, to));
    let choices = others.map(|(to, it)| {
        (it.name.clone(), NightAction::Confirm(NightEvent::MoveGame { game, from, to }))
    });
    choose_person(msg!("game-move.text", name = state.name(from).to_owned()), choices, ui)
}

fn choose_person(
    question: Message,
    choices: impl Iterator<Item = (String, NightAction)>,
    ui: Ui,
) -> Html {
    html! {
        <div>
            <p>{say(&question)}</p>
            <div class="people-choices">
                for (name, action) in choices {
                    <button type="button" class="plain" data-once="" onclick={ui.send(action)}>{verbatim(name)}</button>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RenameFieldProps {
    name: String,
    /// Takes what was typed, or says why not.
    rename: Callback<String, Option<Message>>,
}

#[component]
fn RenameField(RenameFieldProps { name, rename }: &RenameFieldProps) -> Html {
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

/// Asks before something that takes results away.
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
