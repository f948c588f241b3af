use yew::prelude::*;

use crate::browser::random_fist;
use crate::components::effects::use_computer;
use crate::components::fists::fists;
use crate::components::focus::use_focus;
use crate::components::{AppProps, button, send};
use crate::state::app::Action;
use crate::state::guess::{Guess, GuessAction};
use crate::state::trail::Dialog;
use crate::state::words::{level_title, rules_title};

#[component]
pub fn GuessTheHand(AppProps { app, act }: &AppProps) -> Html {
    let (guess, players) = (app.guess, &app.setup.players);
    let opened = matches!(guess, Guess::Opened { .. });
    let start = use_focus(opened.into());
    let (question, detail) = guess.words(players);
    use_computer(players.computer.is_some());
    let rules = app.setup.rules;
    let pairing = match players.computer {
        Some(level) => format!("Against the computer, {}", level_title(level, rules)),
        None => format!(
            "{} and {}",
            players.label(players.near),
            players.label(players.near.opponent())
        ),
    };
    let hider = players.name(players.near.opponent());

    let (seed, guessed) = match guess {
        Guess::Opened { seed, guess } => (Some(seed), Some(guess)),
        _ => (None, None),
    };
    html! {
        <div class="guess">
            <div class="prompt" role="status">
                <h3>{question}</h3>
                <p>{detail}</p>
            </div>
            {fists(seed, guessed, &act.reform(|fist| Action::Guess(GuessAction::Pick(fist))))}
            <div class="actions">
                if opened {
                    <button ref={start} type="button" class="primary" onclick={send(act, Action::StartGame)}>{"Start"}</button>
                } else if players.is_away(players.near.opponent()) {
                } else if matches!(guess, Guess::Hidden { by_game: true, .. }) {
                    {button("link", format!("Let {hider} hide it"), send(act, Action::Guess(GuessAction::HideByHand)))}
                } else {
                    {button("link", "Let the game hide it", act.reform(|_| Action::Guess(GuessAction::HideByChance(random_fist()))))}
                }
            </div>
            <p class="summary">
                <span>
                    {format!("{pairing} · {}", rules_title(rules))}
                </span>
                {button("plain", "Change", send(act, Action::Open(Dialog::Setup)))}
            </p>
        </div>
    }
}
