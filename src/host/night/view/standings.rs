//! The full standings, and one person's page of them.

use std::rc::Rc;

use ayo_night::{Id, Night, NightEvent, NightState, RemovalCause};
use yew::prelude::*;

use crate::common::controls::choices::switch;
use crate::common::controls::{Button, typed};
use crate::common::night::WallWords;
use crate::common::night::view::{searchable, standings_table};
use crate::common::page::{Command, Ui, send};
use crate::common::words::{say, verbatim};
use crate::host::night::{NightAction, NightDialog};
use crate::msg;

#[derive(PartialEq, Properties)]
pub struct StandingsProps {
    pub state: Rc<NightState>,
    pub act: Callback<Command>,
}

#[component]
pub fn Standings(StandingsProps { state, act }: &StandingsProps) -> Html {
    let sought = use_state(String::new);
    let key = searchable(&sought);
    let mut rows = state.standings();
    rows.retain(|ranking| searchable(state.name(ranking.person)).contains(&key));
    let nobody = rows.is_empty() && !key.is_empty();
    let nobody = nobody.then(|| say!("names-nobody-found", name = sought.trim().to_owned()));
    let choose = act.reform(|person| NightAction::Open(NightDialog::Person(person)).into());
    let table = standings_table(state, rows, Some(&choose));
    let removed = state.removed().filter(|(_, it)| it.cause == RemovalCause::Host);
    let removed = Vec::from_iter(removed.map(|(person, it)| (person, it.name.clone())));
    let oninput = move |event| sought.set(typed(event));
    html! {
        <div>
            <label class="field">
                {say!("standings-find")}
                <span class="aside hint">{say!("standings-find.help")}</span>
                <input type="search" autocomplete="off" {oninput} />
            </label>
            {table}
            <p role="status">{nobody}</p>
            if !removed.is_empty() {
                <Removed people={removed} restore={act.reform(|person| NightAction::Record(NightEvent::Restore(person)).into())} />
            }
            <div class="actions pinned"><Button label={msg!("standings-download")} onclick={send(act, NightAction::DownloadStandings)} /></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RemovedProps {
    people: Vec<(Id, String)>,
    restore: Callback<Id>,
}

/// The room may be looking, so their names are drawn only when asked for.
#[component]
fn Removed(RemovedProps { people, restore }: &RemovedProps) -> Html {
    let is_shown = use_state(|| false);
    if !*is_shown {
        return html! { <Button class="link" label={msg!("removed-show", people = people.len())} onclick={move |_| is_shown.set(true)} /> };
    }
    html! {
        <ul class="room-list">
            for (person, name) in people {
                <li key={*person}><b>{verbatim(name)}</b><Button label={msg!("bring-back")} heir=true onclick={send(restore, *person)} /></li>
            }
        </ul>
    }
}

pub fn person(night: &Night, person: Id, ui: Ui) -> Html {
    let state = &night.state;
    let Some(details) = state.people().get(person) else { return Html::default() };
    let confirm = |event: NightEvent| ui.send(NightAction::Confirm(event));
    let open = |dialog| ui.send(NightAction::Open(dialog));
    let games = state.games().iter().enumerate().rev().filter(|(_, it)| it.pair.contains(&person));
    html! {
        <div>
            <div>
                <h3>{verbatim(&details.name)}</h3>
                <p class="aside">{say(&state.whereabouts(person))}</p>
            </div>
            <div class="items">
                if details.present && !state.has_ended() {
                    <Button label={msg!("person-skip")} enabled={state.can_skip(person)} onclick={confirm(NightEvent::Skip(person))} />
                    <Button label={msg!("person-leave")} onclick={confirm(NightEvent::Leave(person))} />
                } else if !state.has_ended() {
                    <Button label={msg!("person-return")} onclick={confirm(NightEvent::Return(person))} />
                }
                <Button label={msg!("rename")} onclick={open(NightDialog::Rename(person))} />
                {night.person_id(person).map(|id| html! { <Button label={msg!("person-unite")} onclick={open(NightDialog::Unite(id))} /> })}
                <Button label={msg!("person-remove")} onclick={open(NightDialog::Remove(person))} />
            </div>
            {switch(msg!("person-newcomer"), details.newcomer, ui.on(move |new| NightAction::Record(NightEvent::SetNewcomer(person, new))))}
            <ul class="games">
                for (index, game) in games {
                    <li class="summary">
                        <span>{say(&state.about(msg!("night-game", number = index + 1), game))}</span>
                        <Button label={msg!("person-correct")} enabled={state.can_correct(index)} onclick={open(NightDialog::Correct(index))} />
                        <Button label={msg!("game-move")} enabled={!game.knockout} onclick={open(NightDialog::MoveGame(index, person))} />
                    </li>
                }
            </ul>
        </div>
    }
}
