//! Setting up a position by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::common::controls::choices::{choices, rule_sets};
use crate::common::controls::{Button, typed};
use crate::common::page::Ui;
use crate::common::players::Players;
use crate::common::words::{say, verbatim};
use crate::learn::explore::{Draft, ExploreAction};
use crate::msg;
use crate::rules::{House, Position, Side};

pub fn form(draft: &Draft, players: &Players, ui: Ui) -> Html {
    let change = |draft: Draft| ExploreAction::ChangeDraft(Box::new(draft));
    let cell = |index: usize, label: Html| {
        let (before, value) = (draft.clone(), draft.cells[index].clone());
        let oninput = ui.on(move |event| change(before.typed(index, typed(event))));
        // Typing replaces a count, and does not add a digit to it.
        let onfocus =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let invalid = draft.seeds(index).is_none().then_some("true");
        html! {
            <label class="field">{label}<input inputmode="numeric" autocomplete="off" aria-invalid={invalid} {value} {oninput} {onfocus} /></label>
        }
    };
    let houses = players.near.opponent().houses().rev().chain(players.near.houses());
    let store = |side: Side| {
        cell(House::ALL.len() + side.index(), say!("position-store", owner = players.player(side)))
    };
    let mover = |side: Side| {
        msg!("position-mover.choice", player = players.label(side), side = side.name())
    };
    let (moving, ruling) = (draft.clone(), draft.clone());
    let mistake = draft.position(players).err();
    html! {
        <div>
            <div class="houses">{for houses.map(|house| cell(house.index(), verbatim(house)))}</div>
            <div class="fields">{for Side::BOTH.map(store)}</div>
            <p class="refusal" role="alert">{mistake.as_ref().map(say)}</p>
            {choices(msg!("position-mover"), draft.to_move, mover, ui.on(move |to_move| change(Draft { to_move, ..moving.clone() })))}
            {rule_sets(draft.rules, ui.on(move |rules| change(Draft { rules, ..ruling.clone() })))}
            <div class="actions pinned">
                <Button class="primary" label={msg!("position-use")} enabled={mistake.is_none()} onclick={ui.send(ExploreAction::UseDraft)} />
                <Button label={msg!("position-clear")} onclick={ui.send(change(Draft { cells: Default::default(), ..draft.clone() }))} />
                <Button label={msg!("position-reset")} onclick={ui.send(change(Draft::of(draft.rules, Position::default())))} />
            </div>
        </div>
    }
}
