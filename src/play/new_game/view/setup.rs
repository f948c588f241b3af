use yew::prelude::*;

use super::far_away::far_away_button;
use crate::common::choosers::{capture_choice, opponent_choice};
use crate::common::controls::choices::switch;
use crate::common::controls::{Button, Field};
use crate::common::page::{Command, Ui};
use crate::common::players::{MAX_NAME, Seat, Setup};
use crate::common::text::Message;
use crate::common::words::{plain, say};
use crate::msg;
use crate::play::new_game::{NewGame, NewGameAction};

pub fn setup_form(NewGame { setup, from, .. }: &NewGame, ui: Ui) -> Html {
    let Setup { rules, players } = setup;
    let (computer, remote) = (players.opponent.level(), players.opponent == Seat::Elsewhere);
    let name_field = |label: Message, seat: usize| {
        let oninput = change(setup, ui, move |setup, name| setup.players.names[seat] = name);
        html! { <Field {label} value={players.names[seat].clone()} placeholder={plain!("optional")} {oninput} /> }
    };
    let too_long = players.names.iter().any(|name| name.trim().chars().count() > MAX_NAME);
    html! {
        <div class="setup">
            <div class="group">
                {opponent_choice(computer, *rules, change(setup, ui, move |setup, level| setup.players.opponent = Seat::of(level, remote)))}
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
                {far_away_button(players, ui)}
            </div>
            <div class="group">
                {capture_choice(*rules, change(setup, ui, |setup, rules| setup.rules = rules))}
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
