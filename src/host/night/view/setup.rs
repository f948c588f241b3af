//! The night's title, boards, rules and address, and starting the next.

use ayo_night::{Boards, MAX_BOARDS, Night, NightEvent, NightState};
use yew::prelude::*;

use crate::common::choosers::capture_choice;
use crate::common::controls::choices::switch;
use crate::common::controls::{Button, Field, address_field};
use crate::common::links::{NightScreen, Route};
use crate::common::page::{Command, Ui};
use crate::common::players::MAX_NAME;
use crate::common::words::{plain, say};
use crate::host::hosting::NightChange;
use crate::host::night::{NightAction, NightDialog, SeasonAction};
use crate::msg;

pub fn form(night: &Night, ui: Ui) -> Html {
    let state = &night.state;
    let open =
        |label, dialog| html! { <Button {label} onclick={ui.send(NightAction::Open(dialog))} /> };
    let newcomers = state.players().filter(|(_, person)| person.newcomer).count();
    html! {
        <div class="setup night-setup">
            <div class="group">
                <Field label={msg!("night-title")} placeholder={plain!("games-night")} longest={MAX_NAME} value={night.title.clone()} oninput={ui.on(NightAction::SetTitle)} />
                if !state.has_ended() {
                    {boards(state, ui)}
                }
                if !night.is_empty() {
                    {open(msg!("newcomers.choose", people = newcomers), NightDialog::Newcomers)}
                }
                <div>
                    <b>{say!("night-address")}</b>
                    {address_field(ui)}
                </div>
                {rehearsal(night, ui)}
            </div>
            <div class="group">
                {capture_choice(night.rules, ui.on(NightAction::SetRules))}
                {open(msg!("shop"), NightDialog::Shop)}
                if state.has_started() {
                    <Button label={msg!("night-show-code")} onclick={ui.send(Command::Open(Route::Night(NightScreen::Welcome)))} />
                }
            </div>
            <div class="actions pinned">
                <Button class="primary" label={msg!("done")} onclick={ui.send(Command::CloseDialog)} />
                {open(msg!("season"), NightDialog::Season)}
                {open(msg!("new-night"), NightDialog::NewNight)}
            </div>
        </div>
    }
}

pub fn rehearsal(night: &Night, ui: Ui) -> Html {
    let set = NightAction::Change(NightChange::SetRehearsal(night.key(), !night.rehearsal));
    switch(msg!("night-rehearsal"), night.rehearsal, ui.send(set))
}

fn set(boards: Boards) -> NightAction {
    NightAction::Record(NightEvent::SetBoards(boards))
}

fn boards(state: &NightState, ui: Ui) -> Html {
    let Boards { wooden, screen } = state.boards();
    let step = |label, wooden: usize| {
        let boards = Boards { wooden, screen };
        html! { <Button {label} enabled={boards.is_allowed()} onclick={ui.send(set(boards))} /> }
    };
    // The total stays within its limits, by a wooden board more or fewer.
    let switched = match screen {
        true => Boards { wooden: wooden.max(1), screen: false },
        false => Boards { wooden: wooden.min(MAX_BOARDS - 1), screen: true },
    };
    let keep = ui.on(|kept| NightAction::Record(NightEvent::KeepBeginnersBoard(kept)));
    html! {
        <>
            <div class="stepper">
                <output>{say!("night-wooden", boards = wooden)}</output>
                {step(msg!("night-fewer"), wooden.wrapping_sub(1))}
                {step(msg!("night-more"), wooden + 1)}
            </div>
            {suggestion(state, ui)}
            {switch(msg!("night-use-screen"), screen, ui.send(set(switched)))}
            if state.boards().total() > 1 {
                {switch(msg!("night-keep-beginners"), state.keeps_beginners_board(), keep)}
            }
        </>
    }
}

/// The number of boards that suits the people here, if it is not the number now.
pub fn suggestion(state: &NightState, ui: Ui) -> Option<Html> {
    let people = state.attendance();
    let suggested = state.boards().suggested(people);
    (people > 1 && suggested != state.boards()).then(|| html! {
        <p class="suggestion">
            {say!("night-suggestion", people = people, boards = suggested.total())}
            <Button class="link" label={msg!("night-suggestion.use", boards = suggested.total())} onclick={ui.send(set(suggested))} />
        </p>
    })
}

pub fn new_night(state: &NightState, ui: Ui) -> Html {
    html! {
        <div>
            <p>{say!("new-night.text", names = state.players().count(), results = state.games().len())}</p>
            <div class="actions">
                <Button class="primary" label={msg!("new-night.start")} onclick={ui.send(NightAction::Season(SeasonAction::Switch(NightChange::NewNight)))} />
                <Button label={msg!("new-night.keep")} onclick={ui.send(Command::CloseDialog)} />
            </div>
        </div>
    }
}
