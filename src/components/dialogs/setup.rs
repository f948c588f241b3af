use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::random_fist;
use crate::components::choices::{choices, opponents, switch};
use crate::components::{AppProps, button, send};
use crate::rules::Side;
use crate::state::app::Action;
use crate::state::players::MAX_NAME;
use crate::state::settings::Setup;
use crate::state::words::{rules_summary, rules_title};

#[component]
pub fn SetupForm(props: &AppProps) -> Html {
    let setup = &props.app.setup;
    let name_field = |label: &'static str, seat: usize| {
        let oninput = change(props, move |setup, event: InputEvent| {
            setup.players.names[seat] = event.target_unchecked_into::<HtmlInputElement>().value();
        });
        let value = setup.players.names[seat].clone();
        html! {
            <label class="field">
                {label}
                <input type="text" autocomplete="off" placeholder="Optional" {value} {oninput} />
            </label>
        }
    };
    let side = |side: Side| match side {
        Side::South => ("South", "Your houses are A to F."),
        Side::North => ("North", "Your houses are a to f."),
    };
    let too_long = setup.players.names.iter().any(|name| name.trim().chars().count() > MAX_NAME);
    html! {
        <div class="setup">
            {opponents(setup, change(props, |setup, computer| setup.players.computer = computer))}
            if setup.players.computer.is_none() {
                {switch("Far apart: play by link", setup.players.remote, change(props, |setup, remote| setup.players.remote = remote))}
            }
            <div class="fields">
                {name_field("Your name", 0)}
                if setup.players.computer.is_none() {
                    {name_field("Your friend’s name", 1)}
                }
            </div>
            if too_long {
                <p class="refusal" role="alert">{format!("A name can have up to {MAX_NAME} characters. The rest will be left off.")}</p>
            }
            {choices("Your side", setup.players.near, side, change(props, |setup, near| setup.players.near = near))}
            {choices(
                "Rules",
                setup.rules,
                |rules| (rules_title(rules), rules_summary(rules)),
                change(props, |setup, rules| setup.rules = rules),
            )}
            <div class="actions pinned">{button("primary", "Done", send(&props.act, Action::Close))}</div>
        </div>
    }
}

fn change<T: 'static>(props: &AppProps, edit: impl Fn(&mut Setup, T) + 'static) -> Callback<T> {
    let setup = props.app.setup.clone();
    props.act.reform(move |value: T| {
        let mut setup = setup.clone();
        edit(&mut setup, value);
        Action::ChangeSetup(setup, random_fist())
    })
}
