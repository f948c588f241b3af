//! Setting up a position by hand.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::choices::choices;
use crate::components::coach::coach_button;
use crate::components::{AppProps, button_if, send};
use crate::rules::{Position, Side};
use crate::state::app::Action;
use crate::state::coach::{CoachAction, Draft};
use crate::state::words::rules_title;

pub fn position_form(AppProps { app, act }: &AppProps) -> Html {
    let draft = &app.coach.draft;
    let change = |draft: Draft| CoachAction::ChangeDraft(Box::new(draft));
    let cell = |index: usize, label: String| {
        let app = app.clone();
        let oninput = act.reform(move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            Action::Coach(change(app.coach.draft.typed(index, text)))
        });
        // Typing replaces a count, and does not add a digit to it.
        let onfocus =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let value = draft.cells[index].clone();
        html! {
            <label class="field">{label}<input inputmode="numeric" autocomplete="off" {value} {oninput} {onfocus} /></label>
        }
    };
    let near = app.coach.explore.as_ref().map_or(Side::South, |it| it.table.players().near);
    let mut houses: Vec<_> = near.opponent().houses().collect();
    houses.reverse();
    houses.extend(near.houses());
    let side = |side| (if side == Side::South { "South, A to F" } else { "North, a to f" }, "");
    let (moving, ruling) = (draft.clone(), draft.clone());
    let to_move =
        act.reform(move |to_move| Action::Coach(change(Draft { to_move, ..moving.clone() })));
    let rules = act.reform(move |rules| Action::Coach(change(Draft { rules, ..ruling.clone() })));
    let mistake = draft.position().err();
    html! {
        <div>
            <div class="houses">{for houses.iter().map(|house| cell(house.index(), house.to_string()))}</div>
            <div class="fields">{cell(12, "South’s store".into())}{cell(13, "North’s store".into())}</div>
            <p class="refusal" role="alert">{mistake.clone()}</p>
            {choices("To move", draft.to_move, side, to_move)}
            {choices("Rules", draft.rules, |rules| (rules_title(rules), ""), rules)}
            <div class="actions pinned">
                {button_if(mistake.is_none(), "primary", "Explore it", send(act, Action::Coach(CoachAction::UseDraft)))}
                {coach_button("plain", "Clear", act, change(Draft { cells: Default::default(), ..draft.clone() }))}
                {coach_button("plain", "Reset", act, change(Draft::of(draft.rules, Position::default())))}
            </div>
        </div>
    }
}
