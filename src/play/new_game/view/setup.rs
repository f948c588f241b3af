use yew::prelude::*;

use super::far_away::far_away_button;
use crate::common::controls::choices::{choices, explained, opponents, switch};
use crate::common::controls::{Button, Field};
use crate::common::page::{Command, Ui};
use crate::common::players::{MAX_NAME, Seat, Setup};
use crate::common::text::Message;
use crate::common::text::titles::rules_title;
use crate::common::words::{plain, say};
use crate::msg;
use crate::play::new_game::{NewGame, NewGameAction};
use crate::rules::{Rules, Side};

pub fn setup_form(NewGame { setup, from, .. }: &NewGame, ui: Ui) -> Html {
    let Setup { rules, players } = setup;
    let (computer, remote) = (players.opponent.level(), players.opponent == Seat::Elsewhere);
    let name_field = |label: Message, seat: usize| {
        let oninput = change(setup, ui, move |setup, name| setup.players.names[seat] = name);
        html! { <Field {label} value={players.names[seat].clone()} placeholder={plain!("optional")} {oninput} /> }
    };
    let row = |side: Side| msg!("setup-row.choice", side = side.name());
    let summary =
        |rules: Rules| (rules_title(rules), Some(msg!("rules-summary", rules = rules.name())));
    let too_long = players.names.iter().any(|name| name.trim().chars().count() > MAX_NAME);
    html! {
        <div class="setup">
            <div class="group">
                {opponents(computer, *rules, change(setup, ui, move |setup, level| setup.players.opponent = Seat::of(level, remote)))}
                {far_away_button(players, ui)}
                if computer.is_none() {
                    {switch(msg!("setup-by-link"), remote, change(setup, ui, |setup, remote| setup.players.opponent = Seat::of(None, remote)))}
                }
                <div class="fields">
                    {name_field(msg!("setup-your-name"), 0)}
                    if computer.is_none() {
                        {name_field(msg!("setup-friends-name"), 1)}
                    }
                </div>
                if too_long {
                    <p class="refusal" role="alert">{say!("setup-name-too-long", limit = MAX_NAME)}</p>
                }
            </div>
            <div class="group">
                {explained(msg!("rules"), *rules, summary, change(setup, ui, |setup, rules| setup.rules = rules))}
                {choices(msg!("setup-row"), players.near, row, change(setup, ui, |setup, near| setup.players.near = near))}
            </div>
            <div class="actions pinned">
                if from.is_some() {
                    <Button class="primary" label={msg!("start")} onclick={ui.send(NewGameAction::Start)} />
                } else {
                    <Button class="primary" label={msg!("done")} onclick={ui.send(Command::CloseDialog)} />
                }
            </div>
        </div>
    }
}

fn change<T: 'static>(
    setup: &Setup,
    ui: Ui,
    edit: impl Fn(&mut Setup, T) + 'static,
) -> Callback<T> {
    let setup = setup.clone();
    ui.on(move |value: T| {
        let mut setup = setup.clone();
        edit(&mut setup, value);
        NewGameAction::ChangeSetup(setup)
    })
}
