//! The night's title, boards and rules, and starting afresh.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::standings::download_button;
use super::{button_if, group, once, open, show, tag};
use crate::components::choices::{choices, switch};
use crate::components::{button, send};
use crate::state::app::Action;
use crate::state::night::{Boards, Evening, Event, MAX_BOARDS, Night, NightAction, Panel, View};
use crate::state::players::MAX_NAME;
use crate::state::words::{count, rules_title};

pub fn form(night: &Night, act: &Callback<Action>) -> Html {
    let Boards { wooden, screen } = night.evening.boards();
    let set = |boards: Boards| Action::Night(NightAction::Record(Event::SetBoards(boards)));
    let step = |label: &'static str, wooden: usize| {
        let boards = Boards { wooden, screen };
        button_if(boards.is_allowed(), "plain", label, send(act, set(boards)))
    };
    // The total stays within its limits, by a wooden board more or fewer.
    let switched = match screen {
        true => Boards { wooden: wooden.max(1), screen: false },
        false => Boards { wooden: wooden.min(MAX_BOARDS - 1), screen: true },
    };
    let oninput = act.reform(|event: InputEvent| {
        Action::Night(NightAction::SetTitle(
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ))
    });
    let choose_rules = act.reform(|rules| Action::Night(NightAction::SetRules(rules)));
    let welcome = night
        .evening
        .has_started()
        .then(|| button("plain", "Show the QR code", show(act, View::Welcome)));
    html! {
        <div>
            <label class="field">
                {"The event’s title"}
                <input type="text" placeholder="Games night" maxlength={MAX_NAME.to_string()} value={night.title.clone()} {oninput} />
            </label>
            {group("div", "stepper", [
                tag("output", "", count(wooden as u32, "wooden board")),
                step("Fewer", wooden.wrapping_sub(1)),
                step("More", wooden + 1),
            ])}
            {switch("Play on this screen too", screen, send(act, set(switched)))}
            {choices("Rules", night.rules, |rules| (rules_title(rules), ""), choose_rules)}
            {group("div", "actions", [
                button("primary", "Done", send(act, Action::Close)),
                welcome.unwrap_or_default(),
                button("plain", "New night", open(act, Panel::NewNight)),
            ])}
        </div>
    }
}

pub fn new_night(evening: &std::rc::Rc<Evening>, act: &Callback<Action>) -> Html {
    let (names, results) = (
        count(evening.people().len() as u32, "name"),
        count(evening.games().len() as u32, "result"),
    );
    group(
        "div",
        "",
        [
            tag("p", "", format!("This clears {names} and {results}, and cannot be undone.")),
            group(
                "div",
                "actions",
                [
                    button("primary", "Keep this night", send(act, Action::Close)),
                    download_button(evening),
                    button("plain", "Clear it and start anew", once(act, NightAction::NewNight)),
                ],
            ),
        ],
    )
}
