use yew::prelude::*;

use super::far_away::far_away_button;
use crate::common::browser::focus::focus;
use crate::common::controls::{Button, fists};
use crate::common::guess::{Guess, GuessAction};
use crate::common::page::{Command, Dialog, Ui};
use crate::common::players::{Seat, Setup};
use crate::common::text::titles::{level_title, rules_title};
use crate::common::words::say;
use crate::msg;
use crate::play::new_game::{NewGame, NewGameAction};

pub fn guess_the_hand(
    NewGame { setup: Setup { rules, players }, guess, .. }: &NewGame,
    ui: Ui,
) -> Html {
    let ((question, detail), far) = (guess.messages(players), players.near.opponent());
    let pairing = match players.opponent.level() {
        Some(level) => msg!("pairing-computer", level = level_title(level, *rules)),
        None => {
            msg!("pairing-people", near = players.label(players.near), far = players.label(far))
        }
    };
    let hide = |label, action| html! { <Button class="link" {label} onclick={ui.send(NewGameAction::Guess(action))} /> };
    let (seed, guessed, next) = match *guess {
        Guess::Opened { seed, guess } => {
            (Some(seed), Some(guess), html! { <Start onclick={ui.send(NewGameAction::Start)} /> })
        }
        _ if players.opponent != Seat::Here => (None, None, Html::default()),
        Guess::Hidden { by_game: true, .. } => (
            None,
            None,
            hide(msg!("guess-by-hand", hider = players.player(far)), GuessAction::HideByHand),
        ),
        _ => (None, None, hide(msg!("guess-by-chance"), GuessAction::HideByChance)),
    };
    html! {
        <div class="guess">
            <div class="prompt" role="status">
                <h3>{say(&question)}</h3>
                <p>{say(&detail)}</p>
            </div>
            {fists(seed, guessed, &ui.on(|fist| NewGameAction::Guess(GuessAction::Pick(fist))))}
            <div class="actions">{next}</div>
            <p class="summary">
                <span>{say(&pairing.with("rules", rules_title(*rules)))}</span>
                <Button label={msg!("guess-change")} onclick={ui.send(Command::OpenDialog(Dialog::Setup))} />
            </p>
            {far_away_button(players, ui)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StartProps {
    onclick: Callback<MouseEvent>,
}

/// It takes the focus as the hands open.
#[component]
fn Start(StartProps { onclick }: &StartProps) -> Html {
    use_effect_with((), |()| _ = focus(".guess .primary"));
    html! { <button type="button" class="primary" {onclick}>{say!("start")}</button> }
}
